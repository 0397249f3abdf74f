"""What is kept, how it is encoded, and the log in nvm that holds it."""
