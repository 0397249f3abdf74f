"""The leaderboard, and each player's own pages."""
