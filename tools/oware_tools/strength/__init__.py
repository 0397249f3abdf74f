"""Measuring how well the engine plays and judges: the arena and the ladder."""
