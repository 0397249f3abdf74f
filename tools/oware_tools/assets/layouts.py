"""Each screen that there are pictures for: where things go on it, and in which letters."""

import string
from dataclasses import dataclass, replace

from oware_handheld.devices.panel_choice import FEW, FULL, MONO
from oware_handheld.display.layout import Layout


@dataclass(frozen=True)
class Font:
    weight: str  # of Fira Sans, if it has a size; else Terminus, "Medium" or "Bold"
    size: int
    above: int  # how far a letter may reach from the baseline
    below: int


@dataclass(frozen=True)
class Lettering:
    """A set of fonts in one kind of pixel. It is a file of its own, which several screens can share."""

    file: str
    kind: str
    text: Font
    heading: Font
    score: Font
    count: Font
    tinted: bool = True  # whether words of gain and loss have their own inks
    spaced: bool = False  # so that no letter of text lies across two flash sectors: quicker, but a larger file
    greys: int = 256  # the strengths of ink at a letter's edge: fewer pack smaller
    faint: int = 32  # of 255: an edge with no more ink than this is not worth its room


@dataclass(frozen=True)
class Look:
    lettering: Lettering
    layout: Layout
    title_height: int
    portrait_size: int
    title_width: int = 0  # if that is less than the screen's
    packed: bool = False  # whether what is seldom drawn is deflated: smaller files, but slower
    portrait_colours: int = 0  # the most in each, if there is a limit: fewer pack smaller

    @property
    def kind(self) -> str:
        return self.lettering.kind

    @property
    def file(self) -> str:
        return f"{self.kind}-{self.layout.width}x{self.layout.height}.bin"

    @property
    def mark(self) -> str:
        """The letter by which a catalogue says that this screen needs a message's short form."""
        return string.ascii_lowercase[list(LOOKS).index(self.file)]

    def for_a_small_drive(self) -> "Look":
        return replace(self, packed=True)


_PIXEL, _PIXEL_BOLD = Font("Medium", 0, 8, 2), Font("Bold", 0, 8, 2)
_PIXEL_DIGITS, _PIXEL_BOLD_DIGITS = Font("Medium", 0, 8, 0), Font("Bold", 0, 8, 0)
_SMALL = Lettering(
    "letters-small.bin", FULL,
    Font("Medium", 11, 9, 3), Font("SemiBold", 13, 11, 3), Font("Bold", 14, 10, 0), Font("SemiBold", 12, 9, 0),
)  # fmt: skip
_LARGE = Lettering(
    "letters-large.bin", FULL,
    Font("Medium", 17, 14, 4), Font("SemiBold", 21, 17, 5), Font("Bold", 24, 18, 0), Font("SemiBold", 20, 15, 0),
    spaced=True,
)  # fmt: skip
# A PicoPad's drive is too small for all of those, so its scores are in the counts' digits and its words are not tinted.
_LEAN = Lettering(
    "letters-lean.bin", FULL, _LARGE.text, Font("SemiBold", 19, 16, 5), _LARGE.count, _LARGE.count,
    tinted=False, greys=7, faint=54,
)  # fmt: skip
_FEW = Lettering("letters-few.bin", FEW, _PIXEL, _PIXEL_BOLD, _PIXEL_BOLD_DIGITS, _PIXEL_DIGITS)
_MONO = Lettering("letters-mono.bin", MONO, _PIXEL, _PIXEL_BOLD, _PIXEL_BOLD_DIGITS, _PIXEL_DIGITS)

# fmt: off
_BADGE = Layout(
    width=160, height=128, margin=4, score_margin=4, stroke=1, heading_y=13, band_y=17, body_y=22, body_end=112,
    line_pitch=12, row_pitch=15, row_drop=11, bar=15, message_y=110, prompts_y=124, clocks_y=124, buttons=0,
    board_y=33, rim=4, tile_width=20, tile_height=22, seed_size=5, top_counts=-2, bottom_counts=63, banner=20,
)
_PAD = Layout(
    width=320, height=240, margin=18, score_margin=18, stroke=2, heading_y=26, band_y=34, body_y=47, body_end=210,
    line_pitch=20, row_pitch=27, row_drop=18, bar=24, message_y=206, prompts_y=230, clocks_y=230, buttons=0,
    board_y=62, rim=10, tile_width=40, tile_height=40, seed_size=10, top_counts=-4, bottom_counts=119, banner=38,
)
_CANVAS = Layout(
    width=160, height=120, margin=4, score_margin=4, stroke=1, heading_y=11, band_y=15, body_y=21, body_end=106,
    line_pitch=12, row_pitch=14, row_drop=11, bar=14, message_y=102, prompts_y=116, clocks_y=116, buttons=0,
    board_y=29, rim=4, tile_width=20, tile_height=21, seed_size=5, top_counts=-2, bottom_counts=60, banner=17,
)
# displayio is slow, and redraws a one-bit screen eight rows at a time. So its menus keep to rows 16 to 47, with no bar,
# and its board starts at row 16.
_ONE_BIT = Layout(
    width=128, height=64, margin=2, score_margin=2, stroke=1, heading_y=9, band_y=11, body_y=13, body_end=53,
    line_pitch=10, row_pitch=11, row_drop=11, bar=0, message_y=50, prompts_y=62, clocks_y=62, buttons=0,
    board_y=16, rim=0, tile_width=16, tile_height=13, seed_size=4, top_counts=10, bottom_counts=23, banner=11,
)
# fmt: on


def _narrowed(layout: Layout, width: int, margin: int, **others: int) -> Layout:
    return layout._replace(width=width, margin=margin, score_margin=margin, **others)


# Its rows are close, so that Settings does not have to scroll, which with a value in every row is slow.
_SQUARE = _narrowed(_PAD, 240, 8, row_pitch=24, rim=12, tile_width=30, tile_height=38, seed_size=8)

LOOKS = {
    look.file: look
    for look in (
        Look(_SMALL, _BADGE, 50, 24),
        Look(_SMALL, _narrowed(_BADGE, 128, 3, rim=6, tile_width=16, tile_height=20, seed_size=4), 50, 20),
        Look(_LEAN, _PAD, 48, 28, 160, packed=True, portrait_colours=14),  # a PicoPad's drive is small
        Look(_LARGE, _SQUARE, 96, 50),
        Look(_FEW, _CANVAS, 47, 22),
        Look(_FEW, _narrowed(_CANVAS, 120, 2, rim=6, tile_width=15, tile_height=19, seed_size=4), 47, 20),
        Look(_MONO, _ONE_BIT, 27, 20),
        Look(_MONO, _narrowed(_ONE_BIT, 120, 2, tile_width=15), 27, 20),
    )
}
