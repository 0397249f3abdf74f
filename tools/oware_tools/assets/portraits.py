"""The opponents' faces, each a few shapes on a disc.

A shape is its colour and its points, on a square from -10 to 10 with y downwards. Four numbers are an ellipse's centre
and its two radii, and more are a polygon's corners. Every shape is also drawn in mirror image.
"""

import numpy as np
from PIL import Image, ImageDraw

from oware_core.engine.levels import LEVELS
from oware_handheld.devices.panel_choice import FEW, FULL, MONO
from oware_handheld.display import style
from oware_tools.assets.colours import BLACK, CREAM, GOLD, GREEN, GREY, NIGHT, RED, SEED, WHITE, WOOD, Colour
from oware_tools.assets.layouts import Look

_FINE = 8
_DISC = (92, 36, 68)
# In one bit the dark colours are black, and the rest white.
_BARK, _OLIVE, _TAN, _COMB = (124, 76, 34), (104, 122, 94), (190, 126, 62), (240, 80, 64)
_DARK = (NIGHT, _BARK, GREEN, RED, _OLIVE)

Shape = tuple[Colour, tuple[float, ...]]


def _eyes(x: float, y: float, size: float = 1) -> list[Shape]:
    return [(NIGHT, (x, y, size, 1.15 * size))]


