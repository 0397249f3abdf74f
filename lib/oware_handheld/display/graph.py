"""Bars along a game: upwards where South stood better, downwards where North did."""

from micropython import const

from oware_handheld.display.style import GOLD, RED, TRACK

if False:  # for the type checker alone
    from array import array

    from oware_handheld.display.view import View

_MOST_BARS = const(56)  # in a longer game each stands for a few moves, so that the graph is quick to draw


class Graph:
    def __init__(self, view: "View", leads: "array", most: int) -> None:
        """It has room for leads of up to `most` either way."""
        self._view, self._leads, self._most = view, leads, most
        self._drawn = 0

    def show(self, known: int, room: int) -> None:
        """Draw the bars for the first `known` leads, in so many pixels at the top of the body."""
        view, layout, leads = self._view, self._view.layout, self._leads
        width, reach = layout.width - 2 * layout.margin, (room - 1) // 2 - layout.stroke
        axis, bars = layout.body_y + reach, min(_MOST_BARS, len(leads))
        if view.strip(layout.body_y, room):
            view.claim(layout.margin, layout.body_y, width, 2 * reach + 1)
            view.panel.fill(TRACK, layout.margin, axis, width, 1)
            self._drawn = 0
        while self._drawn < bars and (at := (self._drawn + 1) * len(leads) // bars - 1) < known:
            left, right = self._drawn * width // bars, (self._drawn + 1) * width // bars
            height = (abs(leads[at]) * reach + self._most // 2) // self._most
            colour, top = (GOLD, axis - height) if leads[at] > 0 else (RED, axis + 1)
            view.panel.fill(colour, layout.margin + left, top, right - left - (width // bars > 3), height)
            self._drawn += 1
