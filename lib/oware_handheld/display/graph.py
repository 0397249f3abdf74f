"""Bars along a game: upwards where South stood better, downwards where North did."""

from micropython import const

from oware_core.coaching.verdicts import DECIDED
from oware_handheld.display.style import GOLD, RED, TRACK

if False:  # for the type checker alone
    from oware_core.coaching.review import Review
    from oware_handheld.display.view import View

_MOST_BARS = const(56)  # in a longer game each stands for a few moves, so that the graph is quick to draw


class Graph:
    def __init__(self, view: "View", review: "Review") -> None:
        self._view, self._review = view, review
        self._drawn = 0

    def show(self, room: int) -> None:
        """Draw the bars as far as the review has got, in so many pixels at the top of the body."""
        view, layout, review = self._view, self._view.layout, self._review
        width, reach = layout.width - 2 * layout.margin, (room - 1) // 2 - layout.stroke
        positions, known = len(review.game.moves) + 1, review.done + review.is_whole()
        axis, bars = layout.body_y + reach, min(_MOST_BARS, positions)
        if view.strip(layout.body_y, room):
            view.claim(layout.margin, layout.body_y, width, 2 * reach + 1)
            view.panel.fill(TRACK, layout.margin, axis, width, 1)
            self._drawn = 0
        while self._drawn < bars and (ply := (self._drawn + 1) * positions // bars - 1) < known:
            left, right, lead = self._drawn * width // bars, (self._drawn + 1) * width // bars, review.lead_near(ply)
            height = (abs(lead) * reach + DECIDED // 2) // DECIDED
            colour, top = (GOLD, axis - height) if lead > 0 else (RED, axis + 1)
            view.panel.fill(colour, layout.margin + left, top, right - left - (width // bars > 3), height)
            self._drawn += 1
