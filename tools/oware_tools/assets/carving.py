"""The wooden board and its seeds: a height field lit from the upper left, drawn too large and then reduced.

The grain repeats with each tile, so that all twelve houses can share their pictures.
"""

import math
import random

import numpy as np
from PIL import Image

from oware_handheld.display import style
from oware_handheld.display.layout import Layout
from oware_tools.assets.colours import CREAM, INKS, NIGHT, SEED, WOOD, Colour

_FINE = 6
LIGHT = np.array((-0.45, -0.6, 0.66))
_HOUSE_SEEDS, _BOWL_SEEDS = 18, 27  # the most that are drawn: a larger heap would look no different


def _grid(width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the x and the y of every fine point, in pixels."""
    return np.meshgrid((np.arange(_FINE * width) + 0.5) / _FINE, (np.arange(_FINE * height) + 0.5) / _FINE)


def _reduced(colours: np.ndarray) -> Image.Image:
    return Image.fromarray(colours.clip(0, 255).astype("u1")).reduce(_FINE)


def _mix(under: np.ndarray, over: "np.ndarray | Colour", cover: np.ndarray) -> np.ndarray:
    return under + (np.asarray(over) - under) * cover.clip(0, 1)[..., None]


def outside(x: np.ndarray, y: np.ndarray, half_width: float, half_height: float, radius: float) -> np.ndarray:
    """Return how far each point is outside a rounded box about the origin."""
    dx, dy = abs(x) - half_width + radius, abs(y) - half_height + radius
    return np.hypot(dx.clip(0), dy.clip(0)) + np.minimum(np.maximum(dx, dy), 0) - radius


def _grain(layout: Layout, rows: int) -> np.ndarray:
    """Noise stretched along the board. It is made in the frequency domain, and so joins up with itself."""
    height, width = _FINE * layout.tile_height, _FINE * layout.tile_width
    across, along = np.meshgrid(np.fft.fftfreq(height) * height, np.fft.fftfreq(width) * width, indexing="ij")
    noise = np.fft.fft2(np.random.default_rng(7).normal(size=(height, width)))
    grain = np.fft.ifft2(noise * np.exp(-((along / 0.7) ** 2) - (across / (0.33 * layout.tile_height)) ** 2)).real
    tiled = np.tile((grain - grain.mean()) / grain.std(), (4, 8))
    return tiled[height - _FINE * layout.rim :][:rows]


def _house_radii(layout: Layout) -> tuple[float, float]:
    return 0.425 * layout.tile_width, min(0.425 * layout.tile_height, 0.48 * layout.tile_width)


def _left_bowl(layout: Layout) -> tuple[float, float, float]:
    """Return the x of its middle, and half its width and its height."""
    return 0.61 * layout.tile_width, 0.29 * layout.tile_width, 0.88 * layout.tile_height


def _board(layout: Layout) -> np.ndarray:
    width, height, unit = layout.width, 2 * (layout.rim + layout.tile_height), layout.tile_width / 20
    x, y = _grid(width, height)
    inside = -outside(x - width / 2, y - height / 2, width / 2 - 2 * unit, height / 2, 11 * unit)
    bevel = min(layout.rim, 3 * unit)

    across, down = _house_radii(layout)
    house_x, house_y = x % layout.tile_width - layout.tile_width / 2, abs(y - height / 2) - layout.tile_height / 2
    house = 1 - (house_x / across) ** 2 - (house_y / down) ** 2
    bowl_x, bowl_across, bowl_down = _left_bowl(layout)
    from_end = np.minimum(x, width - x)
    bowl = 1 - (1 + outside(from_end - bowl_x, y - height / 2, bowl_across, bowl_down, bowl_across) / bowl_across) ** 2
    hollow = np.where(from_end < layout.tile_width, bowl, house).clip(0)  # 0 on the face, 1 at the bottom

    heights = bevel * 0.8 * np.sqrt(1 - (1 - (inside / bevel).clip(0, 1)) ** 2) - 3.6 * unit * hollow**0.75
    slope_y, slope_x = np.gradient(heights, 1 / _FINE)
    lit = (LIGHT[2] - slope_x * LIGHT[0] - slope_y * LIGHT[1]) / np.sqrt(1 + slope_x**2 + slope_y**2)
    shade = (0.42 + 0.88 * lit.clip(0)) * (1 - 0.5 * (5 * hollow).clip(0, 1))
    grain = _grain(layout, len(y))[..., None] * (0.045, 0.055, 0.065) * (1 - 0.6 * hollow[..., None])
    return _mix(np.zeros((*x.shape, 3)) + NIGHT, shade[..., None] * (1 + grain) * WOOD, inside * _FINE)


def _ringed(tile: np.ndarray, layout: Layout, face: int) -> np.ndarray:
    x, y = _grid(layout.tile_width, layout.tile_height)
    unit, (across, down) = layout.tile_width / 20, _house_radii(layout)
    off = abs(np.hypot((x - layout.tile_width / 2) / across, (y - layout.tile_height / 2) / down) - 1.04) * across
    if face == style.DIM:  # where the last seed would land
        return _mix(tile, CREAM, 0.8 * ((0.4 * unit - off) * _FINE).clip(0, 1))
    glow = _mix(tile, INKS[face], 0.25 * (1 - off / (2.2 * unit)))
    return _mix(glow, INKS[face], (0.75 * unit - off) * _FINE)


def pictures(layout: Layout) -> dict[int, Image.Image]:
    board = _board(layout)
    rim, across, down = _FINE * layout.rim, _FINE * layout.tile_width, _FINE * layout.tile_height

    def tile(column: int, row: int) -> np.ndarray:
        return board[rim + row * down : rim + (row + 1) * down, column * across : (column + 1) * across]

    cut = {style.HOUSE + face: _ringed(tile(1, 0), layout, face) for face in INKS if face != style.PLAIN}
    cut |= {style.HOUSE: tile(1, 0), style.RIMS: board[:rim], style.RIMS + 1: board[-rim:]}
    cut |= {style.BOWL_ENDS + 2 * row + right: tile(7 * right, row) for row in (0, 1) for right in (0, 1)}
    return {number: _reduced(colours) for number, colours in cut.items()}


def _seed(size: int, turn: float, tint: float, ground: Colour) -> Image.Image:
    """A panel cannot blend, so the seed's soft edge is blended now with the `ground` that it will mostly lie on."""
    x, y = (2 * axis / size - 1 for axis in _grid(size, size))
    along, across = x * math.cos(turn) + y * math.sin(turn), y * math.cos(turn) - x * math.sin(turn)
    depth = 1 - (along / 1.0) ** 2 - (across / 0.84) ** 2
    lit = (x * LIGHT[0] + y * LIGHT[1] + np.sqrt(depth.clip(0)) * LIGHT[2]).clip(0)
    colours = (tint * (0.42 + 0.72 * lit))[..., None] * SEED + (80 * lit**14)[..., None]
    seed = _reduced(_mix(np.zeros_like(colours) + ground, colours, 1.0 * (depth > 0)))
    seed.putalpha(_reduced(255.0 * (depth > 0)).point(lambda cover: 255 * (cover > 70)))
    return seed


def seeds(layout: Layout) -> list[Image.Image]:
    """Return three that lie still, and a brighter one that flies."""
    still = [_seed(layout.seed_size, turn, tint, (44, 30, 16)) for turn, tint in ((0.5, 1), (1.9, 1.08), (2.7, 0.94))]
    return [*still, _seed(layout.seed_size, 0.3, 1.25, (70, 46, 22))]


def _heap(places: list[tuple[int, int]], count: int, size: int) -> bytes:
    """Take the first place that is clear of the seeds so far. When none is, begin another layer."""
    spots: list[tuple[int, int]] = []
    layer: list[tuple[int, int]] = []
    while len(spots) < count:
        clear = [place for place in places if all(math.dist(place, seed) >= 0.88 * size for seed in layer)]
        on_top = [place for place in clear if all(math.dist(place, seed) >= 0.4 * size for seed in spots)]
        if clear:
            layer.append((on_top or clear)[0])
            spots.append(layer[-1])
        else:
            layer = []
    return bytes(axis for spot in spots for axis in spot)


def house_spots(layout: Layout) -> bytes:
    """Return where each seed lies in a house. They gather in the middle, and none moves when another falls."""
    size, (across, down), dice = layout.seed_size, _house_radii(layout), random.Random(3)
    middle_x, middle_y = (layout.tile_width - size) / 2, (layout.tile_height - size) / 2
    places = [
        (x, y)
        for x in range(layout.tile_width)
        for y in range(layout.tile_height)
        if math.hypot((x - middle_x) / (across - 0.42 * size), (y - middle_y) / (down - 0.42 * size)) <= 1
    ]
    first = (middle_x - 0.3 * size, middle_y - 0.25 * size)
    places.sort(key=lambda place: math.dist(place, (middle_x, middle_y)) + dice.random() * size / 12)
    return _heap([min(places, key=lambda place: math.dist(place, first)), *places], _HOUSE_SEEDS, size)


def bowl_spots(layout: Layout) -> bytes:
    """Return where each seed lies in the left bowl, which fills from the bottom, and is full at about 25."""
    size, (middle, across, down), dice = layout.seed_size, _left_bowl(layout), random.Random(5)
    spots = b""
    for seed in range(_BOWL_SEEDS):
        x = middle - size / 2 + (0 if seed in (0, _BOWL_SEEDS - 1) else (across - 0.62 * size) * (-1) ** seed)
        y = layout.tile_height + down - 1.1 * size - seed * (2 * down - 1.3 * size) / (_BOWL_SEEDS - 1)
        spots += bytes((round(x + dice.uniform(-0.09, 0.09) * size), round(y)))
    return spots
