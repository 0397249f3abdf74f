"""The large board: one picture, with the rings, seeds and counts laid over it. Places are as in `display.board`."""

from math import cos, pi, sin, sqrt

from oware_core.rules import LETTERS
from oware_handheld.display.board import turn
from oware_handheld.display.style import (
    CENTRED,
    CHOSEN,
    COUNT,
    CREAM,
    DIM,
    LAST_SOWN,
    LOSS,
    LOST,
    NIGHT,
    PLAIN,
    RING,
    THREATENED,
)
from oware_host.large.layout import HOUSE_RADIUS, Shape, house_size

if False:  # for the type checker alone
    from oware_handheld.display.board import Hand
    from oware_host.large.view import Box, LargeView

    Place = tuple[Shape, float, float, float]  # a board's shape, left and top, and the size of a house

SEED_KINDS = 6
_SEED = 0.32  # the side of its picture, in houses
_GOLDEN_TURN = pi * (3 - sqrt(5))
_IN_A_LAYER = 13  # seeds, in a house


def _house_spot(seed: int, place: int) -> tuple[float, float]:
    """Seeds lie as in a sunflower's head, layer upon layer, so that none moves when another falls."""
    layer, nth = divmod(seed, _IN_A_LAYER)
    reach, angle = (0.09 - 0.014 * (layer % 3)) * sqrt(nth + 0.55), _GOLDEN_TURN * seed + place
    return reach * cos(angle), reach * sin(angle)


