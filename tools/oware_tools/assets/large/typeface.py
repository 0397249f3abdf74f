"""Fira Sans, cut down to a few alphabets and given its five signs. With no kerning, a width is a plain sum."""

import io
from functools import cache

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from oware_tools.assets import catalogue, fonts
from oware_tools.languages import LANGUAGES

WEIGHTS = {"medium": "Medium", "bold": "Bold"}
# Latin with Twi's, Ewe's and Yoruba's letters, Greek and Cyrillic: for names and comments, besides the game's words.
_RANGES = ((0, 0x17F), (0x1EB8, 0x1ECD), (0x386, 0x3CE), (0x400, 0x45F), (0x2013, 0x2026))
_IN_RANGES = "".join(chr(code) for first, last in _RANGES for code in range(first, last + 1)) + "ƐɛƆɔƉɖƑƒƔɣƲʋṢṣȘșȚț€"

SIGN_CODES = {code.decode(): sign for sign, code in catalogue.SIGNS.items()}
_SIGNS = {  # each one's width and outline, in thousandths of an em
    "◀": (900, ((620, 40), (180, 330), (620, 620))),
    "▶": (900, ((280, 40), (280, 620), (720, 330))),
    "▲": (800, ((110, 110), (400, 560), (690, 110))),
    "▼": (800, ((110, 560), (690, 560), (400, 110))),
    "✓": (900, ((110, 330), (200, 420), (360, 250), (720, 690), (820, 610), (370, 50))),
}


@cache
def letters() -> list[str]:
    """Return ASCII, and then those others that Fira Sans has."""
    used = [text for code in LANGUAGES for texts in catalogue.messages(True, code).values() for text in texts]
    has = TTFont(fonts.fira_path("Medium")).getBestCmap()
    wanted = dict.fromkeys([*_IN_RANGES, *sorted({*"".join(used)}), *_SIGNS])
    return [letter for letter in wanted if letter.isascii() or letter in _SIGNS or ord(letter) in has]


def build(weight: str) -> tuple[bytes, list[int]]:
    """Return the font, and the width of each of `letters`. A sign's code in `style` has its width too."""
    fira = TTFont(fonts.fira_path(WEIGHTS[weight]))
    names, outlines = fira.getBestCmap(), fira.getGlyphSet()
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}
    codes = {ord(letter): f"u{ord(letter):04X}" for letter in letters() if letter in _SIGNS or ord(letter) in names}
    for code, name in codes.items():
        pen = TTGlyphPen(None)
        if chr(code) in _SIGNS:
            width, (first, *corners) = _SIGNS[chr(code)]
            pen.moveTo(first)
            for corner in corners:
                pen.lineTo(corner)
            pen.closePath()
            metrics[name] = width, min(x for x, _ in (first, *corners))
        else:
            drawing = DecomposingRecordingPen(outlines)
            outlines[names[code]].draw(drawing)
            drawing.replay(pen)
            metrics[name] = fira["hmtx"][names[code]]
        glyphs[name] = pen.glyph()
    builder = FontBuilder(fira["head"].unitsPerEm)
    builder.updateHead(created=fira["head"].created, modified=fira["head"].modified)  # so that a build repeats
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(codes)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=950, descent=-250)
    builder.setupNameTable({"familyName": "Oware", "styleName": weight, "copyright": fira["name"].getDebugName(0)})
    builder.setupOS2(usWinAscent=950, usWinDescent=250)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    drawn = [SIGN_CODES.get(letter, letter) for letter in letters()]
    return file.getvalue(), [metrics[codes.get(ord(letter), ".notdef")][0] for letter in drawn]
