"""The board on the screen: seeds, counts and marks, each redrawn only when it changes."""

import gc

import displayio
from bitmaptools import blit

from oware_handheld.display.colours import DARK, DIM, GLINT, GOLD, PLAIN, RED
from oware_handheld.display.layout import ARROW_WIDTH, CHAR_HEIGHT, CHAR_WIDTH, Layout
from oware_handheld.display.text import FIRST_CODE, SPACE

CURSOR, CAPTURE, _NO_RING = range(3)  # the tiles of the marks' pictures
_THREATENED = 64  # added to a count


def _reveal(mark: displayio.TileGrid, shown: bool) -> bool:
    if mark.hidden == shown:  # setting it redraws the mark, even if it does not change
        mark.hidden = not shown
    return shown


class BoardView:
    def __init__(self, layout: Layout, paints: displayio.Palette, sheet: displayio.Bitmap, inks: list) -> None:
        from oware_handheld.display import carving  # not at the top, so that it can be forgotten

        self._layout = layout
        self._inks = inks
        self._wood = carving.wood(layout)
        self._house = carving.hollow(layout.house_width, layout.house_height, layout.compact)
        self._bowl = carving.hollow(layout.bowl_width, layout.bowl_height, layout.compact)
        self._seed = carving.seed(layout.seed_size)
        self._house_spots = carving.house_spots(layout)
        self._bowl_spots = carving.bowl_spots(layout)
        solid, dashed = carving.compact_marks(layout) if layout.compact else (carving.rings(layout),) * 2
        arrows = carving.arrows(layout)
        gc.collect()  # or what follows, which lasts, would be scattered through carving's litter
        self._drawn = bytearray(b"\xff" * 14)  # the counts now on show, by place
        self._turned = False
        self._aimed_at = 6  # the first house of the row opposite the cursor
        self._ringed = 0

        self.group = displayio.Group(y=layout.board_y)
        self.group.hidden = True
        self.group.append(displayio.TileGrid(self._wood, pixel_shader=paints))
        self._captures = [self._mark(dashed, paints, layout.house_width, _NO_RING) for _ in range(6)]
        self._cursor = self._mark(solid, paints, layout.house_width, CURSOR)
        self._cursor_arrow = self._mark(arrows, paints, ARROW_WIDTH, CURSOR)
        self._landing_arrow = self._mark(arrows, paints, ARROW_WIDTH, CAPTURE)
        underline = carving.picture(ARROW_WIDTH, 1)
        underline.fill(GLINT)
        self._last_move = self._mark(underline, paints, ARROW_WIDTH, 0)
        self._counts = []
        for place in range(14):
            count = displayio.TileGrid(
                sheet,
                pixel_shader=inks[0],
                width=2,
                tile_width=CHAR_WIDTH,
                tile_height=CHAR_HEIGHT,
                y=self._count_y(place),
            )
            self._counts.append(count)
            self.group.append(count)

    def _mark(self, sheet: displayio.Bitmap, paints: displayio.Palette, width: int, tile: int) -> displayio.TileGrid:
        mark = displayio.TileGrid(sheet, pixel_shader=paints, tile_width=width, default_tile=tile)
        self.group.append(mark)
        return mark

    def _place(self, slot: int) -> int:
        if slot < 0 or not self._turned:
            return slot
        return (slot + 6) % 12 if slot < 12 else 25 - slot

    def _count_y(self, place: int) -> int:
        layout = self._layout
        if layout.compact:
            return layout.corner(place)[1] + 1
        if place >= 12:
            return layout.rim + 4
        return layout.board_height + 2 if place < 6 else -10

    def show(self, board: bytearray, turned: bool = False, cursor: int = -1, threats: int = 0) -> None:
        """Draw the seeds and counts. `threats` has a bit for each house to flag; -1 is no house."""
        self._turned = turned
        self._aimed_at = 0 if cursor > 5 else 6
        for slot in range(14):
            place, seeds = self._place(slot), board[slot]
            ink = PLAIN if seeds else DIM
            if threats >> slot & 1:
                seeds, ink = seeds + _THREATENED, RED
            if seeds != self._drawn[place]:
                self._fill(place, seeds)
            if slot == cursor:
                ink = DARK if self._layout.compact else GOLD
            if self._counts[place].pixel_shader is not self._inks[ink]:
                self._counts[place].pixel_shader = self._inks[ink]
        self._ring(self._cursor, cursor)
        self._point(self._cursor_arrow, cursor)

    def mark(self, last_move: int = -1, landing: int = -1, captured: int = 0) -> None:
        """Underline the house last sown, point at a landing, and ring the houses in `captured`'s bits."""
        self._point(self._landing_arrow, landing)
        # Rings wait in place with a blank tile, so that showing one redraws a single house.
        row = self._aimed_at if not captured else 6 if captured >> 6 else 0
        for column, ring in enumerate(self._captures):
            self._ring(ring, row + column)
            if (captured >> row ^ self._ringed) >> column & 1:
                ring[0] = CAPTURE if captured >> row + column & 1 else _NO_RING
        self._ringed = captured >> row
        if _reveal(self._last_move, last_move >= 0):
            layout, place = self._layout, self._place(last_move)
            self._last_move.x = layout.corner(place)[0] + (layout.house_width - ARROW_WIDTH + 1) // 2
            self._last_move.y = self._counts[place].y + 9

    def _fill(self, place: int, shown: int) -> None:
        hollow, spots = (self._house, self._house_spots) if place < 12 else (self._bowl, self._bowl_spots)
        x, y = self._layout.corner(place)
        seeds, drawn = shown % _THREATENED, self._drawn[place] % _THREATENED
        text, count = (b"%d" if shown == seeds else b"%d!") % seeds, self._counts[place]
        count.x = x + (hollow.width + 1 - len(text) * CHAR_WIDTH) // 2
        count[0] = text[0] - FIRST_CODE
        count[1] = text[1] - FIRST_CODE if text[1:] else SPACE
        if seeds < drawn:
            blit(self._wood, hollow, x, y, skip_source_index=0)
            drawn = 0
        for at in range(2 * drawn, min(2 * seeds, len(spots)), 2):
            blit(self._wood, self._seed, x + spots[at], y + spots[at + 1])
        self._drawn[place] = shown

    def _ring(self, ring: displayio.TileGrid, house: int) -> None:
        if _reveal(ring, house >= 0):
            layout, place = self._layout, self._place(house)
            ring.x, y = layout.corner(place)
            if layout.compact and ring is not self._cursor:
                y += layout.house_height if place < 6 else -layout.rim
            ring.y = y

    def _point(self, arrow: displayio.TileGrid, house: int) -> None:
        if _reveal(arrow, house >= 0):
            layout, place = self._layout, self._place(house)
            x, y = layout.corner(place)
            gap = 0 if layout.compact else 1
            arrow.flip_y = place < 6
            arrow.x = x + (layout.house_width - ARROW_WIDTH + 1) // 2
            arrow.y = y + layout.house_height + gap if place < 6 else y - arrow.tile_height - gap