_FACES: dict[str, list[Shape]] = {
    "Akoko": [  # a hen
        (_COMB, (0, -7, 1.6, 2.6)), (_COMB, (2.8, -6, 1.4, 2)), (CREAM, (0, 2, 6.4, 6.8)), *_eyes(3, 0),
        (RED, (0.9, 6, 1.2, 2)), (GOLD, (0, 1, 2.2, 2.6, 0, 5.4)), (_BARK, (0, 2.4, 2.2, 2.6, 0, 3.4)),
    ],
    "Akura": [  # a mouse
        (GREY, (5.2, -4.2, 3.8, 3.8)), (RED, (5.4, -4.4, 2.2, 2.2)), (GREY, (0, 1.4, 5.6, 5)),
        (GREY, (0, 2, 4.6, 4, 0, 8.6)), *_eyes(2.4, 1), (RED, (0, 6, 1.3, 1.1)),
    ],
    "Easy": [  # a goat
        (GOLD, (1.4, -4, 3.6, -3.6, 5.4, -9, 3.2, -7.6)), (_TAN, (6.4, -1.6, 3, 1.5)), (CREAM, (0, -0.6, 4.4, 4.4)),
        (CREAM, (0, 3.4, 3, 3.6)), (GREY, (0, 6, 1.6, 6.4, 0, 9.8)), *_eyes(2.2, -0.6), (NIGHT, (0, 4.4, 1.3, 0.8)),
    ],
    "Adanko": [  # a hare
        (_TAN, (2.8, -4.4, 2, 5.2)), (RED, (2.8, -4.6, 0.8, 3.4)), (_TAN, (0, 3.6, 5.4, 4.8)),
        (CREAM, (1.3, 6, 2, 1.7)), *_eyes(2.5, 2.4), (NIGHT, (0, 4.4, 1.2, 4.4, 0, 6)),
    ],
    "Kusie": [  # a pouched rat, with its cheeks full
        (WOOD, (4.4, -5, 2.3, 2.6)), (RED, (4.5, -5.2, 1.1, 1.4)), (WOOD, (0, -0.6, 4.8, 5)),
        (_TAN, (3.8, 3.4, 4.2, 3.8)), *_eyes(2.2, -1.6), (NIGHT, (0, 3, 1.9, 2.6)), (RED, (0, 1.6, 1.4, 1)),
        (WHITE, (0, 3, 1, 3, 1, 6, 0, 6)),
    ],
    "Kwakuo": [  # a monkey
        (_TAN, (7, 0, 2.2, 2.4)), (WOOD, (0, 0, 6.6, 7)), (_BARK, (0, 0.6, 5.6, 5.8)), (CREAM, (2.2, -1.2, 2.7, 2.9)),
        (CREAM, (0, 3.2, 4.2, 3.2)), *_eyes(2.2, -1.2), (NIGHT, (0, 3.6, 2.4, 3.4, 1.4, 4.8, 0, 5)),
    ],
    "Kotoko": [  # a porcupine
        (CREAM, (0, -9.8, 1.4, -4.6, 4.4, -8.6, 3.8, -3.4, 8, -5.8, 5.6, -1.4, 9.8, -0.8, 5.8, 1.6, 8.8, 4.8, 0, 5)),
        (_BARK, (0, 1, 6, 5.8)), (_TAN, (0, 2.6, 4.4, 4.4)), (_TAN, (0, 3, 3.6, 5, 0, 8.8)), *_eyes(2, 2, 0.9),
        (NIGHT, (0, 6, 1.3, 1.1)),
    ],
    "Normal": [  # a tortoise, head on
        (SEED, (6, 6.4, 2, 2)), (WOOD, (0, 0, 8.6, 6.6)), (_BARK, (0, -5.4, 1.8, -5.4, 2.6, -2.8, 0, -2)),
        (_BARK, (3.4, -4.8, 5.8, -3.2, 6.4, -0.6, 3.8, -1.6)), (NIGHT, (0, 3.8, 4.9, 4.6)), (SEED, (0, 4, 4, 3.8)),
        *_eyes(1.8, 3, 0.9), (NIGHT, (0, 5.6, 1.5, 5.3, 0, 6.4)),
    ],
    "Pataku": [  # a hyena
        (_TAN, (5.2, -5, 2.6, 3.2)), (_BARK, (5.2, -5, 1.2, 1.8)), (_TAN, (0, 0.8, 6, 6.2)),
        (_BARK, (0, -8.4, 1.4, -5, 0, -2)), (NIGHT, (1.2, 0.2, 4.2, -1.8, 3.6, 0.6)), (_BARK, (0, 4.6, 3.6, 3.2)),
        (NIGHT, (0, 3, 1.5, 1)), (WHITE, (0, 5.2, 2.8, 4.6, 1.8, 6.6, 0, 6.4)),
    ],
    "Adowa": [  # a royal antelope
        (CREAM, (1.2, -3.6, 2.8, -3.4, 3.2, -9.6)), (_TAN, (3, -1, 4.4, -4.6, 9, -5.4, 7.2, -1.8)),
        (_TAN, (0, -0.4, 4.4, 4.2)), (_TAN, (0, 0, 4.2, 1, 1.8, 8, 0, 8.6)), (CREAM, (0, 6.8, 2, 1.9)),
        *_eyes(2.3, 0.2, 1.1), (NIGHT, (0, 6.2, 1.3, 1)),
    ],
    "Onini": [  # a python
        (_OLIVE, (0, 6.4, 7.6, 2.8)), (SEED, (0, 5.6, 7.4, 2.4)), (NIGHT, (0, -0.4, 6.2, 5.6)), (SEED, (0, -2, 6, 5)),
        (SEED, (0, 1.2, 4, 3)), (GREEN, (0, -6.6, 1.6, -4.4, 0, -2)), (GOLD, (3.4, -2.2, 1.6, 1.6)),
        (NIGHT, (3.4, -2.2, 0.7, 1.6)), (NIGHT, (1, 1.8, 0.5, 0.5)), (RED, (0, 3.6, 0.6, 3.6, 0.6, 6, 1.8, 8, 0, 6.8)),
    ],
    "Esono": [  # an elephant
        (GREY, (5.6, -1, 4, 5.4)), (_OLIVE, (4.6, -0.8, 1.4, 4)), (GREY, (0, -1.6, 4.6, 5.2)),
        (WHITE, (2.4, 2.6, 3.8, 2.2, 4.4, 7.6)), (GREY, (0, 0, 2, 1, 1.4, 9, 0, 9.4)), *_eyes(2.3, -1.6, 0.9),
    ],
    "Osebo": [  # a leopard
        (GOLD, (5, -5, 2.3, 2.3)), (NIGHT, (5.1, -5.1, 1, 1)), (GOLD, (0, 0.8, 7, 6.6)), (CREAM, (1.4, 4.6, 2.2, 2)),
        (NIGHT, (1.4, 0.4, 2.4, -1.2, 4.6, -1.2, 3.6, 0.6)), (NIGHT, (0, 2.6, 1.5, 2.6, 0, 4.6)),
        (_BARK, (0, -4.2, 0.7, 0.7)), (_BARK, (2.2, -3.4, 0.7, 0.7)), (_BARK, (5.4, 1.6, 0.7, 0.7)),
        (_BARK, (4.8, 3.8, 0.7, 0.7)),
    ],
    "Ananse": [  # the spider
        (CREAM, (2, -2, 5, -8, 7, -6.4, 5.2, -6.2, 3, -1)), (CREAM, (2, -1, 7, -4.4, 9.4, -1, 6.8, -2.8, 3, 0.6)),
        (CREAM, (2, 1, 7.4, 0.2, 9, 4, 6.6, 1.6, 3, 2.4)), (CREAM, (2, 2.6, 6, 3.8, 6.2, 8, 4.8, 4.8, 2, 4.2)),
        (GOLD, (0, -3, 3.4, 4)), (RED, (0, -5.6, 1.4, -3.6, 0, -1.8)), (GOLD, (0, 3, 3.6, 3.2)), *_eyes(1.5, 3),
    ],
    "Expert": [  # an owl
        (_TAN, (1, -4, 6.6, -8, 6.4, -1)), (_TAN, (0, 1.4, 7, 7)), (_BARK, (3.1, 0, 3.7, 3.7)),
        (CREAM, (3.1, 0, 2.8, 2.8)), *_eyes(3, 0, 1.3), (NIGHT, (0, 1.6, 1.9, 2.8, 0, 7)),
        (GOLD, (0, 2, 1.2, 3, 0, 5.8)),
    ],
    "Master": [  # a lion, crowned
        (WOOD, (0, -7, 4, -7.4, 5.4, -5, 8.6, -3.4, 7.8, 0, 9.4, 3, 6.6, 5, 5.6, 8.2, 2.4, 8, 0, 10)),
        (_BARK, (0, 1.8, 6, 6.2)), (GOLD, (0, 1.8, 5, 5.2)), (CREAM, (1.2, 4.8, 1.9, 1.7)), *_eyes(2.2, 0.6, 0.9),
        (NIGHT, (0, 2.8, 1.5, 2.8, 0, 4.8)), (CREAM, (0, -9.8, 1.6, -7.2, 3.8, -9, 3, -4.6, 0, -4.6)),
    ],
}  # fmt: skip


