"""The large layout's decoration, as the strokes that `view` describes."""

from oware_handheld.display.style import CREAM, GAIN, GOLD, HEADING, LOSS, NIGHT, PLAIN
from oware_handheld.screens.base.menu import Menu
from oware_handheld.screens.base.screen import Screen
from oware_handheld.screens.play.opponents import Opponents

if False:  # for the type checker alone
    from oware_host.large.view import LargeView, Stroke

TREE_SHAPE = 1.3  # its picture's width over its height
LOGO_SHAPE = 3.6
_BLOCK = 28  # of the kente band
_KENTE = ("#ffc430", "#188c48", "#ffc430", "#d03c24")


def _tree(x: float, ground: float, height: float) -> "Stroke":
    return "picture", x - TREE_SHAPE * height / 2, ground - height, TREE_SHAPE * height, height, "tree"


def backdrop(view: "LargeView") -> "list[Stroke]":
    """The last of the daylight, with trees on either side where a menu leaves room for them."""
    width, height, margin = view.width, view.layout.height, view.layout.margin
    strokes: list[Stroke] = [("picture", -1, -1, width + 2, height + 2, "twilight")]
    if not view.shown and margin > 100:
        tall, ground = min(0.68 * margin, 0.5 * height), view.layout.prompts_y - 16
        strokes.append(_tree(0.5 * margin, ground + 20, tall))
        strokes.append(_tree(width - 0.42 * margin, ground + 20, 0.66 * tall))
        strokes.append(("picture", -1, ground, width + 2, height - ground + 1, "ground"))
    return strokes


def surroundings(view: "LargeView", screen: Screen) -> "list[Stroke]":
    """A plate behind each row of a menu, or the computer's face across the board if there is room for it."""
    layout = view.layout
    if isinstance(screen, Menu):
        rows = range(min(screen.rows, len(screen.items())))
        return [
            ("box",) + view.plate(screen.top + row * layout.row_pitch) + (view.art.fills[CREAM] + "0e", 10)
            for row in rows
        ]
    if view.shown and screen.portrait is not None and not view.aside:
        room = view.shown.top - view.shape.overhang * layout.tile_height - view.shown.y
        size = min(96, room - 20)
        if size > 44:
            x, y = (layout.width - size) / 2, view.shown.y + (room - size) / 2
            return [("picture", x, y, size, size, "portrait-%d" % screen.portrait)]
    return []


def faces(view: "LargeView", screen: Screen) -> "list[Stroke]":
    """Each opponent's face on its row, since a finger cannot rest on one to see it."""
    if not isinstance(screen, Opponents):
        return []
    x, pitch = view.layout.width / 2 - 4, view.layout.row_pitch
    rows = range(min(screen.rows, len(screen.items())))
    return [
        ("picture", x, screen.top + row * pitch + 4, pitch - 8, pitch - 8, "portrait-%d" % (screen.first + row))
        for row in rows
    ]


def band(view: "LargeView", y: int) -> "list[Stroke]":
    """A strip of kente cloth, from edge to edge, with a block starting at the margin."""
    layout = view.layout
    strokes: list[Stroke] = []
    for block in range(-(layout.margin // _BLOCK) - 1, (layout.width - layout.margin) // _BLOCK + 1):
        x = layout.margin + block * _BLOCK
        strokes.append(("box", x, y, _BLOCK, 3 * layout.stroke, _KENTE[block % 4], 0))
        if block % 2 == 0:
            strokes.append(("box", x + 6, y + layout.stroke, _BLOCK - 12, layout.stroke, view.art.fills[NIGHT], 0))
    return strokes


def title(view: "LargeView", height: int) -> "list[Stroke]":
    width, ground = view.layout.width, height - 3 * view.layout.stroke - 2
    if ground > 0.45 * width:  # the name goes above the tree
        tall, logo = 0.56 * ground, min(0.74 * width, 1.1 * ground)
        tree_x, logo_x, logo_y = 0.68 * width, width / 2, 0.24 * ground
    else:
        tall, logo = 0.84 * ground, min(0.52 * width, 1.9 * ground)
        tree_x, logo_x, logo_y = width / 2 + 0.56 * logo, width / 2 - 0.62 * tall, 0.44 * ground
    small = [
        _tree(x * width, ground - 0.06 * tall, size * tall) for x, size in ((0.08, 0.26), (0.17, 0.17), (0.36, 0.2))
    ]
    return [
        ("picture", -1, -1, width + 2, ground + 1, "sky"),
        ("box", tree_x - 0.46 * tall, ground - 0.9 * tall, 0.9 * tall, 0.9 * tall, view.art.fills[GOLD], 0.45 * tall),
        _tree(tree_x, ground - 0.04 * tall, tall),
        ("picture", -1, ground - 0.16 * tall, width + 2, 0.16 * tall + 1, "ground"),
        ("picture", logo_x - logo / 2, logo_y - logo / LOGO_SHAPE / 2, logo, logo / LOGO_SHAPE, "logo"),
    ] + small + band(view, ground)  # fmt: skip


def confetti(view: "LargeView", x: int, twinkle: int) -> "list[Stroke]":
    inks, seed = view.art.inks, x + twinkle
    spots = [
        (x + (seed * 7 + 11 * at) % 20, 5 + 8 * at + seed % 4, inks[(PLAIN, GAIN, LOSS, HEADING)[(seed + at) % 4]])
        for at in range(4)
    ]
    return [("box", left, top, 5, 5, ink, 2.5) for left, top, ink in spots]
