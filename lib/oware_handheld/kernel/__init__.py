"""What runs whatever is on the screen: start-up, the loop, the routes, and all thrift with the heap."""