def _bowl_spot(seed: int, across: float, down: float) -> tuple[float, float]:
    """A bowl fills from one end, three abreast, and is full at about 27."""
    layer, nth = divmod(seed, 27)
    end = max(across, down) - 0.25
    along = end - min(0.25, end / 4.3) * (nth // 3 + 0.5 * (nth % 3 > 0) + 0.6 * layer)
    aside = (0, -0.2, 0.2)[nth % 3] + 0.035 * sin(7 * seed)
    along += 0.03 * cos(5 * seed)
    return (-along, aside) if across > down else (aside, along)


class LargeBoard:
    def __init__(
        self, view: "LargeView", y: int, house_counts: bool, bowl_counts: bool, place: "Place | None" = None
    ) -> None:
        """With no `place`, it fills the layout's room for a board."""
        self._place = place
        self._view = view
        self.y = y
        self._house_counts = house_counts
        self._bowl_counts = bowl_counts
        self.seeds = bytes(14)  # as last shown

    def show(self, board: bytearray, marks: bytearray, turned: bool = False, hand: "Hand | None" = None) -> None:
        view = self._view
        view.strip(self.y, None)
        view.shown, self.seeds, self._turned = self, bytes(board), turned
        self._shape, self._left, self.top, self._house = self._place or self._usual_place()
        shape, house = self._shape, self._house
        view.add(("picture", self._left, self.top, house * shape.width, house * shape.height, shape.picture))
        for slot in range(14):
            place = turn(slot) if turned else slot
            if slot < 12:
                self._draw_house(place, board[slot], marks[slot])
                self._letter(place, LETTERS[slot])
            elif shape.bowl:
                self._draw_bowl(place, board[slot], LOSS if slot == 13 else CHOSEN, marks[slot] & LAST_SOWN)
        if hand and not view.still:
            self._fly(*hand)

    def _usual_place(self) -> "Place":
        layout, shape = self._view.layout, self._view.shape
        end = layout.message_y - (1 + self._house_counts) * layout.line_pitch + 6  # a result has one line under it
        house = min(layout.tile_width, house_size(shape, layout.width, end - self.y - 12))
        return shape, (layout.width - house * shape.width) / 2, end - house * (shape.height + shape.overhang), house

    def house_box(self, house: int) -> "Box":
        """Return the area that stands for a house, its count included, or for a bowl."""
        shape, place = self._shape, turn(house) if self._turned else house
        if place > 11:
            (x, y), across, down = self._centre(place), shape.bowl[2] + 0.1, shape.bowl[3] + 0.1
            return self._box(x - across, y - down, 2 * across, 2 * down)
        (x, _), height = self._centre(place), shape.row_pitch / 2 + shape.counts + 0.3
        return self._box(x - 0.5, shape.height / 2 - height * (place > 5), 1, height)

    def _box(self, x: float, y: float, width: float, height: float) -> "Box":
        """From houses on the board to units in the window."""
        return self._left + x * self._house, self.top + y * self._house, width * self._house, height * self._house

    def _centre(self, place: int) -> tuple[float, float]:
        shape = self._shape
        x, y = shape.bowl[:2] if place > 11 else (shape.first[0] + 5 - place % 6, shape.first[1])
        return (shape.width - x, shape.height - y) if place < 6 or place == 12 else (x, y)

    def _put(self, picture: str, x: float, y: float, size: float) -> None:
        self._view.add(("picture",) + self._box(x - size / 2, y - size / 2, size, size) + (picture,))

    def _draw_house(self, place: int, seeds: int, mark: int) -> None:
        (x, y), ink = self._centre(place), mark & RING
        if ink:
            self._put("ring-%d" % ink, x, y, 3 * HOUSE_RADIUS)
        for seed in range(seeds):
            dx, dy = _house_spot(seed, place)
            self._put("seed-%d" % ((seed + place) % SEED_KINDS), x + dx, y + dy, _SEED)
        if self._house_counts:
            ink = LOSS if mark & (LOST | THREATENED) else ink if ink > DIM else PLAIN if seeds else DIM
            text = ("%d!" if mark & THREATENED else "%d") % seeds
            self._count(text, x, y + self._shape.counts * (1 if place < 6 else -1), ink, mark & LAST_SOWN)

    def _draw_bowl(self, place: int, seeds: int, ink: int, underlined: int) -> None:
        shape, (x, y), way = self._shape, self._centre(place), -1 if place == 12 else 1
        for seed in range(seeds):
            dx, dy = _bowl_spot(seed, *shape.bowl[2:])
            self._put("seed-%d" % (seed % SEED_KINDS), x + way * dx, y + dy, _SEED)
        if not shape.overhang:  # there is a place for it on the wood
            self._count(str(seeds), x + way * (shape.bowl[2] + 0.85), y, ink, underlined)
        elif self._bowl_counts:  # between the rows, since in a row it would read as a seventh house
            self._count(str(seeds), x, y, ink, underlined, on_wood=True)

    def _letter(self, place: int, letter: str) -> None:
        """It is on the wood, between the house and its count."""
        (x, y), view = self._centre(place), self._view
        left, baseline, size, _ = self._box(x, y + (0.71 if place < 6 else -0.53), 0.27, 0)
        view.add(("text", left, baseline, letter, "bold", min(size, 17), view.art.fills[CREAM] + "e0", CENTRED))

    def _count(self, text: str, x: float, y: float, ink: int, underlined: int, on_wood: bool = False) -> None:
        view = self._view
        if on_wood or not self._shape.overhang:
            view.add(
                ("box",) + self._box(x - 0.37, y - 0.25, 0.74, 0.5) + (view.art.fills[NIGHT] + "c8", self._house / 4)
            )
        left, baseline, size, _ = self._box(x, y + 0.125, 0.36, 0)
        view.add(("text", left, baseline, text, "bold", size, view.art.inks[COUNT + ink], CENTRED))
        if underlined:
            view.add(("box",) + self._box(x - 0.15, y + 0.17, 0.3, 0.04) + (view.art.fills[CREAM], 1))

    def _fly(self, start: int, end: int, way: int, count: int) -> None:
        """The seeds rise towards the eye, and fall again."""
        (x, y), (end_x, end_y) = [self._centre(turn(slot) if self._turned else slot) for slot in (start, end)]
        along = way / 256
        height = 4 * along * (1 - along)
        x, y = x + (end_x - x) * along, y + (end_y - y) * along - 0.3 * height
        for seed in range(min(count, _IN_A_LAYER)):
            dx, dy = _house_spot(seed, 0)
            self._put("seed-%d" % (seed % SEED_KINDS), x + dx, y + dy, _SEED * (1.15 + 0.25 * height))
