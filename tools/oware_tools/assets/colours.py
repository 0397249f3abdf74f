"""The game's colours, and how each kind of panel takes a picture's pixels."""

from array import array

import numpy as np
from PIL import Image

from oware_handheld.devices.panel_choice import FEW, FULL, MONO
from oware_handheld.display import style

Colour = tuple[int, int, int]

NIGHT, BAR, TRACK = (24, 16, 16), (90, 56, 24), (66, 52, 46)
CREAM, GREY, WHITE, BLACK = (240, 230, 206), (164, 148, 128), (255, 255, 255), (0, 0, 0)
GOLD, RED, TEAL, GREEN = (255, 196, 48), (255, 112, 88), (80, 220, 200), (24, 140, 72)
WOOD, SEED = (156, 98, 46), (164, 186, 152)

# Value 0 is transparent in a seed's picture, so the one-bit palette has a second black for a seed's edge.
PALETTES = {
    FULL: (),
    FEW: (
        NIGHT, BAR, TRACK, CREAM, GREY, GOLD, RED, TEAL, GREEN,
        WOOD, (190, 126, 62), (124, 76, 34), (58, 36, 18), SEED, (104, 122, 94), (92, 36, 68),
    ),
    MONO: (BLACK, WHITE, BLACK),
}  # fmt: skip
_ONE_BIT_EDGE = 2

_FILLS = {
    style.NIGHT: NIGHT, style.BAR: BAR, style.TRACK: TRACK, style.CREAM: CREAM, style.GOLD: GOLD, style.RED: RED,
}  # fmt: skip
INKS = {style.PLAIN: CREAM, style.DIM: GREY, style.CHOSEN: GOLD, style.GAIN: TEAL, style.LOSS: RED}


def fills(kind: str) -> list[Colour]:
    """Return the colours that code can fill with, by their numbers."""
    if kind == MONO:
        return [BLACK if number in (style.NIGHT, style.TRACK) else WHITE for number in sorted(_FILLS)]
    return [_FILLS[number] for number in sorted(_FILLS)]


def pixels(picture: Image.Image, kind: str) -> bytes:
    """Return a picture as a panel of that kind takes it. Where it is see-through, and only there, a pixel is 0."""
    rgba = np.asarray(picture.convert("RGBA"), int)
    keyed = picture.mode == "RGBA"
    if kind == FULL:
        red, green, blue = (rgba[..., at] * most + 127 for at, most in enumerate((31, 63, 31)))
        values, least = red // 255 << 11 | green // 255 << 5 | blue // 255, 1
    else:
        distances = ((rgba[..., None, :3] - np.array(PALETTES[kind])) ** 2 * (3, 4, 2)).sum(axis=-1)
        values, least = distances.argmin(axis=-1), _ONE_BIT_EDGE if kind == MONO else PALETTES[FEW].index(TRACK)
    if keyed:
        values = np.where(rgba[..., 3] < 128, 0, np.where(values == 0, least, values))
    return values.astype(">u2" if kind == FULL else "u1").tobytes()


def fill_pixels(kind: str) -> bytes:
    """Return each of `fills` as a pixel, in sixteen bits."""
    row = pixels(Image.fromarray(np.array([fills(kind)], "u1")), kind)
    return row if kind == FULL else array("H", list(row)).tobytes()


def palette(kind: str) -> bytes:
    return array("I", [red << 16 | green << 8 | blue for red, green, blue in PALETTES[kind]]).tobytes()
