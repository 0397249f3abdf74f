"""The large boards, their seeds and rings, and the icon: height fields lit from the upper left, as in `carving`.

Lengths are in houses.
"""

import math

import numpy as np
from PIL import Image

from oware_handheld.display import style
from oware_host.large.board import SEED_KINDS
from oware_host.large.layout import BOWLLESS, HOUSE_RADIUS, UPRIGHT, WIDE, Shape
from oware_tools.assets.carving import LIGHT, outside
from oware_tools.assets.colours import CREAM, INKS, SEED, WOOD

_HOUSE = 280  # pixels
_SEED = 128
_RING = 384


def _grid(width: float, height: float, pixels: float) -> list[np.ndarray]:
    """Return the x and the y of each pixel, from the middle."""
    axes = [(np.arange(round(side * pixels), dtype="f4") + 0.5) / pixels - side / 2 for side in (width, height)]
    return np.meshgrid(*axes)


def _picture(colours: np.ndarray, cover: np.ndarray) -> Image.Image:
    return Image.fromarray(np.dstack((colours.clip(0, 255), 255 * cover.clip(0, 1))).astype("u1"))


def _noise(shape: tuple[int, ...], across: float, down: float, seed: int) -> np.ndarray:
    """Smooth noise, with features of so many pixels."""
    height, width = shape
    coarse = np.random.default_rng(seed).normal(size=(int(height / down) + 3, int(width / across) + 3)).astype("f4")
    return np.asarray(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC))


def _carved(y: np.ndarray, inside: np.ndarray, hollow: np.ndarray, pixels: float) -> np.ndarray:
    """`inside` is the distance from the wood's edge. `hollow` is 1 at a hollow's bottom and 0 at its lip."""
    lip = 0.07 * np.logaddexp(0, hollow / 0.07)  # which is worn round
    heights = 0.11 * np.sqrt(1 - (1 - (inside / 0.14).clip(0.02, 1)) ** 2) - 0.2 * lip
    slope_y, slope_x = np.gradient(heights, 1 / pixels)
    length = np.sqrt(1 + slope_x**2 + slope_y**2)
    lit = ((LIGHT[2] - slope_x * LIGHT[0] - slope_y * LIGHT[1]) / length).clip(0)
    shade = (0.36 + 0.92 * lit) * (1 - 0.5 * (3.5 * lip).clip(0, 1))
    rings = np.sin(19 * (y + 0.17 * _noise(y.shape, 3.2 * pixels, 0.55 * pixels, 1) + 0.8 * heights))
    grain = (
        0.6 * rings
        + 0.7 * _noise(y.shape, 1.3 * pixels, pixels / 30, 2)
        + 0.6 * _noise(y.shape, pixels / 4, pixels / 130, 3)
    )
    return shade[..., None] * (1 + grain[..., None] * (0.04, 0.052, 0.062)) * WOOD + (26 * lit**12)[..., None]


def _board(shape: Shape) -> Image.Image:
    x, y = _grid(shape.width, shape.height, _HOUSE)
    inside = -outside(x, y, shape.width / 2, shape.height / 2, 0.62 if shape.bowl else 0.4)
    along = abs(x) - abs(x).clip(0, 2.99) // 1 - 0.5
    house = 1 - (along**2 + (abs(y) - shape.row_pitch / 2) ** 2) / HOUSE_RADIUS**2
    bowls = []
    for way in (-1, 1) if shape.bowl else ():
        middle_x, middle_y, across, down = shape.bowl
        radius = min(across, down)
        dx, dy = way * x + shape.width / 2 - middle_x, way * y + shape.height / 2 - middle_y
        bowls.append(1 - (1 + outside(dx, dy, across, down, radius) / radius) ** 2)
    return _picture(_carved(y, inside, np.maximum.reduce([house, *bowls]), _HOUSE), inside * _HOUSE)


def _seed(kind: int, pixels: int = _SEED) -> Image.Image:
    """A grey-green nickernut, on its own soft shadow."""
    x, y = _grid(2, 2, pixels / 2)
    turn, tint = 1.1 * kind + 0.4, (1, 1.08, 0.92, 1.03, 0.96, 1.1)[kind]

    def depth(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        along, across = x * math.cos(turn) + y * math.sin(turn), y * math.cos(turn) - x * math.sin(turn)
        return 1 - (along / 0.72) ** 2 - (across / 0.6) ** 2

    body = depth(x, y)
    lit = (x / 0.66 * LIGHT[0] + y / 0.66 * LIGHT[1] + np.sqrt(body.clip(0)) * LIGHT[2]).clip(0, 1)
    mottled = tint * (0.36 + 0.74 * lit) * (1 + 0.02 * _noise(x.shape, pixels / 9, pixels / 9, kind))
    cover, shadow = (body * pixels / 6).clip(0, 1), 0.55 * (depth(x - 0.1, y - 0.14) + 0.35).clip(0, 0.7) / 0.7
    both = cover + (1 - cover) * shadow
    colours = mottled[..., None] * SEED + (85 * lit**24)[..., None]
    return _picture(colours * (cover / both.clip(1e-6))[..., None], both)


def _ring(face: int) -> Image.Image:
    x, y = _grid(3 * HOUSE_RADIUS, 3 * HOUSE_RADIUS, pixels := _RING / (3 * HOUSE_RADIUS))
    off = abs(np.hypot(x, y) - 1.05 * HOUSE_RADIUS)
    thin = face == style.DIM  # where the last seed would land
    cover = (
        0.85 * ((0.011 - off) * pixels).clip(0, 1)
        if thin
        else np.maximum((0.026 - off) * pixels, 0.4 * (1 - off / 0.13).clip(0) ** 2)
    )
    return _picture(np.zeros((*x.shape, 3)) + (CREAM if thin else INKS[face]), cover)


def icon(size: int) -> Image.Image:
    """One house with its four seeds. The wood runs to the edges, for a phone to cut to its own shape."""
    side = 1.2
    x, y = _grid(side, side, size / side)
    face = np.ones_like(x)
    picture = _picture(_carved(y, face, 1 - (x**2 + y**2) / HOUSE_RADIUS**2, size / side), face)
    for kind, (left, top) in enumerate(((0.23, 0.2), (0.46, 0.25), (0.19, 0.43), (0.42, 0.48))):
        picture.alpha_composite(_seed(kind, size * 3 // 8), (round(left * size), round(top * size)))
    return picture.convert("RGB").quantize(128)


def pictures() -> dict[str, Image.Image]:
    drawn = {shape.picture: _board(shape) for shape in (WIDE, UPRIGHT, BOWLLESS)}
    drawn |= {f"seed-{kind}": _seed(kind) for kind in range(SEED_KINDS)}
    return drawn | {f"ring-{face}": _ring(face) for face in INKS if face != style.PLAIN}
