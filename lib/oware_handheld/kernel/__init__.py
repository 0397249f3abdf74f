"""What runs whatever is on the screen: start-up, the loop, sound, and all thrift with the heap."""
