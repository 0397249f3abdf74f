"""Stand-ins for a board's firmware, as strict as it is. They run on MicroPython.

The simulator also uses `controls` and `flash`.
"""
