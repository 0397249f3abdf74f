"""The board on the screen: two rows of eight tiles, each painted afresh, seeds and all, when it changes.

A place is a slot as the screen shows it: 0-5 along the bottom, 6-11 back along the top, 12 for the bowl on the
right and 13 for the one on the left. Places and slots differ only when the board is turned.
"""

from micropython import const

from oware_handheld.display.style import (
    BOWL_ENDS,
    CHOSEN,
    COUNT,
    CREAM,
    DIM,
    ENDANGERED,
    GAIN,
    GOLD,
    HOUSE,
    LAST_SOWN,
    LOSS,
    LOST,
    NIGHT,
    PLAIN,
    RED,
    RIMS,
    RING,
    THREATENED,
)

if False:  # for the type checker alone
    from oware_handheld.devices.panel import Seeds
    from oware_handheld.display.view import View

    Hand = tuple[int, int, int, int]  # seeds in flight: from which slot, to which, how far in 256ths, and how many

_COLUMNS = const(b"\1\2\3\4\5\6\6\5\4\3\2\1\7\0")  # of each place
_FLYING = const(3)  # which of the panel's four seeds


class BoardView:
    def __init__(self, view: "View", y: int, house_counts: bool, bowl_counts: bool) -> None:
        self._view = view
        self._y = y
        self._house_counts = house_counts or not view.layout.rim
        self._bowl_counts = bowl_counts
        # What each place shows now.
        self._seeds = bytearray(14)
        self._marks = bytearray(14)
        self._flying: list[tuple[int, int]] = []
        self._flown_over = 0  # a bit for each column

    def show(self, board: bytearray, marks: bytearray, turned: bool = False, hand: "Hand | None" = None) -> None:
        """`marks` has for each slot the face whose ink rings it, plus any of THREATENED, LAST_SOWN and LOST."""
        view = self._view
        fresh = self._claim()
        crossed = self._flown_over
        self._fly(hand, turned)
        crossed |= self._flown_over
        if hand:
            view.all_at_once()
        in_a_run = 0
        for slot in range(14):
            place = turn(slot) if turned else slot
            seeds, mark = board[slot], marks[slot]
            old_seeds, old_mark = self._seeds[place], self._marks[place]
            changed = fresh or seeds != old_seeds or mark != old_mark
            painted = changed or crossed >> _COLUMNS[place] & 1
            if painted:
                self._seeds[place], self._marks[place] = seeds, mark
                if place < 12:
                    self._tile(HOUSE + self._ring(mark), place, place < 6, self._in_house(place))
                else:
                    self._tile(BOWL_ENDS + (place == 12), place, 0, self._in_bowl(place, 0))
                    self._tile(BOWL_ENDS + 2 + (place == 12), place, 1, self._in_bowl(place, 1))
                if place > 11 and self._bowl_counts:
                    self._count_bowl(place, seeds, mark)
                elif place < 12 and self._house_counts and (changed or not view.layout.rim):
                    # A count that has only changed its ink covers the old one.
                    wipe = not fresh and (seeds != old_seeds or (mark ^ old_mark) & (THREATENED | LAST_SOWN) > 0)
                    self._count(place, seeds, mark, wipe)
            if (painted and slot % 6 == 5) or (in_a_run and not painted):  # neighbours are shown together
                view.breathe()
            in_a_run = painted

    def _ring(self, mark: int) -> int:
        """With one bit, a loss is a cross that hides the count. So a house in danger has the thick ring."""
        return GAIN if mark == ENDANGERED and not self._view.layout.rim else mark & RING

    def _claim(self) -> bool:
        """Take the board's part of the screen, and return whether all of it must be painted."""
        view, layout = self._view, self._view.layout
        if not view.strip(self._y, RIMS):
            return False
        view.claim(0, self._y + layout.rim, layout.width, 2 * layout.tile_height)
        if layout.rim:
            view.picture(RIMS, 0, self._y)
            view.picture(RIMS + 1, 0, self._y + layout.rim + 2 * layout.tile_height)
        if layout.rim and self._house_counts:
            top = layout.top_counts - view.art.above[COUNT]
            view.claim(0, self._y + top, layout.width, layout.bottom_counts + 2 * layout.stroke - top)
        return True

    def _centre(self, place: int) -> tuple[int, int]:
        """Return where a seed lies in the middle of a hollow, from the top left of the tiles."""
        layout = self._view.layout
        halves = 2 if place > 11 else 3 if place < 6 else 1
        x = _COLUMNS[place] * layout.tile_width + (layout.tile_width - layout.seed_size) // 2
        return x, (halves * layout.tile_height - layout.seed_size) // 2

    def _fly(self, hand: "Hand | None", turned: bool) -> None:
        """Work out where the seeds in flight are. They swing in towards the middle of the board, and out again."""
        self._flying, self._flown_over = [], 0
        if not hand:
            return
        layout, (start, end, way, count) = self._view.layout, hand
        x, y = self._centre(turn(start) if turned else start)
        end_x, end_y = self._centre(turn(end) if turned else end)
        x, y = x + (end_x - x) * way // 256, y + (end_y - y) * way // 256
        y += (layout.tile_height - layout.seed_size // 2 - y) * way * (256 - way) // 128**2
        apart = (layout.seed_size + 2) // 3
        for dx, dy in ((0, 0),) if count == 1 else ((-apart, 0), (apart, 0), (0, -apart))[:count]:
            self._flying.append((x + dx, y + dy))
            self._flown_over |= 1 << (x + dx) // layout.tile_width
            self._flown_over |= 1 << (x + dx + layout.seed_size - 1) // layout.tile_width

    def _in_house(self, place: int) -> "Seeds":
        spots, count = self._view.art.house_spots, self._seeds[place]
        return [((at + place) % 3, spots[at], spots[at + 1]) for at in range(0, min(2 * count, len(spots)), 2)]

    def _in_bowl(self, place: int, row: int) -> "Seeds":
        """Return the seeds that show on the upper or the lower of a bowl's two tiles."""
        layout, spots, count, seeds = self._view.layout, self._view.art.bowl_spots, self._seeds[place], []
        for at in range(0, min(2 * count, len(spots)), 2):
            x, y = spots[at], spots[at + 1] - row * layout.tile_height
            if -layout.seed_size < y < layout.tile_height:
                seeds.append((at % 3, layout.tile_width - layout.seed_size - x if place == 12 else x, y))
        return seeds

    def _tile(self, picture: int, place: int, row: int, seeds: "Seeds") -> None:
        layout = self._view.layout
        left, top = _COLUMNS[place] * layout.tile_width, row * layout.tile_height
        for x, y in self._flying:
            seeds.append((_FLYING, x - left, y - top))
        self._view.panel.tile(picture, left, self._y + layout.rim + top, seeds)

    def _count(self, place: int, seeds: int, mark: int, wipe: bool) -> None:
        view, layout = self._view, self._view.layout
        left = _COLUMNS[place] * layout.tile_width
        y = self._y + (layout.bottom_counts if place < 6 else layout.top_counts)
        ink = self._ring(mark)
        if layout.rim:
            above, below = view.art.above[COUNT], view.art.below[COUNT]
            if wipe:
                view.panel.fill(NIGHT, left, y - above, layout.tile_width, above + below + 2 * layout.stroke)
            if mark & (LOST | THREATENED):
                ink = LOSS
            elif ink <= DIM:
                ink = PLAIN if seeds else DIM
        elif ink == LOSS and not seeds:
            return  # the tile has a cross in its place
        self._write((b"%d!" if mark & THREATENED else b"%d") % seeds, ink, left, y, mark)

    def _count_bowl(self, place: int, seeds: int, mark: int) -> None:
        """It lies on a plate between the rows, since in a row it would read as a seventh house."""
        view, layout = self._view, self._view.layout
        left, width, stroke = _COLUMNS[place] * layout.tile_width, layout.tile_width, layout.stroke
        middle, above = self._y + layout.rim + layout.tile_height, view.art.above[COUNT]
        if layout.rim:  # in its owner's colour, as a score is
            edge, ink = (GOLD, CHOSEN) if place == 12 else (RED, LOSS)
            reach = above // 2 + 3 * stroke + 1
        else:  # with one bit the plate is the whole bowl, and is solid if it is chosen
            edge, ink, reach = CREAM, CHOSEN if mark & RING else PLAIN, layout.tile_height - 1
        view.panel.fill(edge, left, middle - reach, width, 2 * reach)
        if layout.rim or ink == PLAIN:
            view.panel.fill(NIGHT, left + 1, middle - reach + 1, width - 2, 2 * reach - 2)
        self._write(b"%d" % seeds, ink, left, middle + above // 2, mark)

    def _write(self, text: bytes, ink: int, left: int, y: int, mark: int) -> None:
        view, layout = self._view, self._view.layout
        width = view.art.width(text, COUNT)
        x = left + (layout.tile_width + 1 - width) // 2
        view.panel.text(text, COUNT + ink, x, y)
        if mark & LAST_SOWN:
            colour = NIGHT if ink == CHOSEN and not layout.rim else CREAM
            view.panel.fill(colour, x, y + layout.stroke, width - layout.stroke, layout.stroke)


def open_board(view: "View", y: int, house_counts: bool = True, bowl_counts: bool = False) -> BoardView:
    """Return what draws a board with its top at `y`."""
    return (view.own_board or BoardView)(view, y, house_counts, bowl_counts)


def turn(slot: int) -> int:
    """Return a slot's place on a turned board, or a place's slot."""
    return (slot + 6) % 12 if slot < 12 else 25 - slot
