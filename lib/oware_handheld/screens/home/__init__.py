"""The title and the settings."""
