"""The row that chooses a clock."""

from micropython import const

from oware_handheld.model.conditions import chosen_clock
from oware_handheld.model.settings import CLOCK, CLOCK_END
from oware_handheld.screens.base.menu import Option

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.loader import Link
    from oware_handheld.model.profile import Profile

_USUAL = const((b"", b"\3\2\3\2", b"\n\0\n\0", b"\x0f\5\x0f\5"))  # none, 3+2, 10+0 and 15+5


def clock_row(profile: "Profile", more: "Link | None" = None) -> Option:
    """Left and right step through the usual clocks. A does too, unless it leads to `more`."""
    clock = chosen_clock(profile)

    def change(step: int) -> None:
        at = _USUAL.index(clock) + step if clock in _USUAL else min(0, step)
        profile.settings[CLOCK:CLOCK_END] = _USUAL[at % len(_USUAL)] or bytes(4)

    value: Text = b"%d+%d" % tuple(clock[:2]) if clock else "clock.none"
    row = Option("clock.heading", change, value if clock[:2] == clock[2:] else "clock.unequal")
    row.action = more or row.action
    return row
