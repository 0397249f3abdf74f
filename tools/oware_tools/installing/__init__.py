"""Putting the game on a board, and taking it off again."""
