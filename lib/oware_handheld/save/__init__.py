"""How the model is encoded, and the two copies that a board keeps of it."""
