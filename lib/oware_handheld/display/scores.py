"""The two scores with their owners' names, over a bar on which both race to the middle: 25 seeds."""

from oware_core.rules import BOWL, MAJORITY, NORTH, SOUTH
from oware_handheld.display.style import CREAM, DIM, GOLD, PLAIN, RED, SCORE, TRACK
from oware_handheld.display.view import CENTRED, FROM_RIGHT

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text


def scores(view: "View", board: bytearray, names: "list[Text]", lit: int | None, turned: bool, drop: int = 0) -> None:
    """Each score is at its bowl's end of the screen. The `lit` side's name is bright, and all is lower by `drop`."""
    layout = view.layout
    left, right = (SOUTH, NORTH) if turned else (NORTH, SOUTH)
    y, margin, stroke = layout.heading_y + drop, layout.score_margin, layout.stroke
    if view.strip(y, (left, board[BOWL + left], lit == left)):
        x = view.text(b"%d" % board[BOWL + left], margin, y, SCORE + left)
        view.text(view.say(names[left]), x + 3 * stroke, y, PLAIN if lit == left else DIM)
    if view.strip(-y, (right, board[BOWL + right], lit == right)):
        score = b"%d" % board[BOWL + right]
        x = layout.width - margin - view.art.width(score, SCORE)
        view.text(score, x, y, SCORE + right)
        view.text(view.say(names[right]), x - 3 * stroke, y, PLAIN if lit == right else DIM, FROM_RIGHT)

    y, middle = layout.band_y + drop, layout.width // 2
    if view.strip(y, (left, board[BOWL], board[BOWL + 1])):
        panel, course = view.panel, middle - margin
        view.claim(margin, y, 2 * course, 3 * stroke)
        panel.fill(TRACK, margin, y + stroke, 2 * course, stroke)
        for side in (left, right):
            run = course * min(MAJORITY, board[BOWL + side]) // MAJORITY
            panel.fill(RED if side else GOLD, margin if side == left else middle + course - run, y, run, 2 * stroke)
        panel.fill(CREAM, middle - 1, y, 2, 3 * stroke)


def games_won(view: "View", series: list[int], turned: bool, drop: int = 0) -> None:
    """Show a match's score between the game's, each side's at its own end."""
    text = b"%d-%d" % (series[not turned], series[turned])
    if view.strip(2, text):
        view.text(text, view.layout.width // 2, view.layout.heading_y + drop, DIM, CENTRED)


def thinking_dots(view: "View", count: int) -> None:
    """Show up to three dots between the scores."""
    layout = view.layout
    if view.strip(1, count):
        size = 2 * layout.stroke
        for dot in range(count):
            x = layout.width // 2 + (3 * dot - 4) * layout.stroke
            view.fill(CREAM, x, layout.heading_y - 2 * size, size, size)
