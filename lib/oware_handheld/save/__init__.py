"""How the model is encoded, and the log in nvm that holds it."""
