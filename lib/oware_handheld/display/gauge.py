"""The sign for a battery's charge."""

from oware_handheld.devices.battery import BARS, LOW
from oware_handheld.display.style import CREAM, NIGHT, RED

if False:  # for the type checker alone
    from oware_handheld.display.view import View


def gauge(view: "View", bars: int, right: int) -> None:
    """Draw it at the top of the screen, unless there are no `bars` to tell of."""
    unit = view.layout.stroke
    if bars and view.strip(-1, bars):
        x, y, width, ink = right - (3 * BARS + 5) * unit, 3 * unit, (3 * BARS + 3) * unit, RED if bars == LOW else CREAM
        view.fill(NIGHT, x - unit, y - unit, width + 3 * unit, 9 * unit)
        view.fill(ink, x, y, width, 7 * unit)
        view.fill(ink, x + width, y + 2 * unit, unit, 3 * unit)
        view.fill(NIGHT, x + unit, y + unit, width - 2 * unit, 5 * unit)
        for bar in range(bars):
            view.fill(ink, x + (2 + 3 * bar) * unit, y + 2 * unit, 2 * unit, 3 * unit)
