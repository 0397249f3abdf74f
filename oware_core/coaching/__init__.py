"""What helps a learner: the reason for a hint, a game's review, and the puzzles' solver."""
