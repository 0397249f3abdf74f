"""The parts of the title and of the backdrop, which `oware_host.large.scenery` arranges to suit the window."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from oware_host.large.scenery import LOGO_SHAPE, TREE_SHAPE
from oware_tools.assets import fonts
from oware_tools.assets.colours import CREAM, NIGHT, Colour
from oware_tools.assets.scenery import DUSK, baobab

EXACT = ("sky", "twilight", "tree", "ground")  # in which lossy compression would show
_TWILIGHT = ((0, NIGHT), (0.3, NIGHT), (0.62, (36, 20, 27)), (0.9, (66, 30, 34)), (1, (66, 30, 34)))
_FINE = 3


def _gradient(stops: tuple[tuple[float, Colour], ...]) -> Image.Image:
    places, colours = zip(*stops)
    column = np.stack([np.interp(np.linspace(0, 1, 512), places, shades) for shades in zip(*colours)], axis=-1)
    return Image.fromarray(column[:, None].round().astype("u1")).resize((4, 512))


def _inked(mask: Image.Image, ink: Colour) -> Image.Image:
    picture = Image.new("RGB", mask.size, ink)
    picture.putalpha(mask)
    return picture


def _tree() -> Image.Image:
    height = 640 * _FINE
    mask = Image.new("L", (round(TREE_SHAPE * height), height))
    baobab(ImageDraw.Draw(mask), mask.width / 2, height, 0.98 * height, 255)
    return _inked(mask.reduce(_FINE), NIGHT)


def _ground() -> Image.Image:
    mask = Image.new("L", (2048 * _FINE, 96 * _FINE))
    edge = [(x, mask.height * (0.14 - 0.1 * math.sin(9 * x / mask.width + 1))) for x in range(0, mask.width + 1, 16)]
    ImageDraw.Draw(mask).polygon([(0, mask.height), *edge, mask.size], 255)
    return _inked(mask.reduce(_FINE), NIGHT)


def _logo() -> Image.Image:
    mask = Image.new("L", (round(340 * LOGO_SHAPE), 340))
    ImageDraw.Draw(mask).text(
        (mask.width / 2, mask.height / 2), "OWARE", 255, fonts.fira("ExtraBold", 350), anchor="mm"
    )
    shadow = mask.transform(mask.size, Image.Transform.AFFINE, (1, 0, 0, 0, 1, -12)).filter(
        ImageFilter.GaussianBlur(12)
    )
    return Image.alpha_composite(_inked(shadow, NIGHT), _inked(mask, CREAM))


def pictures() -> dict[str, Image.Image]:
    return {
        "sky": _gradient(DUSK),
        "twilight": _gradient(_TWILIGHT),
        "tree": _tree(),
        "ground": _ground(),
        "logo": _logo(),
    }
