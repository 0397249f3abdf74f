"""displayio, bitmaptools and terminalio: they take the firmware's memory and refuse what it refuses.

They draw nothing. The pictures are checked through Blinka, which draws but is lax.
"""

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


def blit(target: Bitmap, source: Bitmap, x: int, y: int, **options: int) -> None:
    _whole(x, 0, target.width)
    _whole(y, 0, target.height)
    if source.most > target.most:
        raise ValueError("source palette too large")
    for name in options:
        most = source.width if name in ("x1", "x2") else source.height if name in ("y1", "y2") else source.most
        _whole(options[name], 0, most)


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


class TileGrid:
    # Most grids keep these defaults, and so are no bigger than the firmware's.
    x = y = 0
    width = height = 1
    hidden = flip_y = in_group = False

    def __init__(self, bitmap: Bitmap, *, pixel_shader: Palette, **options: int) -> None:
        tile_width = options.pop("tile_width", bitmap.width)
        tile_height = options.pop("tile_height", bitmap.height)
        if bitmap.width % _whole(tile_width, 1) or bitmap.height % _whole(tile_height, 1):
            raise ValueError("tile size must exactly divide bitmap size")
        self.pixel_shader = pixel_shader
        _keep(self, "bitmap", bitmap)
        _keep(self, "tile_height", tile_height)
        _keep(self, "_last_tile", bitmap.width // tile_width * (bitmap.height // tile_height) - 1)
        _whole(options.pop("default_tile", 0), 0, self._last_tile)  # type: ignore[attr-defined]
        for name in options:
            if name not in ("x", "y", "width", "height"):
                raise TypeError("unexpected keyword argument '%s'" % name)
            _keep(self, name, _whole(options[name]))
        if self.width * self.height > 4:
            _keep(self, "_tiles", bytearray(self.width * self.height))

    def __setattr__(self, name: str, value: "Any") -> None:
        if name == "x" or name == "y":
            _whole(value)
        elif name == "pixel_shader":
            if type(value) is not Palette:
                raise TypeError("pixel_shader must be a Palette")
        elif name not in ("hidden", "flip_y", "in_group"):
            raise AttributeError("can't set attribute '%s'" % name)
        _keep(self, name, value)

    def __setitem__(self, index: int, tile: int) -> None:
        if not 0 <= index < self.width * self.height:
            raise IndexError("Tile index out of bounds")
        if type(tile) is not int or not 0 <= tile <= self._last_tile:  # type: ignore[attr-defined]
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
