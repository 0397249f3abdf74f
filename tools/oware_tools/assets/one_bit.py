"""The pictures for a one-bit screen, pixel by pixel. A house is too small for seeds there, and holds its count.

Shape says what colour says elsewhere. A plain house is a cup. The one under the cursor is solid, the one where the
last seed would land has a thin ring, a gain has a thick one, and a loss has a cross.
"""

from PIL import Image, ImageDraw

from oware_handheld.display import style
from oware_handheld.display.layout import Layout
from oware_tools.assets import fonts, scenery
from oware_tools.assets.colours import BLACK, WHITE
from oware_tools.assets.layouts import Look

_SPARK = ("..#..", "..#..", "##.##", "..#..", "..#..")


def _sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    sheet = Image.new("RGB", (width, height))
    return sheet, ImageDraw.Draw(sheet)


def _drawn(rows: tuple[str, ...]) -> Image.Image:
    """A # is white, an o is black, and a dot is see-through."""
    picture = Image.new("RGBA", (len(rows[0]), len(rows)))
    picture.putdata([{"#": (*WHITE, 255), "o": (*BLACK, 255), ".": (*BLACK, 0)}[dot] for dot in "".join(rows)])
    return picture


def _house(layout: Layout, face: int) -> Image.Image:
    sheet, pen = _sheet(layout.tile_width, layout.tile_height)
    right, bottom = layout.tile_width - 2, layout.tile_height - 2
    if face in (style.PLAIN, style.LOSS):
        pen.line((2, bottom - 1, 3, bottom, right - 3, bottom, right - 2, bottom - 1), WHITE)
    else:
        pen.rounded_rectangle((0, 0, right, bottom), 4, None if face == style.DIM else WHITE, WHITE)
    if face == style.GAIN:
        pen.rounded_rectangle((3, 1, right - 3, bottom - 1), 1, BLACK)
    if face == style.LOSS:
        left = (right - 7) // 2
        for x in (left, left + 1):
            pen.line((x, 2, x + 6, 8), WHITE)
            pen.line((x, 8, x + 6, 2), WHITE)
    return sheet


def _bowl_ends(layout: Layout) -> dict[int, Image.Image]:
    """A bowl is open, and only in the bottom row. Above it is room for its heap."""
    blank, _ = _sheet(layout.tile_width, layout.tile_height)
    left, pen = _sheet(layout.tile_width, layout.tile_height)
    pen.rounded_rectangle((layout.margin, -9, layout.margin + 11, layout.tile_height - 2), 3, None, WHITE)
    return dict(enumerate((blank, blank, left, left.transpose(Image.Transpose.FLIP_LEFT_RIGHT)), style.BOWL_ENDS))


def _ends(width: int, height: int) -> tuple[Image.Image, Image.Image]:
    left = Image.new("RGB", (width, height), WHITE)
    for y in (0, height - 1):
        left.putpixel((0, y), BLACK)
    return left, left.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def _confetti(height: int, top: int) -> Image.Image:
    sheet, pen = _sheet(9, height)
    sheet.paste(_drawn(_SPARK), (2, top))
    pen.point((4, (top + 8) % height), WHITE)
    return sheet


def _band(width: int) -> Image.Image:
    sheet, pen = _sheet(width, 1)
    pen.point([(x, 0) for x in range(2, width - 2, 2)], WHITE)
    return sheet


def _title(look: Look) -> Image.Image:
    width, height, fine = look.layout.width, look.title_height, scenery.FINE
    sheet = Image.new("L", (fine * width, fine * height))
    pen, x, unit = ImageDraw.Draw(sheet), fine * (width - 20.5), fine * height
    pen.ellipse((x - 0.66 * unit, fine, x + 0.66 * unit, 1.32 * unit + fine), 255)
    scenery.baobab(pen, x, unit, 0.8 * unit, 0)
    title = sheet.reduce(fine).point(lambda grey: 255 * (grey > 150)).convert("RGB")
    pen = ImageDraw.Draw(title)
    pen.line((2, height - 1, width - 3, height - 1), WHITE)
    pen.fontmode = "1"
    pen.text((4, height - 6), "OWARE", WHITE, fonts.fira("ExtraBold", (width - 42) // 4 + 1), anchor="ls")
    return title


def pictures(look: Look) -> dict[int, Image.Image]:
    layout = look.layout
    return {
        **{style.HOUSE + face: _house(layout, face) for face in range(style.HEADING)},
        **_bowl_ends(layout),
        **dict.fromkeys((style.RIMS, style.RIMS + 1, style.BAR_ENDS, style.BAR_ENDS + 1), Image.new("RGB", (0, 0))),
        **dict(enumerate(_ends(2, 10), style.KEY_ENDS)),
        style.CONFETTI: _confetti(layout.banner, 1),
        style.CONFETTI + 1: _confetti(layout.banner, 5),
        style.BAND: _band(layout.width),
        style.TITLE_PICTURE: _title(look),
        style.SKY: Image.new("RGB", (0, 0)),
    }


def seeds() -> list[Image.Image]:
    """Return three for the bowls, and one that flies."""
    return [_drawn(("....", ".##.", ".##.", "...."))] * 3 + [_drawn(("o##o", "####", "####", "o##o"))]


def bowl_spots(layout: Layout) -> bytes:
    """Three to a row, from the bottom."""
    bottom = 2 * layout.tile_height - 6
    return bytes(axis for seed in range(21) for axis in (layout.margin + 1 + seed % 3 * 3, bottom - seed // 3 * 3))
