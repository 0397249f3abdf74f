"""Stand-ins for a board's firmware, as strict as it is. They run on MicroPython, and the simulator uses two."""
