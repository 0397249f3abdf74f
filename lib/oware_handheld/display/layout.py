"""Where things go on one size of screen. The numbers are chosen on the PC, in `oware_tools.assets.layouts`."""

from collections import namedtuple

# All are pixels. The y of a line of text is its baseline.
Layout = namedtuple(
    "Layout",
    (
        "width",
        "height",
        "margin",  # at the left and the right
        "score_margin",
        "stroke",  # the thickness of a thin line
        "heading_y",  # also that of the scores, which take the heading's place
        "band_y",  # the top of the band under a heading, or of the bar under the scores
        "body_y",  # the top of a page or a menu
        "body_end",
        "line_pitch",
        "row_pitch",  # a menu's
        "row_drop",  # from a row's top to its baseline
        "bar",  # the height of the bar behind the chosen row, or 0 for a pointer beside it
        "message_y",
        "prompts_y",
        "clocks_y",
        "buttons",  # 1 if the prompts are there to be tapped, and so never give way to anything
        "board_y",  # the board is a rim, two rows of eight tiles, and a rim
        "rim",
        "tile_width",
        "tile_height",
        "seed_size",
        "top_counts",  # from the board's top; with no rim, the counts are inside the houses
        "bottom_counts",
        "banner",  # the height of the result's banner
    ),
)
