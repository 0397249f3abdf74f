"""Lessons, puzzles and a position of one's own."""
