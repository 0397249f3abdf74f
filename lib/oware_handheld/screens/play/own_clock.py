"""Setting a clock of one's own."""

from micropython import const

from oware_handheld.model.settings import CLOCK
from oware_handheld.screens.base.described_menu import DescribedMenu
from oware_handheld.screens.base.menu import Item, Option
from oware_handheld.screens.play.clock_row import clock_row

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link

_ROWS = const(("clock.minutes", "clock.seconds", "clock.north_minutes", "clock.north_seconds"))
_STEPS = const(((1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90), (0, 1, 2, 3, 5, 10, 15, 20, 30, 60)))


class OwnClock(DescribedMenu):
    def __init__(self, app: "App", back: "Link") -> None:
        super().__init__(app, "clock.heading", back)
        self.describe("clock.heading")

    def list_items(self) -> list[Item]:
        rows: list[Item] = [clock_row(self.app.profile)]
        return rows + [self._row(at) for at in range(len(_ROWS))]

    def _row(self, at: int) -> Item:
        settings, steps = self.app.profile.settings, _STEPS[at % 2]

        def change(step: int) -> None:
            """While North's number is the same as South's, it follows that."""
            if not settings[CLOCK]:  # there was no clock
                settings[CLOCK] = settings[CLOCK + 2] = 5
            old = settings[CLOCK + at]
            beyond = [value for value in steps if (value - old) * step > 0] or steps
            settings[CLOCK + at] = beyond[min(0, step)]
            if at < 2 and settings[CLOCK + at + 2] == old:
                settings[CLOCK + at + 2] = settings[CLOCK + at]

        return Option(_ROWS[at], change, b"%d" % settings[CLOCK + at] if settings[CLOCK] else b"-")
