"""Where things go in a window of any shape.

Lengths are in units, each `scale` of the host's pixels. The column of text and the top of the screen are the same in
every window, so nothing that a screen has worked out goes wrong when the window changes.
"""

from collections import namedtuple
from math import ceil

from oware_handheld.display.layout import Layout

TOUCH = 44  # pixels, which a finger needs
COLUMN = 336
GAP = 4
NARROWEST_WIDE = 560
LINE_PITCH = 24
_BOARD_Y = 52

# A board's carving, measured in houses. `oware_tools.assets.large` draws it from these.
# first       the middle of the top left house
# row_pitch   from the top row down to the bottom one
# bowl        the middle of the left bowl, and half its width and its height. The right one is opposite
# counts      from the middle of a house out to that of its count
# overhang    how far the counts reach above and below the wood
Shape = namedtuple("Shape", "picture width height first row_pitch bowl counts overhang")
WIDE = Shape("board-wide", 8.7, 2.62, (1.85, 0.78), 1.06, (0.72, 1.31, 0.44, 0.97), 1.02, 0.4)
UPRIGHT = Shape("board-upright", 6.3, 6.1, (0.65, 2.49), 1.12, (2.35, 0.7, 2.08, 0.44), 1.03, 0)
BOWLLESS = Shape("board-bowlless", 6.4, 2.62, (0.7, 0.78), 1.06, None, 1.02, 0.4)  # for a phone's study board
HOUSE_RADIUS = 0.44


def shape_for(width: float, height: float) -> Shape:
    return UPRIGHT if width < 1.15 * height else WIDE


def house_size(shape: Shape, width: float, height: float) -> float:
    """Return the size of a house on the largest board that fits."""
    return min(width / shape.width, height / (shape.height + 2 * shape.overhang))


def fit(pixels_across: int, pixels_down: int, aside: int = 0) -> tuple[Layout, Shape, float]:
    """Return a window's layout, its board and its scale. That is under 1 only in a window smaller than any phone.

    The layout leaves so many units `aside`, at the right.
    """
    shape = shape_for(pixels_across, pixels_down)
    sizes = ((390, 700), (360, 480)) if shape is UPRIGHT else ((800, 500), (NARROWEST_WIDE, 320))
    roomy, cramped = [min(pixels_across / across, pixels_down / down) for across, down in sizes]
    scale = max(roomy, min(1, cramped))
    width, height, touch = round(pixels_across / scale) - aside, round(pixels_down / scale), ceil(TOUCH / max(1, scale))
    row_pitch = max(touch, 48 if shape is UPRIGHT else 34)
    prompts_y = height - max(touch, 40) - 2 * GAP
    third_line = LINE_PITCH * (shape is UPRIGHT)  # which a caption may need, under the usual two
    room = prompts_y - GAP - _BOARD_Y - 2 * LINE_PITCH - third_line - 12
    house = house_size(shape, width - 2 * GAP if shape is UPRIGHT else width * 0.94, room)
    spare = int(room - house * (shape.height + 2 * shape.overhang))
    margin = (width - COLUMN) // 2
    message_y = prompts_y - 10 - third_line - spare * 3 // 10
    layout = Layout(
        width=width, height=height, margin=margin, score_margin=min(margin, int(width - house * shape.width) // 2 + 8),
        stroke=3, heading_y=36, band_y=46, body_y=66, body_end=prompts_y - GAP, line_pitch=LINE_PITCH,
        row_pitch=row_pitch, row_drop=row_pitch // 2 + 6, bar=row_pitch,
        message_y=message_y, clocks_y=message_y + third_line,
        prompts_y=prompts_y, buttons=1, board_y=_BOARD_Y, rim=0, tile_width=house, tile_height=house, seed_size=0,
        top_counts=0, bottom_counts=0, banner=40,
    )  # fmt: skip
    return layout, shape, scale
