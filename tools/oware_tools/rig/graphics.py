"""A display, displayio, bitmaptools and terminalio: they take the firmware's memory and refuse what it refuses.

They draw nothing. The pictures are checked through Blinka, which draws but is lax.
"""

import struct
from array import array
from collections import namedtuple

if False:  # for the type checker alone
    from typing import Any

Glyph = namedtuple("Glyph", ("bitmap", "tile_index", "width", "height", "dx", "dy", "shift_x", "shift_y"))


def _whole(value: int, low: int = -32768, high: int = 32767) -> int:
    if type(value) is not int:
        raise TypeError("must be of type int, not %r" % (value,))
    if not low <= value <= high:
        raise ValueError("%d must be %d-%d" % (value, low, high))
    return value


class Bitmap(array):
    """It is a buffer, as the firmware's is."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while 1 << bits < _whole(value_count, 1, 65536):
            bits *= 2
        super().__init__("H", bytearray((_whole(width, 0) * bits + 31) // 32 * 4 * _whole(height, 0)))  # type: ignore[call-arg]
        self.width, self.height, self.most = width, height, (1 << bits) - 1

    def fill(self, value: int) -> None:
        _whole(value, 0, self.most)

    def check_box(self, x1: int, y1: int, x2: int, y2: int) -> None:
        _whole(x2, _whole(x1, 0), self.width)
        _whole(y2, _whole(y1, 0), self.height)


def fill_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _whole(value, 0, bitmap.most)
    bitmap.check_box(x1, y1, x2, y2)


def arrayblit(bitmap: Bitmap, data: bytes, x1: int = 0, y1: int = 0, x2: int = 0, y2: int = 0) -> None:
    x2, y2 = x2 or bitmap.width, y2 or bitmap.height
    bitmap.check_box(x1, y1, x2, y2)
    if len(data) < (x2 - x1) * (y2 - y1):
        raise IndexError("index out of range")


def blit(
    target: Bitmap, source: Bitmap, x: int, y: int, *,
    x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1, skip_source_index: int = 0,
) -> None:  # fmt: skip
    width = _whole(source.width if x2 == -1 else x2, _whole(x1, 0), source.width) - x1
    height = _whole(source.height if y2 == -1 else y2, _whole(y1, 0), source.height) - y1
    if source.most > target.most:
        raise ValueError("source palette too large")
    target.check_box(x, y, min(target.width, x + width), min(target.height, y + height))


class Display:
    """It is its own bus. Stricter than a controller, it takes only pixels that just fill a window on the screen."""

    def __init__(self, width: int, height: int, paged: bool) -> None:
        """A `paged` controller has other commands than the colour ones."""
        self.width, self.height, self.bus, self._paged = width, height, self, paged
        self.root_group: Any = None
        self.brightness = 1.0
        self._window = [0, 0]

    def send(self, command: int, data: bytes) -> None:
        if self._paged or not 42 <= command <= 44:
            raise ValueError("the controller has no command %d" % command)
        if command < 44:
            first, last = struct.unpack(">HH", data)
            self._window[command - 42] = _whole(last, first, (self.width, self.height)[command - 42] - 1) + 1 - first
        else:
            pixels = len(data) if type(data) is memoryview else len(data) // 2
            _whole(pixels, self._window[0] * self._window[1], self._window[0] * self._window[1])

    def refresh(self) -> None:
        pass


class Palette:
    def __init__(self, color_count: int) -> None:
        self._colours = bytearray(12 * _whole(color_count, 1))

    def __setitem__(self, index: int, colour: int) -> None:
        self.make_opaque(index)
        _whole(colour, 0, 0xFFFFFF)

    def make_opaque(self, index: int) -> None:
        _whole(index, 0, len(self._colours) // 12 - 1)

    make_transparent = make_opaque


_keep = object.__setattr__
_FIELDS = ("x", "y", "hidden", "flip_y", "in_group", "width", "height", "tile_height", "last_tile")


class TileGrid:
    """Its numbers share a buffer with its tiles, so that it is about the size of the firmware's."""

    def __init__(
        self, bitmap: Bitmap, *, pixel_shader: Palette, width: int = 1, height: int = 1,
        tile_width: int = 0, tile_height: int = 0, default_tile: int = 0, x: int = 0, y: int = 0,
    ) -> None:  # fmt: skip
        tile_width, tile_height = _whole(tile_width or bitmap.width, 1), _whole(tile_height or bitmap.height, 1)
        if bitmap.width % tile_width or bitmap.height % tile_height:
            raise ValueError("tile size must exactly divide bitmap size")
        cells = array("h", range(len(_FIELDS) + _whole(width, 1) * _whole(height, 1) // 2))
        cells[0], cells[1] = _whole(x), _whole(y)
        cells[2] = cells[3] = cells[4] = 0
        cells[5], cells[6], cells[7] = width, height, tile_height
        cells[8] = bitmap.width // tile_width * (bitmap.height // tile_height) - 1
        _whole(default_tile, 0, cells[8])
        _keep(self, "cells", cells)
        _keep(self, "bitmap", bitmap)
        self.pixel_shader = pixel_shader

    def __getattr__(self, name: str) -> "Any":
        if name not in _FIELDS:
            raise AttributeError(name)
        return self.cells[_FIELDS.index(name)]

    def __setattr__(self, name: str, value: "Any") -> None:
        if name == "pixel_shader" and type(value) is Palette:
            _keep(self, name, value)
        elif name == "x" or name == "y":
            self.cells[name == "y"] = _whole(value)
        elif name in ("hidden", "flip_y", "in_group"):
            self.cells[_FIELDS.index(name)] = bool(value)
        else:
            raise AttributeError("can't set attribute '%s'" % name)

    def __setitem__(self, index: int, tile: int) -> None:
        cells = self.cells
        if not 0 <= index < cells[5] * cells[6]:
            raise IndexError("Tile index out of bounds")
        if type(tile) is not int or not 0 <= tile <= cells[8]:
            raise ValueError("Tile index out of bounds")


def _checked(name: str, low: int) -> property:
    def put(group: "Group", value: int) -> None:
        setattr(group, name, _whole(value, low))

    return property(lambda group: getattr(group, name), put)


class Group:
    hidden = in_group = False
    x, y, scale = _checked("_x", -32768), _checked("_y", -32768), _checked("_scale", 1)

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._x, self._y, self._scale = _whole(x), _whole(y), _whole(scale, 1)
        self._layers: list[Group | TileGrid] = []

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> "Group | TileGrid":
        return self._layers[index]

    def __setitem__(self, index: int, layer: "Group | TileGrid") -> None:
        self.pop(index)
        self.insert(index, layer)

    def insert(self, index: int, layer: "Group | TileGrid") -> None:
        if not isinstance(layer, (Group, TileGrid)):  # noqa: UP038
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer.in_group:
            raise ValueError("Layer already in a group")
        layer.in_group = True
        self._layers.insert(index, layer)

    def append(self, layer: "Group | TileGrid") -> None:
        self.insert(len(self._layers), layer)

    def pop(self, index: int = -1) -> "Group | TileGrid":
        layer = self._layers.pop(index)
        layer.in_group = False
        return layer

    def remove(self, layer: "Group | TileGrid") -> None:
        self.pop(self._layers.index(layer))


class Font:
    bitmap = Bitmap(6 * 95, 12, 2)

    def get_bounding_box(self) -> tuple[int, int]:
        return 6, 12

    def get_glyph(self, code: int) -> Glyph:
        # The firmware has no other glyphs, and a label would drop the character without a word.
        return Glyph(self.bitmap, _whole(code, 0x20, 0x7E) - 0x20, 6, 12, 0, 0, 6, 0)
