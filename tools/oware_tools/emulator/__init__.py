"""A PyBadge's chip on Unicorn, to run CircuitPython's own firmware. It knows nothing of the game.

It has not been checked against hardware. docs/budgets.md says what is modelled.
"""

from oware_tools.errors import need_extra

try:
    import elftools  # noqa: F401
    import unicorn  # noqa: F401
except ImportError as error:
    raise need_extra("emulator", error)
