"""The screen's controller, an ST7735. It keeps pixels only: rotation, scrolling and the backlight are ignored."""

import struct
import zlib
from collections.abc import Callable

WIDTH, HEIGHT = 160, 128

_COLUMNS, _ROWS, _PIXELS = 42, 43, 44


class Screen:
    """Set a window of columns and rows, then fill it with 16-bit pixels, high byte first."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.pixels = bytearray(2 * WIDTH * HEIGHT)
        self.picture = zlib.crc32(self.pixels)  # a picture goes by its checksum
        self._now = now
        self._bounds = {_COLUMNS: bytearray(4), _ROWS: bytearray(4)}
        self._command = self._written = 0
        self.watch()

    def watch(self) -> None:
        """Start afresh to note when a pixel first comes, and when each picture is first complete."""
        self.first_pixel_ms: float | None = None
        self.shown = {self.picture: self._now()}

    def command(self, command: int) -> None:
        self._command, self._written = command, 0

    def data(self, data: bytes | bytearray) -> None:
        if self._command in self._bounds:
            self._bounds[self._command][self._written : self._written + len(data)] = data
            self._written += len(data)
        elif self._command == _PIXELS:
            self._paint(data)
            self.picture = zlib.crc32(self.pixels)
            self.shown.setdefault(self.picture, self._now())
            if self.first_pixel_ms is None:
                self.first_pixel_ms = self._now()

    def _paint(self, data: bytes | bytearray) -> None:
        left, right = struct.unpack_from(">HH", self._bounds[_COLUMNS])
        top, bottom = struct.unpack_from(">HH", self._bounds[_ROWS])
        if not (left <= right < WIDTH and top <= bottom):
            return
        row_bytes, done = 2 * (right - left + 1), 0
        while done < len(data):
            row, along = divmod(self._written + done, row_bytes)
            piece, y = data[done : done + row_bytes - along], top + row % (bottom - top + 1)
            if y < HEIGHT:
                at = 2 * (y * WIDTH + left) + along
                self.pixels[at : at + len(piece)] = piece
            done += len(piece)
        self._written += done
