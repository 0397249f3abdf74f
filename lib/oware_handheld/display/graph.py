"""A bar for each move: upwards when South stood better, downwards when North did."""

import displayio
from bitmaptools import fill_region

from oware_handheld.display.colours import CLAY, GREEN, LIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.display.view import View


class Graph:
    def __init__(self, view: "View", lines: int, count: int, most: int) -> None:
        """It covers the body's first `lines`, and has `count` bars of up to `most` either way."""
        layout = view.layout
        self._count, self._most = count, most
        scale = 1 if layout.compact else 2  # coarser where it is large, to spare the heap
        self._middle = (lines * layout.line_pitch - 2) // (2 * scale)
        self._bitmap = displayio.Bitmap((layout.width - 4) // scale, 2 * self._middle + 1, 4)
        fill_region(self._bitmap, 0, self._middle, self._bitmap.width, self._middle + 1, LIGHT)
        self.picture = displayio.Group(scale=scale, x=2, y=layout.body_y)
        self.picture.append(displayio.TileGrid(self._bitmap, pixel_shader=view.paints))

    def add(self, at: int, value: int) -> None:
        width, middle = self._bitmap.width, self._middle
        left = at * width // self._count
        right = max(left + 1, (at + 1) * width // self._count)
        height = (abs(value) * middle + self._most // 2) // self._most
        top = middle - height if value > 0 else middle + 1
        if height:
            fill_region(self._bitmap, left, top, right, top + height, GREEN if value > 0 else CLAY)
