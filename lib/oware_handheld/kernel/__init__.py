"""What runs whatever is on the screen: start-up, the loop, sound, and the loading and unloading of code."""
