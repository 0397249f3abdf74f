"""The coloured pictures besides the board: the title, the kente band, confetti, and the ends of bars and keys."""

import math
import random
from itertools import cycle

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from oware_handheld.devices.panel_choice import FULL
from oware_handheld.display import style
from oware_tools.assets import fonts
from oware_tools.assets.colours import BAR, CREAM, GOLD, GREEN, NIGHT, RED, TEAL, Colour
from oware_tools.assets.layouts import Look

FINE = 6
_SKY = 8  # pixels across
_NOTHING = Image.new("RGB", (0, 0))
_PLUM, _BRICK = (92, 36, 68), (208, 60, 36)
DUSK = ((0, (34, 20, 44)), (0.35, _PLUM), (0.7, (200, 78, 52)), (0.92, (250, 160, 56)))
_DUSK_IN_FEW = ((0, _PLUM), (0.74, _PLUM), (0.741, RED), (1, RED))


def _sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    sheet = Image.new("RGB", (FINE * width, FINE * height), NIGHT)
    return sheet, ImageDraw.Draw(sheet)


def baobab(pen: ImageDraw.ImageDraw, x: float, ground: float, height: float, ink: Colour | int) -> None:
    """A stout trunk, with branches that fork and fork again, under flat tufts of leaves."""
    dice = random.Random(4)

    def branch(x: float, y: float, lean: float, length: float, girth: float, forks: int) -> None:
        end = (x + length * math.sin(lean), y - length * math.cos(lean))
        pen.line((x, y, *end), ink, max(1, round(girth)))
        pen.ellipse((end[0] - girth / 2, end[1] - girth / 2, end[0] + girth / 2, end[1] + girth / 2), ink)
        for side in (-1, 1) if forks else ():
            branch(*end, 0.8 * lean + side * dice.uniform(0.35, 0.75), 0.66 * length, 0.58 * girth, forks - 1)
        if not forks:
            across, down = height * dice.uniform(0.06, 0.1), height * 0.025
            pen.ellipse((end[0] - across, end[1] - down, end[0] + across, end[1] + down), ink)

    trunk = ((0.19, 0), (0.135, 0.07), (0.125, 0.3), (0.1, 0.46), (0.11, 0.55))
    outline = [(side * half, up) for side in (-1, 1) for half, up in trunk[::-side]]
    pen.polygon([(x + half * height, ground - up * height) for half, up in outline], ink)
    for lean in (-1.15, -0.45, 0.3, 1.1):
        branch(x + 0.06 * height * lean, ground - 0.51 * height, lean, 0.22 * height, 0.075 * height, 2)


def _logo(width: int, height: int, room: float) -> Image.Image:
    """Return a fine mask of the game's name, in the left `room` of a picture."""
    size = round(min(0.52 * height, room * width / 3.6) * FINE)
    mask = Image.new("L", (FINE * width, FINE * height))
    middle = (FINE * width * (room / 2 + 0.03), FINE * height * 0.42)
    ImageDraw.Draw(mask).text(middle, "OWARE", 255, fonts.fira("ExtraBold", size), anchor="mm")
    return mask


def _title(look: Look) -> Image.Image:
    """A title as wide as the screen has the band under it. A narrower one has level ground, to meet the sky."""
    width, band = look.title_width or look.layout.width, _band(look)
    height, hills = (look.title_height, 0) if look.title_width else (look.title_height - band.height, 0.025)
    stops, colours = zip(*(DUSK if look.kind == FULL else _DUSK_IN_FEW))
    sky = np.stack([np.interp(np.linspace(0, 1, FINE * height), stops, shades) for shades in zip(*colours)], axis=-1)
    sheet = Image.fromarray(sky[:, None].astype("u1")).resize((FINE * width, FINE * height))
    pen, unit, tree_x = ImageDraw.Draw(sheet), FINE * height, FINE * width - 0.58 * FINE * height
    tree_x += 0.08 * unit if look.title_width else 0
    pen.ellipse((tree_x - 0.44 * unit, 0.24 * unit, tree_x + 0.4 * unit, 1.08 * unit), GOLD)
    ground = [(x, unit * (0.9 - hills * math.sin(2.2 * x / unit + 1))) for x in range(0, sheet.width + FINE, FINE)]
    pen.polygon([(0, unit), *ground, (sheet.width, unit)], NIGHT)
    baobab(pen, tree_x, 0.94 * unit, 0.84 * unit, NIGHT)
    for x, tall in ((0.1, 0.2), (0.19, 0.13), (0.52, 0.16)):
        baobab(pen, x * sheet.width, 0.92 * unit, tall * unit, NIGHT)
    name = _logo(width, height, 1 - (1.0 if look.title_width else 1.22) * height / width)
    shadow = name.filter(ImageFilter.GaussianBlur(FINE * look.layout.stroke * (look.kind == FULL)))
    sheet.paste(NIGHT, (0, FINE * look.layout.stroke), shadow)
    sheet.paste(CREAM, mask=name)
    title = Image.new("RGB", (width, look.title_height))
    title.paste(sheet.reduce(FINE))
    title.paste(band, (0, height))
    return title


def _band(look: Look) -> Image.Image:
    """A strip of kente cloth."""
    width, stroke = look.layout.width, look.layout.stroke
    band, block = Image.new("RGB", (width, 3 * stroke)), width // 12
    colours = (GOLD, GREEN, GOLD, _BRICK if look.kind == FULL else RED)
    for left, colour in zip(range((width % block) // 2 - block, width, block), cycle(colours)):
        band.paste(colour, (left, 0, left + block, band.height))
        if colour == GOLD:
            band.paste(NIGHT, (left + 2 * stroke, stroke, left + block - 2 * stroke, 2 * stroke))
    return band


def _confetti(look: Look, seed: int) -> Image.Image:
    height, dice = look.layout.banner, random.Random(seed)
    sheet, pen = _sheet(2 * height // 3, height)
    reach, colours = FINE * height / 10, dice.sample((GOLD, TEAL, RED, CREAM), 4)
    for at, colour in enumerate(colours):
        x, y = sheet.width * (0.27 + 0.46 * ((at + seed) % 2)), sheet.height * (0.2 + 0.21 * at)
        turn = dice.uniform(0, math.pi)
        dx, dy = reach * math.cos(turn), reach * math.sin(turn)
        pen.line((x - dx, y - dy, x + dx, y + dy), colour, round(reach))
    return sheet.reduce(FINE)


def _ends(width: int, height: int, edge: int) -> tuple[Image.Image, Image.Image]:
    sheet, pen = _sheet(3 * width, height)
    pen.rounded_rectangle((0, 0, sheet.width - 1, sheet.height - 1), FINE * width, BAR, GOLD, FINE * edge)
    left = sheet.reduce(FINE).crop((0, 0, width, height))
    return left, left.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def pictures(look: Look) -> dict[int, Image.Image]:
    layout, font = look.layout, look.lettering.text
    title = _title(look)
    key_height = font.above + 2 * font.below - layout.stroke % 2 * 2 + (look.kind != FULL) * 2
    return {
        **dict(enumerate(_ends(4 * layout.stroke, layout.bar, 1), style.BAR_ENDS)),
        **dict(enumerate(_ends(3 * layout.stroke, key_height, 0), style.KEY_ENDS)),
        style.CONFETTI: _confetti(look, 0),
        style.CONFETTI + 1: _confetti(look, 1),
        style.BAND: _band(look),
        style.TITLE_PICTURE: title,
        style.SKY: title.crop((0, 0, 1, title.height)).resize((_SKY, title.height)) if look.title_width else _NOTHING,
    }
