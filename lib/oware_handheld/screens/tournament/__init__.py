"""A tournament in which all play all."""
