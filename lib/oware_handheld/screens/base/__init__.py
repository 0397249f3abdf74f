"""The kinds of screen, and the screens that several features share."""
