"""The `oware` command: everything that runs on a PC and never on a board."""
