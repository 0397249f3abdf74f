"""The two scores with their owners' names, over a bar on which both race to the middle: 25 seeds."""

from oware_core.rules import BOWL, MAJORITY, NORTH, SOUTH
from oware_handheld.display.style import CENTRED, CREAM, DIM, FROM_LEFT, FROM_RIGHT, GOLD, PLAIN, RED, SCORE, TRACK

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text


def scores(
    view: "View", board: bytearray, names: "list[Text]", lit: int | None, turned: bool, series: list[int], drop: int = 0
) -> None:
    """Each score is at its bowl's end of the screen, with any `series` of games won between them.

    The `lit` side's name is bright, and all is lower by `drop`.
    """
    layout = view.layout
    left, right = (SOUTH, NORTH) if turned else (NORTH, SOUTH)
    y, margin, stroke = layout.heading_y + drop, layout.score_margin, layout.stroke
    room = layout.width // 2 - margin - (3 + (9 if series else 5)) * stroke  # for a score and a name
    for side, key, edge, way in ((left, y, margin, 1), (right, -y, layout.width - margin, -1)):
        if view.strip(key, (side, board[BOWL + side], lit == side)):
            score, align = b"%d" % board[BOWL + side], FROM_LEFT if way > 0 else FROM_RIGHT
            width = view.art.width(score, SCORE)
            view.text(score, edge, y, SCORE + side, align)
            name = view.clipped(view.say(names[side]), room - width)
            view.text(name, edge + way * (width + 3 * stroke), y, PLAIN if lit == side else DIM, align)

    if series and view.strip(2, text := b"%d-%d" % (series[left], series[right])):
        view.text(text, layout.width // 2, y, DIM, CENTRED)

    y, middle = layout.band_y + drop, layout.width // 2
    if view.strip(y, (left, board[BOWL], board[BOWL + 1])):
        panel, course = view.panel, middle - margin
        view.claim(margin, y, 2 * course, 3 * stroke)
        panel.fill(TRACK, margin, y + stroke, 2 * course, stroke)
        for side in (left, right):
            run = course * min(MAJORITY, board[BOWL + side]) // MAJORITY
            panel.fill(RED if side else GOLD, margin if side == left else middle + course - run, y, run, 2 * stroke)
        panel.fill(CREAM, middle - 1, y, 2, 3 * stroke)


def thinking_dots(view: "View", count: int) -> None:
    """Show up to three dots between the scores."""
    layout = view.layout
    if view.strip(1, count):
        size = 2 * layout.stroke
        for dot in range(count):
            x = layout.width // 2 + (3 * dot - 4) * layout.stroke
            view.fill(CREAM, x, layout.heading_y - 2 * size, size, size)
