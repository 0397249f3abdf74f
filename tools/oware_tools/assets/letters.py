"""A file of letters: each font's measurements, and its pixels once for each face, already blended with its paper."""

import re
import string
import struct
import unicodedata
from collections import Counter

from PIL import Image

from oware_handheld.devices.panel_choice import FEW, MONO
from oware_handheld.display import style
from oware_handheld.display.art import FIRST_CODE, GLYPH_SIZE
from oware_handheld.model.names import ACCENTED
from oware_tools.assets import catalogue, fonts, packing
from oware_tools.assets.colours import BAR, BLACK, GOLD, INKS, NIGHT, PALETTES, RED, WHITE, Colour, pixels
from oware_tools.assets.layouts import Font, Lettering
from oware_tools.assets.shelves import shelf

# What code and players write, besides the catalogue. Any other letter shows as a question mark.
_TEXT = string.ascii_letters + string.digits + " ?/-+.'ƐƆɛɔ" + "".join(catalogue.SIGNS)
_NUMBERS = string.digits + "!"
_RECOLOURED = (style.DIM, style.GAIN, style.LOSS)
_SECTOR = 512
_IN_NAMES = "".join(letter for letter in string.ascii_uppercase if letter not in "JQVZ")  # those four are rare
_WRITTEN_OFTEN = _IN_NAMES + string.digits + "/◀▶"  # by code, in menus and prompts
_ON_EVERY_ROW = ("puzzles.grade", "puzzles.number")  # of a menu that scrolls
_LABEL = 16  # letters: a message this short is most likely a heading or a menu's row


def _messages(languages: list[str]) -> list[str]:
    catalogues = [catalogue.messages(False, language) for language in languages]
    catalogues += map(catalogue.short_forms, languages)
    return [form for messages in catalogues for forms in messages.values() for form in forms]


def _common(texts: list[str], share: float) -> str:
    """Return the letters that each make up that share of the texts, or more."""
    counts = Counter(re.sub(r"{\w+}", "", "".join(texts)))
    return "".join(letter for letter, count in counts.items() if count >= share * counts.total())


def _faces(lettering: Lettering, languages: list[str]) -> list[tuple[Font, str, Colour, Colour]]:
    """Return each face's font, letters, ink and paper, in the order of `style`."""
    text = "".join(sorted(set(_TEXT).union(*_messages(languages)) - set("\n\t{}_")))
    faces = {face: (lettering.text, text, ink, NIGHT) for face, ink in INKS.items()}
    faces[style.CHOSEN] = (lettering.text, text, INKS[style.PLAIN], BAR)
    if lettering.kind == FEW:  # its panel changes the ink as it draws
        faces |= dict.fromkeys(_RECOLOURED, faces[style.PLAIN])
    if not lettering.tinted:
        faces[style.GAIN] = faces[style.LOSS] = faces[style.PLAIN]
    faces[style.HEADING] = (lettering.heading, text, GOLD, NIGHT)
    faces |= {style.SCORE + side: (lettering.score, _NUMBERS, ink, NIGHT) for side, ink in enumerate((GOLD, RED))}
    faces |= {style.COUNT + face: (lettering.count, _NUMBERS, ink, NIGHT) for face, ink in INKS.items()}
    if lettering.kind == MONO:
        for face, (font, letters, _, _) in faces.items():
            inverse = face in (style.CHOSEN, style.COUNT + style.CHOSEN)
            faces[face] = (font, letters, BLACK, WHITE) if inverse else (font, letters, WHITE, BLACK)
    return [faces[face] for face in range(len(faces))]


def _padded(drawn: bytes, step: int) -> bytes:
    return drawn + bytes(-len(drawn) % step)


def _seldom_drawn(face: int, letters: str, languages: list[str]) -> str:
    """Return the letters that are worth packing in a face."""
    if face >= style.SCORE:  # most counts are plain, or else 0
        return "" if face == style.COUNT else letters.replace("0", "")
    messages = _messages(languages)
    labels = [text for text in messages if len(text) <= _LABEL]
    if face == style.HEADING:
        often = _common(labels, 0.035)
    else:
        rows = [catalogue.messages(False, language)[name][0] for language in languages for name in _ON_EVERY_ROW]
        often = _common(messages, 0.003) + _common(labels, 0.005) + _common(rows, 0) + _WRITTEN_OFTEN
    return "".join(letter for letter in letters if letter not in often)


