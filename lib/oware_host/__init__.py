"""What a window and a browser add to the handheld's game. It runs on CPython and MicroPython, and never on a board."""
