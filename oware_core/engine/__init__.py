"""The computer player: its search, what it knows, and the ladder of opponents."""
