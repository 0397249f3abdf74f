"""Lines of text at a byte a character.

A Label costs about 100 bytes a character and rebuilds them all at every change, so only the logo is
made as one. Other lines are tiles of the same font, and redraw just the characters that changed.
"""

import displayio

from oware_handheld.display.layout import CHAR_HEIGHT, CHAR_WIDTH

# The firmware's font is plain ASCII, so four control codes stand for arrowheads.
POINT_RIGHT, POINT_LEFT, POINT_UP, POINT_DOWN = "\x1c", "\x1d", "\x1e", "\x1f"
FIRST_CODE = 0x1C
SPACE = 0x20 - FIRST_CODE


class Line:
    def __init__(self, sheet: displayio.Bitmap, inks: list, columns: int, x: int, y: int) -> None:
        self.text = b""
        self._inks = inks
        self.grid = displayio.TileGrid(
            sheet, pixel_shader=inks[0], width=columns, height=1,
            tile_width=CHAR_WIDTH, tile_height=CHAR_HEIGHT, default_tile=SPACE, x=x, y=y,
        )  # fmt: skip

    def write(self, text: str | bytes, ink: int = 0) -> None:
        """Show `text`, which may be bytes since a board is slow to make strings. What follows a tab goes right."""
        grid = self.grid
        text = text.encode() if isinstance(text, str) else text
        if b"\t" in text:
            text = text.replace(b"\t", b" " * max(1, grid.width + 1 - len(text)))
        if text and grid.pixel_shader is not self._inks[ink]:
            grid.pixel_shader = self._inks[ink]
        if text == self.text:
            return
        length = min(grid.width, max(len(text), len(self.text)))
        old, new = self.text + b" " * length, text + b" " * length
        self.text = text
        for column in range(length):
            if old[column] != new[column]:
                grid[column] = new[column] - FIRST_CODE

    def centre(self, text: str, ink: int = 0) -> None:
        self.write(text and b" " * ((self.grid.width - len(text)) // 2) + text.encode(), ink)
