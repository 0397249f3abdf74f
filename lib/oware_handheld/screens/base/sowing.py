"""A move that has been played, shown as seeds in flight."""

from micropython import const

from oware_core.rules import BOWL, landing
from oware_handheld.display.style import GAIN, LAST_SOWN
from oware_handheld.kernel import tunes
from oware_handheld.model.settings import SPEED

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.screens.base.board_screen import BoardScreen

FRAME_MS = const(33)
_HOP_FRAMES = const((9, 5, 2))  # from one house to the next, by the sowing speed


class Sowing:
    """It changes the screen's `moving` board, `marks` and `hand` a frame at a time, yielding each one's time."""

    def __init__(self, screen: "BoardScreen", board: bytearray) -> None:
        self._screen = screen
        self._board = board
        self._hop = _HOP_FRAMES[screen.app.profile.settings[SPEED]]

    def frames(self, house: int, taken: int) -> "Iterator[int]":
        screen, side, last = self._screen, house // 6, landing(house, self._board[house])
        beat = self._hop * FRAME_MS
        if side != screen.seat:  # time for the eye to find a house that it did not choose
            yield 4 * beat
        yield from self._sow(house)
        if taken:
            screen.tell(screen.took(side, taken), GAIN + side)
        while taken:
            taken -= self._board[last]
            screen.marks[last] = GAIN + side
            yield beat
            yield from self._to_bowl(last, side, tunes.CAPTURE)
            last -= 1
        yield FRAME_MS  # for the last note to end, before slower work begins
        if screen.game.outcome:
            yield 3 * beat
            screen.tell("ending." + screen.game.outcome.reason.replace(" ", "_"))
            yield 3 * beat
            for swept in range(12):  # in some endings each side takes its own row
                if self._board[swept] > screen.game.board[swept]:
                    yield from self._to_bowl(swept, swept // 6, tunes.SOW)
            yield 4 * beat

    def _sow(self, house: int) -> "Iterator[int]":
        at, seeds = house, self._board[house]
        self._board[house], self._screen.marks[house] = 0, LAST_SOWN
        for seed in range(seeds):
            start, at = at, landing(house, seed + 1)
            yield from self._fly(start, at, seeds - seed, self._hop)
            self._board[at] += 1
            self._screen.app.sound(tunes.SOW)

    def _to_bowl(self, house: int, side: int, tune: tuple[int, ...]) -> "Iterator[int]":
        seeds, self._board[house] = self._board[house], 0
        yield from self._fly(house, BOWL + side, seeds, self._hop + 4)
        self._board[BOWL + side] += seeds
        self._screen.app.sound(tune)

    def _fly(self, start: int, end: int, seeds: int, frames: int) -> "Iterator[int]":
        for frame in range(frames):
            self._screen.hand = (start, end, 256 * frame // frames, seeds)
            yield FRAME_MS
        self._screen.hand = None
