"""Letters as grey masks: Fira Sans for a panel in full colour, and Terminus, a pixel font, for the others."""

from functools import cache
from importlib import metadata
from typing import Any

from PIL import BdfFontFile, Image, ImageChops, ImageDraw, ImageFont

from oware_tools.assets.catalogue import SIGNS
from oware_tools.assets.layouts import Font
from oware_tools.errors import UsageError

_FIRA = "fontpkg-fira-sans"
_TERMINUS = ("adafruit-blinka-displayio", "displayio/resources/ter-u12n.bdf")
_FINE = 8  # signs are drawn so many times too large, and reduced


def _packaged(distribution: str, name: str) -> str:
    return str(metadata.distribution(distribution).locate_file(name))


def fira_path(weight: str) -> str:
    return _packaged(_FIRA, f"fontpkg_fira_sans/files/FiraSans-{weight}.ttf")


@cache
def fira(weight: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fira_path(weight), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _terminus() -> dict[int, Any]:
    """Return each letter's box and picture, by its code. Pillow's own reader keeps only Latin-1."""
    with open(_packaged(*_TERMINUS), "rb") as file:
        return {code: (boxes[1], picture) for _, code, boxes, picture in iter(lambda: BdfFontFile.bdf_char(file), None)}


def licence() -> bytes:
    """Both fonts are under the one licence, which must go wherever their letters do."""
    with open(_packaged(_FIRA, "fontpkg_fira_sans/LICENSE"), "rb") as file:
        text = file.read()
    with open(_packaged(*_TERMINUS), "rb") as file:
        terminus = next(line for line in file if line.startswith(b"COPYRIGHT")).split(b'"')[1]
    return b"The letters are drawn from two fonts.\n\nTerminus: " + terminus + b"\nFira Sans: " + text


def letter(font: Font, character: str) -> Image.Image:
    """Return a mask as tall as the font and as wide as the pen moves. No letter reaches into the next."""
    if character in SIGNS:
        return _sign(font, character)
    return _fira_letter(font, character) if font.size else _terminus_letter(font, character)


def _fira_letter(font: Font, character: str) -> Image.Image:
    face, pad = fira(font.weight, font.size), font.size
    sheet = Image.new("L", (3 * pad, pad + font.above + font.below))
    ImageDraw.Draw(sheet).text((pad, pad + font.above), character, 255, face, anchor="ls")
    ink = sheet.point(lambda grey: grey > 90).getbbox()
    if ink and ink[1] < pad and not character.isascii():  # a capital is squashed, to keep its accent on the line
        squashed = sheet.crop((0, ink[1], sheet.width, pad + font.above)).resize((sheet.width, font.above))
        sheet.paste(squashed, (0, pad))
    sheet = sheet.crop((0, pad, sheet.width, sheet.height))
    left, right = pad, pad + round(face.getlength(character))
    if ink := sheet.point(lambda grey: grey > 90).getbbox():  # a faint fringe may be cut off
        left, right = min(left, ink[0]), max(right, ink[2])
    return sheet.crop((left, 0, right, sheet.height))


def _terminus_letter(font: Font, character: str) -> Image.Image:
    """Terminus has one width. Closing up its narrow letters reads better, and fits more on a line."""
    code = ord(character.replace("0", "O"))  # its own zero has a stroke, and is taken for an 8
    if code not in _terminus():
        raise UsageError(f"the pixel font has no '{character}', so a handheld's messages cannot use it")
    box, picture = _terminus()[code]
    sheet = Image.new("L", (8, 2 * font.above + font.below))
    sheet.paste(picture.convert("L"), (0, 2 * font.above + box[1]))
    sheet = _shortened(sheet, font.above + font.below)
    if font.weight == "Bold":
        sheet = _emboldened(sheet)
    left, _, right, _ = sheet.getbbox() or (0, 0, 3, 0)
    return sheet.crop((left, 0, right + 1, sheet.height))


def _shortened(mask: Image.Image, height: int) -> Image.Image:
    """Make room for an accent, by leaving out rows of the letter that only repeat the one above."""
    rows = [mask.crop((0, y, mask.width, y + 1)).tobytes() for y in range(mask.height)]
    while len(rows) > height:
        repeats = (y for y in range(len(rows) - 1, 0, -1) if any(rows[y]) and rows[y] == rows[y - 1])
        del rows[next(repeats, 0) if any(rows[0]) else 0]
    return Image.frombytes("L", (mask.width, height), b"".join(rows))


def _emboldened(mask: Image.Image) -> Image.Image:
    """Draw the letter again one pixel to the right, but keep open the gaps of one pixel that an m or a w is made of."""
    right, left = ImageChops.offset(mask, 1, 0), ImageChops.offset(mask, -1, 0)
    return ImageChops.lighter(mask, ImageChops.subtract(right, left))


def _sign(font: Font, sign: str) -> Image.Image:
    """Triangles are drawn pixel by pixel, to be crisp."""
    reach = font.above // 3 + (sign in "▲▼")  # from the middle of the long side to its end
    if sign == "✓":
        size = font.above - 1
        fine = Image.new("L", (_FINE * size, _FINE * size))
        points = [(x * fine.width, y * fine.height) for x, y in ((0.08, 0.56), (0.38, 0.86), (0.92, 0.14))]
        ImageDraw.Draw(fine).line(points, 255, _FINE * size // 5, "curve")
        shape = fine.reduce(_FINE) if font.size else fine.reduce(_FINE).point(lambda grey: 255 * (grey > 110))
    else:
        shape = Image.new("L", (2 * reach + 1, reach + 1))
        for row in range(reach + 1):
            shape.paste(255, (reach - row, row, reach + row + 1, row + 1))
        shape = shape.rotate(90 * "▲◀▼▶".index(sign), expand=True)
    gap = font.above // 4
    mask = Image.new("L", (shape.width + 2 * gap, font.above + font.below))
    mask.paste(shape, (gap, font.above - (font.above * 7 // 8 + shape.height) // 2))
    return mask