def _draw(
    font: Font, letters: str, seldom: str, colours: list[tuple[Colour, Colour]], lettering: Lettering
) -> tuple[bytes, list[bytes]]:
    """Return a font's measurements as `Art` reads them, and its pixels in each ink and paper.

    One table serves them all, so a packed letter takes the same room in each.
    """
    glyphs, faces, steps = {}, [b""] * len(colours), lettering.greys - 1
    for character in letters:
        mask = fonts.letter(font, character)
        left, top, right, bottom = box = mask.point(lambda grey: grey > lettering.faint).getbbox() or (0, 0, 0, 0)
        inked = mask.crop(box).point(lambda grey: round(round(grey * steps / 255) * 255 / steps))
        plain = [_blended(inked, ink, paper, lettering.kind) for ink, paper in colours]
        small = [packing.deflated(letter) for letter in plain]
        packed = character in seldom and max(map(len, small)) < len(plain[0])
        size = max(map(len, small if packed else plain))
        at = len(faces[0]) + len(packing.gap(len(faces[0]), packed))
        if lettering.spaced and font == lettering.text and at % _SECTOR + size > _SECTOR:
            at += -at % _SECTOR + packed
        glyph = struct.pack("<H5B", at, right - left, bottom - top, 128 + font.above - top, mask.width, left)
        glyphs[catalogue.encode(character)[0]] = glyph
        faces = [
            face.ljust(at, b"\0") + letter.ljust(size, b"\0") for face, letter in zip(faces, small if packed else plain)
        ]
    missing = glyphs.get(ord("?"), bytes(GLYPH_SIZE))
    for accented in ACCENTED.decode() * any(missing):  # a name from elsewhere may have one, and shows without it
        glyphs.setdefault(
            catalogue.encode(accented)[0], glyphs.get(ord(unicodedata.normalize("NFD", accented)[0]), b"")
        )
    last = max(*glyphs, ord("~")) if any(missing) else max(glyphs)
    return b"".join(glyphs.get(code, missing) for code in range(FIRST_CODE, last + 1)), faces


def _blended(mask: Image.Image, ink: Colour, paper: Colour, kind: str) -> bytes:
    picture = Image.new("RGB", mask.size, paper)
    picture.paste(ink, mask=mask)
    return pixels(picture, kind) if mask.width else b""


def build(lettering: Lettering, languages: list[str], packed: bool) -> bytes:
    wanted = _faces(lettering, languages)
    cuts = [
        (font, letters, _seldom_drawn(face, letters, languages) if packed else "")
        for face, (font, letters, _, _) in enumerate(wanted)
    ]
    tables: list[bytes] = []
    faces, drawn, step = {}, b"", _SECTOR if lettering.spaced else 1
    for font, letters, seldom in dict.fromkeys(cuts):
        alike = [face for face, cut in enumerate(cuts) if cut == (font, letters, seldom)]
        table, inked = _draw(font, letters, seldom, [wanted[face][2:] for face in alike], lettering)
        if table not in tables:
            tables.append(table)
        for face, its_pixels in zip(alike, inked):
            if its_pixels not in drawn:  # in one bit, or untinted, several faces are the same
                drawn += _padded(its_pixels, step)
            faces[face] = (tables.index(table), font.above, font.below, drawn.index(its_pixels))
    numbers, above, below, starts = zip(*(faces[face] for face in sorted(faces)))
    records = {"fonts": bytes(numbers), "above": bytes(above), "below": bytes(below)}
    wanted_accents = "ƐƆ" + "".join(catalogue.messages(False, language)[catalogue.ACCENTS][0] for language in languages)
    records["accents"] = catalogue.encode("".join(letter for letter in ACCENTED.decode() if letter in wanted_accents))
    recoloured = (style.PLAIN, *_RECOLOURED) * (lettering.kind == FEW)
    records["tints"] = bytes(PALETTES[FEW].index(INKS[face]) if face in recoloured else 0 for face in sorted(faces))
    records["starts"] = struct.pack(f"<{len(starts)}I", *starts)
    return shelf(records | {f"font {at}": table for at, table in enumerate(tables)} | {"pixels": drawn}, step)
