"""A verdict across the top of a screen, with confetti if there is something to celebrate."""

from micropython import const

from oware_handheld.display import widgets
from oware_handheld.display.style import CONFETTI, HEADING

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.display.words import Text
    from oware_handheld.screens.base.screen import Screen

_TWINKLES = const(8)
_TWINKLE_MS = const(200)


class Banner:
    def __init__(self, screen: "Screen", celebrates: bool) -> None:
        self._screen, self._celebrates, self._twinkle = screen, celebrates, 0

    def unfurl(self) -> None:
        """Call this if the verdict is news."""
        self._screen.app.guard()
        self._screen.begin(self._sparkle())

    def _sparkle(self) -> "Iterator[int]":
        while self._celebrates and self._twinkle < _TWINKLES:
            yield _TWINKLE_MS
            self._twinkle += 1
            self._screen.redraw()

    def room_beside(self, verdict: "Text") -> int:
        """Return how many pixels are free on each side."""
        view = self._screen.app.view
        return (view.layout.width - view.art.width(view.say(verdict), HEADING)) // 2 - view.layout.stroke

    def draw(self, verdict: "Text", inset: int = 0) -> None:
        """The confetti keeps so many pixels from the screen's edges."""
        view = self._screen.app.view
        layout, text, width = view.layout, view.say(verdict), view.art.picture(CONFETTI)[1]
        widgets.centred(view, layout.banner - 2 * layout.stroke, text, HEADING)
        room = self.room_beside(text)
        for side in (0, 1) if self._celebrates else ():
            if view.strip(-side, self._twinkle):
                for number in range((room - inset) // width):
                    x = room - (number + 1) * width
                    picture = CONFETTI + (self._twinkle + number + side) % 2
                    view.picture(picture, layout.width - x - width if side else x, 0)
