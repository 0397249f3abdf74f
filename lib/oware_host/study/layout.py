"""Where the study board's panes go: the lines and the moves beside the board in a wide window, or else under it."""

from collections import namedtuple

from oware_host.large.layout import BOWLLESS, GAP, WIDE, house_size

if False:  # for the type checker alone
    from oware_host.large.view import LargeView

# `board` is its shape, left, top and house size. The graph, the lines and the moves each have a box.
Panes = namedtuple("Panes", "board message_y graph lines moves")

CAPTION = 17  # the height of a pane's small heading
MESSAGE_PITCH = 16
_TOP = 56  # under the scores
_MESSAGE = 2 * MESSAGE_PITCH + 4
_LEAST_LEFT, _WIDEST_ASIDE = 360, 340


def width_beside(view: "LargeView") -> int:
    """It is enough for the book's six moves, if the board can spare that."""
    wanted = max(6 * view.touch + 3 * GAP, view.width * 36 // 100)
    return min(wanted, _WIDEST_ASIDE, view.width - _LEAST_LEFT) if view.is_wide else 0


def _lines_height(room: float, touch: int, most: int) -> int:
    """They get what three rows of moves leave. With more than one row, the book has a heading of its own."""
    rows = max(1, min(most, int(room - 2 * CAPTION - 3 * touch) // touch))
    return rows * touch + CAPTION * min(2, rows)


def panes(view: "LargeView") -> Panes:
    layout, touch = view.layout, view.touch
    width, bottom = layout.width - 2 * GAP, layout.prompts_y
    below = touch if view.is_wide else 4 * touch + CAPTION  # the least that goes under the board
    least, room = touch * (WIDE.height + 2 * WIDE.overhang), bottom - _TOP - _MESSAGE
    room = room - below if room - below >= least else max(least, room * view.is_wide)
    shape = WIDE if width / WIDE.width >= max(touch, 50) else BOWLLESS
    house = house_size(shape, width, room)
    board = (shape, (layout.width - house * shape.width) / 2, _TOP + house * shape.overhang, house)
    y = _TOP + house * (shape.height + 2 * shape.overhang) + _MESSAGE
    message_y = int(y) - MESSAGE_PITCH - 4

    if not view.is_wide:
        graph = (GAP, y, width, max(touch, (bottom - y) // 8))
        x, y = GAP, y + graph[3]
    elif bottom - y >= touch:
        graph = (2 * GAP, y, width - 2 * GAP, bottom - y)
        x, y, width, bottom = layout.width + GAP, GAP, view.width - layout.width - 3 * GAP, layout.height - GAP
    else:
        x, width, bottom = layout.width + GAP, view.width - layout.width - 3 * GAP, layout.height - GAP
        graph, y = (x, GAP, width, touch), GAP + touch
    lines = (x, y, width, _lines_height(bottom - y - touch * view.is_wide, touch, 3 + view.is_wide))
    return Panes(board, message_y, graph, lines, (x, y + lines[3] + 2, width, bottom - y - lines[3] - 2))
