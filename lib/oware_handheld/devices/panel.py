"""The drawing interface: `fill`, `picture`, `tile`, `text`, `show` and `light`. Screens know no more of a display.

Pixels come from flash a bufferful at a time, in the form that the panel wants. `BusPanel` and `CanvasPanel` differ
in where they put them. Each has its own loop over a text's letters, since a shared loop is slower on a board.
"""

from zlib import decompress

from bitmaptools import arrayblit, blit
from displayio import Bitmap

from oware_handheld.display.art import MOST_IN_A_PIECE, PACKED, RAW_DEFLATE
from oware_handheld.display.style import RIMS

if False:  # for the type checker alone
    from typing import Any

    from busdisplay import BusDisplay

    from oware_handheld.display.art import Art

    Seeds = list[tuple[int, int, int]]  # which of the four seed pictures, and its x and y on the tile


class Panel:
    def __init__(self, display: "BusDisplay", art: "Art", buffer: memoryview, seeds: "Any", values: int) -> None:
        """`buffer` holds a tile, `seeds` has the four seeds' pixels, and `values` is how many a pixel can take."""
        self._display = display
        self._art = art
        self._buffer = buffer
        self._depth = 2 if values > 256 else 1  # the bytes in a pixel
        size = art.layout.seed_size
        self._seeds = [Bitmap(size, size, values) for _ in range(4)]
        for kind, seed in enumerate(self._seeds):
            arrayblit(seed, seeds[kind * size * size :])

    if False:  # what each kind of panel has, for the type checker alone

        def fill(self, colour: int, x: int, y: int, width: int, height: int) -> None: ...

        def tile(self, number: int, x: int, y: int, seeds: "Seeds") -> None:
            """Draw a picture of a tile's size with seeds on it. A seed that hangs over the edge is cut off there."""

        def text(self, text: bytes, face: int, x: int, y: int) -> int:
            """Write on the baseline `y`, over the face's own background, and return where the text ends."""
            raise NotImplementedError

        def _put(self, pixels: memoryview, x: int, y: int, width: int, height: int) -> None: ...

    def picture(self, number: int, x: int, y: int) -> None:
        at, width, height = self._art.picture(number)
        packed = at & PACKED
        self._art.picture_file.seek(at)
        if RIMS <= number <= RIMS + 1:  # of its eight parts, the six in the middle are alike, and are stored once
            width //= 8
            for part in range(8):
                if part in (0, 1, 7):
                    pixels = self._read(width * height, packed)
                self._put(pixels, x + part * width, y, width, height)
            return
        most = min(len(self._buffer), MOST_IN_A_PIECE) if packed else len(self._buffer)
        while height:
            rows = min(height, most // width)
            self._put(self._read(rows * width, packed), x, y, width, rows)
            y, height = y + rows, height - rows

    def show(self) -> None:
        """Make sure that all that was drawn can be seen."""

    def light(self, percent: int) -> None:
        try:
            self._display.brightness = percent / 100
        except (RuntimeError, AttributeError):
            pass  # this screen has no backlight control

    def _read(self, count: int, packed: int) -> memoryview:
        """Return the next piece of a picture, which has so many pixels."""
        file, pixels = self._art.picture_file, self._buffer[:count]
        if not packed:
            file.readinto(pixels)
            return pixels
        end = int.from_bytes(file.read(2), "little") + file.tell()
        file.readinto(pixels)
        file.seek(end)
        return self._unpack(pixels)

    def _unpack(self, pixels: memoryview) -> "Any":
        """`pixels` has room for them all, and starts with their packed form. Damage only spoils how they look."""
        try:
            unpacked = decompress(pixels, RAW_DEFLATE)
        except MemoryError:
            raise
        except Exception:  # a board's zlib and a PC's have different errors
            return pixels
        return unpacked if len(unpacked) == len(pixels) * self._depth else pixels

    def _stamp(self, target: Bitmap, left: int, top: int, seeds: "Seeds") -> None:
        layout = self._art.layout
        width, height, size = layout.tile_width, layout.tile_height, layout.seed_size
        for kind, x, y in seeds:
            if 0 <= x <= width - size and 0 <= y <= height - size:
                blit(target, self._seeds[kind], left + x, top + y, skip_source_index=0)
            elif -size < x < width and -size < y < height:
                blit(
                    target, self._seeds[kind], left + max(0, x), top + max(0, y), skip_source_index=0,
                    x1=max(0, -x), y1=max(0, -y), x2=min(size, width - x), y2=min(size, height - y),
                )  # fmt: skip
