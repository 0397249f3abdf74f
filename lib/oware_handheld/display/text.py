"""Lines of text at a byte a character.

A Label costs about 100 bytes a character and rebuilds them all at every change, so only the heading
is one. The other lines are tiles of the same font, and redraw just the characters that changed.
"""

import bitmaptools
import displayio
import terminalio

from oware_handheld.display.layout import CHAR_HEIGHT, CHAR_WIDTH

# The firmware's font is plain ASCII, so four control codes stand for arrowheads.
POINT_RIGHT, POINT_LEFT, POINT_UP, POINT_DOWN = "\x1c", "\x1d", "\x1e", "\x1f"
FIRST_CODE = 0x1C
_SPACE = 0x20 - FIRST_CODE


def letter_sheet() -> displayio.Bitmap:
    """Copy the font into one sheet, less the two nearly blank rows on top of each letter."""
    sheet = displayio.Bitmap((127 - FIRST_CODE) * CHAR_WIDTH, CHAR_HEIGHT, 2)
    for code in range(33, 127):
        glyph = terminalio.FONT.get_glyph(code)
        row, column = divmod(glyph.tile_index, glyph.bitmap.width // glyph.width)
        left, bottom = column * glyph.width, (row + 1) * glyph.height
        bitmaptools.blit(
            sheet, glyph.bitmap, (code - FIRST_CODE) * CHAR_WIDTH, 0,
            x1=left, y1=bottom - CHAR_HEIGHT, x2=left + CHAR_WIDTH, y2=bottom,
        )  # fmt: skip
    for step in range(4):
        bitmaptools.fill_region(sheet, step, 1 + step, step + 1, 8 - step, 1)
        bitmaptools.fill_region(sheet, 10 - step, 1 + step, 11 - step, 8 - step, 1)
    for step in range(3):
        bitmaptools.fill_region(sheet, 12 + step, 5 - step, 17 - step, 6 - step, 1)
        bitmaptools.fill_region(sheet, 18 + step, 3 + step, 23 - step, 4 + step, 1)
    return sheet


class Line:
    def __init__(self, sheet: displayio.Bitmap, inks: list, columns: int, x: int, y: int) -> None:
        self.text = ""
        self._inks = inks
        self.grid = displayio.TileGrid(
            sheet, pixel_shader=inks[0], width=columns, height=1,
            tile_width=CHAR_WIDTH, tile_height=CHAR_HEIGHT, default_tile=_SPACE, x=x, y=y,
        )  # fmt: skip

    def write(self, text: str, ink: int = 0) -> None:
        """Show `text`. What follows a tab goes to the right edge."""
        grid = self.grid
        if "\t" in text:
            text = text.replace("\t", " " * max(1, grid.width + 1 - len(text)))
        if text and grid.pixel_shader is not self._inks[ink]:
            grid.pixel_shader = self._inks[ink]
        if text == self.text:
            return
        length = min(grid.width, max(len(text), len(self.text)))
        old, new = (self.text + " " * length).encode(), (text + " " * length).encode()
        self.text = text
        for column in range(length):
            if old[column] != new[column]:
                grid[column] = new[column] - FIRST_CODE

    def centre(self, text: str, ink: int = 0) -> None:
        self.write(text and " " * ((self.grid.width - len(text)) // 2) + text, ink)
