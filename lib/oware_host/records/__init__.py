"""Reading games from files, in the notations that people use. `reading.read` is the way in."""
