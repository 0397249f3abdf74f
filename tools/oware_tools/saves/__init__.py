"""Saves on a PC: the window's folder, `oware save`, and carrying one to or from a board."""
