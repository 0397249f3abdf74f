"""Finding, proving and ordering the puzzles, for `oware puzzles`."""
