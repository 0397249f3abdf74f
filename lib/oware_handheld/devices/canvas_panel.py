"""Sixteen colours or two, on one displayio bitmap. It suits any display, and is enlarged and centred to fit."""

from bitmaptools import arrayblit, fill_region
from displayio import Bitmap, Group, Palette, TileGrid

from oware_handheld.devices.panel import Panel
from oware_handheld.display.art import FIRST_GLYPH, GLYPH_SIZE, PACKED

if False:  # for the type checker alone
    from array import array

    from busdisplay import BusDisplay

    from oware_handheld.devices.panel import Seeds
    from oware_handheld.display.art import Art


class CanvasPanel(Panel):
    def __init__(self, display: "BusDisplay", art: "Art", seeds: bytes, colours: "array") -> None:
        layout, values = art.layout, len(colours)
        self._canvas = Bitmap(layout.width, layout.height, values)
        super().__init__(display, art, memoryview(bytearray(layout.tile_width * layout.tile_height)), seeds, values)
        palette = Palette(values)
        for index, colour in enumerate(colours):
            palette[index] = colour
        palette.make_transparent(0)  # so that it is black, which displayio then draws a quarter faster
        scale = min(display.width // layout.width, display.height // layout.height)
        x, y = (display.width - scale * layout.width) // 2, (display.height - scale * layout.height) // 2
        group = Group(scale=scale, x=x, y=y)
        group.append(TileGrid(self._canvas, pixel_shader=palette))
        display.root_group = group
        self.changed = True  # since it was last shown: even an empty refresh takes a board half a millisecond

    def fill(self, colour: int, x: int, y: int, width: int, height: int) -> None:
        if width and height:
            fill_region(self._canvas, x, y, x + width, y + height, self._art.colours[colour])
            self.changed = True

    def tile(self, number: int, x: int, y: int, seeds: "Seeds") -> None:
        self.picture(number, x, y)
        if seeds:
            self._stamp(self._canvas, x, y, seeds)

    def text(self, text: bytes, face: int, x: int, y: int) -> int:
        font, face_at = self._art.fonts[face], self._art.starts[face]
        seek, read = self._art.letter_file.seek, self._art.letter_file.readinto
        buffer, canvas, self.changed = self._buffer, self._canvas, True
        tints = self._art.tints
        for code in text:
            glyph = code * GLYPH_SIZE - FIRST_GLYPH
            width, height = font[glyph + 2], font[glyph + 3]
            if width:
                pixels = buffer[: width * height]
                seek(face_at + font[glyph] + (font[glyph + 1] << 8))
                read(pixels)
                if font[glyph] & PACKED:
                    pixels = self._unpack(pixels)
                if face and tints[face]:
                    pixels = memoryview(bytes(pixels).replace(tints[:1], tints[face : face + 1]))
                left, top = x + font[glyph + 6], y + 128 - font[glyph + 4]
                arrayblit(canvas, pixels, left, top, left + width, top + height)
            x += font[glyph + 5]
        return x

    def show(self) -> None:
        if self.changed:
            self.changed = False
            self._display.refresh()

    def _put(self, pixels: memoryview, x: int, y: int, width: int, height: int) -> None:
        arrayblit(self._canvas, pixels, x, y, x + width, y + height)
        self.changed = True
