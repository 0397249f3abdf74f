"""Full colour, sent straight down the display's bus. displayio would take ten times as long over a screen."""

from displayio import Bitmap
from micropython import const

from oware_handheld.devices.panel import Panel
from oware_handheld.display.art import FIRST_GLYPH, GLYPH_SIZE, PACKED

if False:  # for the type checker alone
    from array import array
    from typing import Any

    from busdisplay import BusDisplay

    from oware_handheld.devices.panel import Seeds
    from oware_handheld.display.art import Art

# The controller's commands. A range is its first and last index, and a pixel is RGB565. All go high byte first.
_COLUMNS = const(42)
_ROWS = const(43)
_PIXELS = const(44)

_ROOM_TO_UNPACK = const(1280)


class BusPanel(Panel):
    """For a display with no offset and no rotation, which Python cannot ask about. So only known boards have one."""

    _held_back: bytearray | None = None

    def __init__(self, display: "BusDisplay", art: "Art", seeds: "array") -> None:
        self._tile: Any = Bitmap(art.layout.tile_width, art.layout.tile_height, 65536)
        super().__init__(display, art, memoryview(self._tile), seeds, 65536)
        self._send = display.bus.send
        self._range = bytearray(4)

    def fill(self, colour: int, x: int, y: int, width: int, height: int) -> None:
        if not width or not height:
            return
        self._tile.fill(self._art.colours[colour])
        self._select(_COLUMNS, x, x + width - 1)
        rows, end = len(self._buffer) // width, y + height
        pixels = self._buffer[: rows * width]
        while y + rows < end:
            self._select(_ROWS, y, y + rows - 1)
            self._send(_PIXELS, pixels)
            y += rows
        self._select(_ROWS, y, end - 1)
        self._send(_PIXELS, pixels[: (end - y) * width])

    def tile(self, number: int, x: int, y: int, seeds: "Seeds") -> None:
        at, width, height = self._art.picture(number)
        self._art.picture_file.seek(at)
        self._art.picture_file.readinto(self._buffer)
        self._stamp(self._tile, 0, 0, seeds)
        self._put(self._buffer, x, y, width, height)

    def text(self, text: bytes, face: int, x: int, y: int) -> int:
        font, face_at = self._art.fonts[face], self._art.starts[face]
        seek, read = self._art.letter_file.seek, self._art.letter_file.readinto
        buffer, span, send, last_rise, last_height = self._buffer, self._range, self._send, 0, 0
        for code in text:
            glyph = code * GLYPH_SIZE - FIRST_GLYPH
            width = font[glyph + 2]
            if width:
                at, height, rise = font[glyph] | font[glyph + 1] << 8, font[glyph + 3], font[glyph + 4]
                pixels = buffer[: width * height]
                seek(face_at + at)
                read(pixels)
                left = x + font[glyph + 6]
                right = left + width - 1
                span[0], span[1] = left >> 8, left & 255  # as `_select` would, but a call for each letter is slow
                span[2], span[3] = right >> 8, right & 255
                send(_COLUMNS, span)
                if rise != last_rise or height != last_height:  # the last letter's rows often serve again
                    last_rise, last_height, top = rise, height, y + 128 - rise
                    bottom = top + height - 1
                    span[0], span[1] = top >> 8, top & 255
                    span[2], span[3] = bottom >> 8, bottom & 255
                    send(_ROWS, span)
                send(_PIXELS, self._unpack(pixels) if at & PACKED else pixels)
            x += font[glyph + 5]
        return x

    def _put(self, pixels: memoryview, x: int, y: int, width: int, height: int) -> None:
        self._select(_COLUMNS, x, x + width - 1)
        self._select(_ROWS, y, y + height - 1)
        self._send(_PIXELS, pixels)

    def _select(self, command: int, first: int, last: int) -> None:
        span = self._range  # filled by hand, which takes a board less time than struct does
        span[0], span[1] = first >> 8, first & 255
        span[2], span[3] = last >> 8, last & 255
        self._send(command, span)

    def _unpack(self, pixels: memoryview) -> "Any":
        """Unpacking needs a larger piece than a broken-up heap may have, so one is held back for that."""
        try:
            unpacked = super()._unpack(pixels)
        except MemoryError:
            self._held_back = None
            unpacked = super()._unpack(pixels)
        try:
            self._held_back = self._held_back or bytearray(_ROOM_TO_UNPACK)
        except MemoryError:
            pass
        return unpacked