def _portrait(shapes: list[Shape], size: int, kind: str, paper: tuple[int, ...]) -> Image.Image:
    sheet = Image.new("RGBA"[: len(paper)], (_FINE * size,) * 2, paper)
    pen, unit = ImageDraw.Draw(sheet), _FINE * size / 20
    if kind != MONO:
        pen.ellipse((0, 0, *sheet.size), _DISC)
    for colour, points in shapes:
        ink = colour if kind != MONO else BLACK if colour in _DARK else WHITE
        for side in (-1, 1):
            if len(points) == 4:
                x, y, across, down = side * points[0] + 10, points[1] + 10, *points[2:]
                pen.ellipse([unit * edge for edge in (x - across, y - down, x + across, y + down)], ink)
            else:
                pen.polygon([(unit * (side * x + 10), unit * (y + 10)) for x, y in zip(points[::2], points[1::2])], ink)
    # Blended edges would be the wrong colours among so few.
    return sheet.resize((size, size), Image.Resampling.NEAREST) if kind == FEW else sheet.reduce(_FINE)


def _in_fewer_colours(face: Image.Image, count: int) -> Image.Image:
    """Keep the colours that would be most missed. Pillow's `quantize` would shift the paper's, and leave a square."""
    pixels = np.asarray(face, int).reshape(-1, 3)
    found, uses = np.unique(pixels, axis=0, return_counts=True)
    kept = np.array([NIGHT])
    while len(kept) < count:
        errors = uses * ((found[:, None] - kept) ** 2).sum(axis=-1).min(axis=-1)
        kept = np.vstack((kept, found[errors.argmax()]))
    nearest = ((pixels[:, None] - kept) ** 2).sum(axis=-1).argmin(axis=-1)
    return Image.fromarray(kept[nearest].astype("u1").reshape(face.height, face.width, 3))


def pictures(look: Look) -> dict[int, Image.Image]:
    paper = BLACK if look.kind == MONO else NIGHT
    faces = [_portrait(_FACES[level.name], look.portrait_size, look.kind, paper) for level in LEVELS]
    if look.portrait_colours:
        faces = [_in_fewer_colours(face, look.portrait_colours) for face in faces]
    return dict(enumerate(faces, style.PORTRAITS))


def cut_out(name: str, size: int) -> Image.Image:
    """Return a face with nothing round it, for a host that can blend."""
    return _portrait(_FACES[name], size, FULL, (0, 0, 0, 0))
