"""The save of a window or a browser, which is also the file that carries a save between them and a board."""
