"""Stand-ins for a board's firmware, as strict as it is. They run on MicroPython.

The simulator also uses `controls` and `flash`.
"""

RELEASE = "10.2.1"  # of the CircuitPython that it stands in for
