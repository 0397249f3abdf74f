"""The pictures and letters for one screen. Only their measurements are in the heap: a panel reads the pixels."""

from micropython import const

if False:  # for the type checker alone
    from array import array
    from typing import Any

    from oware_handheld.display.layout import Layout

# A font is a run of these for each code from FIRST_CODE: where its pixels start (two bytes, the low one first), its
# width, its height, how far its top is above the baseline plus 128, how far it moves the pen, and how far right of the
# pen it begins.
FIRST_CODE = const(27)
GLYPH_SIZE = const(7)
FIRST_GLYPH = const(FIRST_CODE * GLYPH_SIZE)
_FIRST_ADVANCE = const(FIRST_GLYPH - 5)

# For a small drive, a picture or a letter may be packed with deflate. Its pixels then start at an odd place.
# A picture is packed in pieces, each after its length (two bytes, the low one first).
PACKED = const(1)
RAW_DEFLATE = const(-11)  # zlib's `wbits`: no header, and a window that holds a piece
MOST_IN_A_PIECE = const(800)  # pixels. Unpacking needs that much heap in one block


class Art:
    """`asset_files.open_art` fills one in."""

    mark = b""  # the letter by which a catalogue knows this screen
    accents: bytes  # the capitals beyond A to Z that names can be given
    layout: "Layout"
    colours: "array"  # each as a pixel
    house_spots: bytes  # where each seed lies, as x and y
    bowl_spots: bytes
    pictures: "array"  # for each: where its pixels start in `picture_file`, its width and its height
    picture_file: "Any"
    # For each face: its font, how far that reaches above and below the baseline, and where its pixels start.
    fonts: list[bytes]
    above: bytes
    below: bytes
    starts: "array"
    tints: bytes  # in sixteen colours, a face that has one shares PLAIN's pixels, and has this in place of its ink
    letter_file: "Any"

    def picture(self, number: int) -> tuple[int, int, int]:
        pictures = self.pictures
        return pictures[3 * number], pictures[3 * number + 1], pictures[3 * number + 2]

    def width(self, text: bytes, face: int) -> int:
        font, width = self.fonts[face], 0
        for code in text:
            width += font[code * GLYPH_SIZE - _FIRST_ADVANCE]
        return width
