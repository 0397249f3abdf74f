"""A file of letters: each font's measurements, and its pixels once for each face, already blended with its paper."""

import string
import struct

from PIL import Image

from oware_handheld.devices.panel_choice import MONO
from oware_handheld.display import style
from oware_handheld.display.art import FIRST_CODE, GLYPH_SIZE
from oware_tools.assets import catalogue, fonts
from oware_tools.assets.colours import BAR, BLACK, GOLD, INKS, NIGHT, RED, WHITE, Colour, pixels
from oware_tools.assets.layouts import Font, Lettering
from oware_tools.assets.shelves import shelf

# What code and players write, besides the catalogue. Any other letter shows as a question mark.
_TEXT = string.ascii_letters + string.digits + " ?/-+." + "".join(catalogue.SIGNS)
_NUMBERS = string.digits + "!"
_SECTOR = 512
_FAINT = 32  # of 255: an edge with no more ink than this is not worth its room


def _faces(lettering: Lettering, languages: list[str]) -> list[tuple[Font, str, Colour, Colour]]:
    """Return each face's font, letters, ink and paper, in the order of `style`."""
    catalogues = [catalogue.messages(False, language) for language in languages]
    text = _TEXT + "".join(form for messages in catalogues for forms in messages.values() for form in forms)
    text = "".join(sorted(set(text) - set("\n\t{}_")))
    faces = {face: (lettering.text, text, ink, NIGHT) for face, ink in INKS.items()}
    faces[style.CHOSEN] = (lettering.text, text, INKS[style.PLAIN], BAR)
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


def _face(font: Font, letters: str, ink: Colour, paper: Colour, lettering: Lettering) -> tuple[bytes, bytes]:
    """Return a font's measurements as `Art` reads them, and its pixels."""
    glyphs, drawn = {}, b""
    for character in letters:
        mask = fonts.letter(font, character)
        left, top, right, bottom = mask.point(lambda grey: grey > _FAINT).getbbox() or (0, 0, 0, 0)
        picture = Image.new("RGB", mask.size, paper)
        picture.paste(ink, mask=mask)
        letter = pixels(picture.crop((left, top, right, bottom)), lettering.kind) if right else b""
        if lettering.spaced and font == lettering.text and len(drawn) % _SECTOR + len(letter) > _SECTOR:
            drawn = _padded(drawn, _SECTOR)
        glyph = struct.pack("<H5B", len(drawn), right - left, bottom - top, 128 + font.above - top, mask.width, left)
        glyphs[catalogue.encode(character)[0]] = glyph
        drawn += letter
    missing = glyphs.get(ord("?"), bytes(GLYPH_SIZE))
    last = max(*glyphs, ord("~")) if any(missing) else max(glyphs)
    return b"".join(glyphs.get(code, missing) for code in range(FIRST_CODE, last + 1)), drawn


def build(lettering: Lettering, languages: list[str]) -> bytes:
    tables: list[bytes] = []
    faces, drawn, step = [], b"", _SECTOR if lettering.spaced else 1
    for font, letters, ink, paper in _faces(lettering, languages):
        table, face = _face(font, letters, ink, paper, lettering)
        if table not in tables:
            tables.append(table)
        if face not in drawn:  # in one bit, or untinted, several faces are the same
            drawn += _padded(face, step)
        faces.append((tables.index(table), font.above, font.below, drawn.index(face)))
    numbers, above, below, starts = zip(*faces)
    records = {"fonts": bytes(numbers), "above": bytes(above), "below": bytes(below)}
    records["starts"] = struct.pack(f"<{len(starts)}I", *starts)
    return shelf(records | {f"font {at}": table for at, table in enumerate(tables)} | {"pixels": drawn}, step)
