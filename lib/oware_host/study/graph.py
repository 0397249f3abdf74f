"""The graph of the main line: upwards where South stood better, with a dot at each mistake."""

from oware_core.coaching.verdicts import DECIDED
from oware_core.records.annotating import is_mistake
from oware_handheld.display.style import CREAM, GOLD, RED, TRACK

if False:  # for the type checker alone
    from oware_core.coaching.review import Review
    from oware_host.large.view import Box, LargeView, Stroke

_MOST_BARS = 80  # in a longer game each stands for a few moves
_FEWEST_PLACES = 24  # so that a short game's bars are not huge


def _places(plies: int) -> int:
    return max(_FEWEST_PLACES, plies + 1)


def ply_at(x: float, box: "Box", plies: int) -> int:
    return max(0, min(plies, int((x - box[0]) / box[2] * _places(plies))))


def frame(view: "LargeView", box: "Box") -> "list[Stroke]":
    x, y, width, height = box
    return [
        ("box", x, y + 2, width, height - 4, view.art.fills[CREAM] + "0e", 8),
        ("box", x, y + height / 2, width, 1, view.art.fills[TRACK], 0),
    ]


def bars(view: "LargeView", box: "Box", review: "Review") -> "list[Stroke]":
    (x, y, width, height), game, fills = box, review.game, view.art.fills
    plies, axis, reach = len(game.moves), y + height / 2, height / 2 - 5
    known = review.done + (review.is_whole() and bool(game.outcome) and not game.was_stopped())
    each, step = width / _places(plies), plies // _MOST_BARS + 1
    drawn: list[Stroke] = []
    for ply in range(0, known, step):
        lead = review.lead_near(ply) * reach / DECIDED
        size = min(step, known - ply) * each
        if abs(lead) > 0.5:
            drawn.append(
                ("box", x + ply * each, axis - max(0, lead), size, abs(lead), fills[GOLD if lead > 0 else RED], 0)
            )
    for ply in range(review.done if step < 5 else 0):
        if is_mistake(review.verdict_on(ply)):
            drawn.append(("box", x + (ply + 1.5) * each - 2.5, axis - 2, 5, 5, fills[CREAM], 2.5))
    return drawn


def cursor(view: "LargeView", box: "Box", ply: int, plies: int) -> "Stroke":
    x, y, width, height = box
    return "box", x + (ply + 0.5) * width / _places(plies) - 1, y + 2, 2, height - 4, view.art.fills[CREAM] + "c0", 1
