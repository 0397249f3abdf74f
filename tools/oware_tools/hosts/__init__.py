"""What runs the game on a PC: a window, a simulated handheld, and the site."""
