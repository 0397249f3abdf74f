"""Records of games. `reading.read` takes any notation that people use, and `writing.written` gives OGN."""
