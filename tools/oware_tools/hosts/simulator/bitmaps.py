"""Two things that a board's firmware has and Blinka lacks."""

from array import array
from collections.abc import Sequence
from typing import Any

import bitmaptools
import displayio

_BlinkaBitmap = displayio.Bitmap


class _FullColourBitmap(array):
    """Sixteen bits a pixel, and a buffer that a file can be read into. Blinka's Bitmap is not a buffer."""

    width: int
    height: int

    def __new__(cls, width: int, height: int) -> "_FullColourBitmap":
        bitmap: Any = super().__new__(cls, "H", bytes(2 * width * height))
        bitmap.width, bitmap.height = width, height
        return bitmap

    def __getitem__(self, where: Any) -> Any:
        return super().__getitem__(where[1] * self.width + where[0] if isinstance(where, tuple) else where)

    def fill(self, value: int) -> None:
        self[:] = array("H", [value]) * len(self)


def _bitmap(width: int, height: int, value_count: int) -> object:
    return _FullColourBitmap(width, height) if value_count > 256 else _BlinkaBitmap(width, height, value_count)


def _arrayblit(bitmap: Any, data: Sequence[int], x1: int = 0, y1: int = 0, x2: int = 0, y2: int = 0) -> None:
    """Blinka's `arrayblit` indexes `data` from the bitmap's corner, and not from the area's."""
    width, height = (x2 or bitmap.width) - x1, (y2 or bitmap.height) - y1
    for at in range(width * height):
        bitmap[(y1 + at // width) * bitmap.width + x1 + at % width] = data[at]


def mend() -> None:
    """Import the game's panels, with these in place of Blinka's."""
    bitmaptools.arrayblit = _arrayblit
    displayio.Bitmap = _bitmap
    from oware_handheld.devices import bus_panel, canvas_panel  # noqa: F401  (they keep what they import)

    displayio.Bitmap = _BlinkaBitmap  # which Blinka's own code tests for
