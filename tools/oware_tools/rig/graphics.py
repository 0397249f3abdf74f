"""displayio, bitmaptools and terminalio: they take the firmware's memory and refuse what it refuses.

They draw nothing. The pictures are checked through Blinka, which draws but is lax.
"""

from array import array
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Glyph = namedtuple("Glyph", ("bitmap", "tile_index", "width", "height", "dx", "dy", "shift_x", "shift_y"))


def _whole(value: int, low: int = -32768, high: int = 32767) -> int:
    if type(value) is not int:
        raise TypeError("must be of type int, not %r" % (value,))
    if not low <= value <= high:
        raise ValueError("%d must be %d-%d" % (value, low, high))
    return value


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width, self.height = _whole(width, 0), _whole(height, 0)
        bits = 1
        while 1 << bits < _whole(value_count, 1, 65536):
            bits *= 2
        self.most = (1 << bits) - 1
        self._pixels = bytearray((width * bits + 31) // 32 * 4 * height)

    def __setitem__(self, where: tuple[int, int], value: int) -> None:
        if not (0 <= _whole(where[0]) < self.width and 0 <= _whole(where[1]) < self.height):
            raise IndexError("pixel coordinates out of bounds")
        _whole(value, 0, self.most)

    def fill(self, value: int) -> None:
        _whole(value, 0, self.most)


def fill_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _whole(x2, _whole(x1, 0), bitmap.width)
    _whole(y2, _whole(y1, 0), bitmap.height)
    _whole(value, 0, bitmap.most)


def blit(
    target: Bitmap, source: Bitmap, x: int, y: int, *,
    x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1, skip_source_index: int = 0,
) -> None:  # fmt: skip
    _whole(x, 0, target.width)
    _whole(y, 0, target.height)
    _whole(source.width if x2 == -1 else x2, _whole(x1, 0), source.width)
    _whole(source.height if y2 == -1 else y2, _whole(y1, 0), source.height)
    if source.most > target.most:
        raise ValueError("source palette too large")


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
