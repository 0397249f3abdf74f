"""The evaluation as the trainer sees it: which entries judge a position, and fitting them to what self-play found.

A board has whole numbers alone. So the hunches are fitted as fractions, and at the end are rounded a few at a time,
while the rest make up for it. Each table of pairs is fitted as a coarser grid, to keep it smooth.
"""

import numpy as np
from numba import njit

from oware_core.engine.evaluation import BYTE_TABLES, HUNCH_BITS, WORD_TABLES, ZERO, house_shapes
from oware_core.engine.search_constants import SEED

RATE = 0.004  # which falls to nothing at the end
HUNCH_RATE = 2.0  # times that
WORST_ERROR = 5.0  # seeds: a larger error teaches no more
EDGE = 0.1  # a sum of hunches this near the end of its range is pushed back, since beyond it it would wrap
GRID = 16  # cells each way
ROUNDINGS = 20

WORDS = 19  # looked up for each position
_SHAPES = np.array(house_shapes(), np.int64)
_WORD_STARTS = np.cumsum((0, *WORD_TABLES))
_BYTE_STARTS = np.cumsum((0, *BYTE_TABLES))
_RANGES = 2 ** np.array(HUNCH_BITS)
_SHIFTS = np.cumsum((0, *HUNCH_BITS))
_LIMIT = (ZERO - 1) / SEED


@njit(_nrt=False)
def entries(board: np.ndarray, side: int, found: np.ndarray) -> int:
    """Put in `found` where the position's words are, and then the bytes of any laps. Return how many in all."""
    mine = theirs = 0
    for house in range(6):
        own, other = board[6 * side + house], board[6 - 6 * side + house]
        found[house], found[6 + house] = own, other
        mine |= _SHAPES[house, own]
        theirs |= _SHAPES[house, other]
    aims, threats = mine >> 12 & 0xAAA | theirs & 0x555, theirs >> 13 & mine & 0x555
    for at, pattern in enumerate((mine & 0xFFF, theirs & 0xFFF, aims)):
        found[12 + 2 * at], found[13 + 2 * at] = pattern & 255, pattern >> 4
    found[18] = (threats | threats >> 5) & 63
    for at in range(WORDS):
        found[at] += _WORD_STARTS[at]
    count = WORDS
    for row in range(2):
        if mine >> 24 & 7:
            found[count] = _BYTE_STARTS[2 + row] + (mine >> 18 & 0x1C0 | theirs & 0x2A | theirs >> 7 & 0x15)
            count += 1
        mine, theirs = theirs, mine
    return count


@njit(_nrt=False)
def judge(board: np.ndarray, side: int, words: np.ndarray, small: np.ndarray, found: np.ndarray) -> int:
    """Return what the search makes of a position, from one set's words and bytes."""
    count, total = entries(board, side, found), 0
    for at in range(WORDS):
        total += words[found[at]]
    value = (total >> _SHIFTS[4]) - 2 * ZERO
    for pair in range(2):
        value += small[_BYTE_STARTS[pair] + (total >> _SHIFTS[2 * pair]) % (_RANGES[2 * pair] * _RANGES[2 * pair + 1])]
    for at in range(WORDS, count):
        value += small[found[at]] - ZERO
    return value


@njit(_nrt=False, fastmath=True)
def _between(grid: np.ndarray, x: float, y: float) -> tuple[float, float, float]:
    """Return a grid's height at a point, and its slope each way."""
    left, top = int(x), int(y)
    x, y = x - left, y - top
    near = (1 - y) * grid[left, top] + y * grid[left, top + 1]
    far = (1 - y) * grid[left + 1, top] + y * grid[left + 1, top + 1]
    rise = (1 - x) * (grid[left, top + 1] - grid[left, top]) + x * (grid[left + 1, top + 1] - grid[left + 1, top])
    return near + x * (far - near), far - near, rise


@njit(_nrt=False, fastmath=True)
def _lift(grid: np.ndarray, x: float, y: float, step: float) -> None:
    for left in (int(x), int(x) + 1):
        for top in (int(y), int(y) + 1):
            lifted = grid[left, top] + step * (1 - abs(x - left)) * (1 - abs(y - top))
            grid[left, top] = min(_LIMIT, max(-_LIMIT, lifted))


@njit(fastmath=True, nogil=True)
def _descend(boards: np.ndarray, targets: np.ndarray, rate: float, weights: tuple) -> None:
    """Take one small step towards each target."""
    values, hunches, loose, grids, laps = weights
    found, sums, cells, steps = np.zeros(WORDS + 2, np.int64), np.zeros(4), np.zeros(4), np.zeros(4)
    for sample in range(len(targets)):
        count, error = entries(boards[sample], 0, found), float(targets[sample])
        sums[:] = 0
        for at in range(WORDS):
            error -= values[found[at]]
            for hunch in range(4):
                sums[hunch] += hunches[found[at], hunch]
        for at in range(WORDS, count):
            error -= laps[found[at]]
        for hunch in range(4):
            cells[hunch] = min(GRID - 0.001, max(0, GRID * (0.5 + (sums[hunch] + 0.5) / _RANGES[hunch])))
        for pair in range(2):
            height, steps[2 * pair], steps[2 * pair + 1] = _between(grids[pair], cells[2 * pair], cells[2 * pair + 1])
            error -= height

        step = rate * min(WORST_ERROR, max(-WORST_ERROR, error))
        for pair in range(2):
            _lift(grids[pair], cells[2 * pair], cells[2 * pair + 1], step)
        for hunch in range(4):
            safe = (0.5 - EDGE) * _RANGES[hunch]
            back = min(safe, max(-safe, sums[hunch])) - sums[hunch]
            steps[hunch] = HUNCH_RATE * step * steps[hunch] * _RANGES[hunch] / 32 + rate * back
        for at in range(WORDS):
            seldom = 0.5 if at < 12 else 2.0  # a pattern's entry is met less often than a house's
            values[found[at]] += seldom * step
            for hunch in range(4):
                hunches[found[at], hunch] += max(1, seldom) * steps[hunch] * loose[found[at], hunch]
        for at in range(WORDS, count):
            laps[found[at]] = min(_LIMIT, max(-_LIMIT, laps[found[at]] + 2 * step))


class Network:
    """One stage's tables, as fractions. On the boards that it learns from, the mover's row is first."""

    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._values, self._laps = np.zeros(_WORD_STARTS[-1]), np.zeros(_BYTE_STARTS[-1])
        self._hunches, self._loose = np.zeros((_WORD_STARTS[-1], 4)), np.ones((_WORD_STARTS[-1], 4))
        self._hunches[: _WORD_STARTS[12]] = self._random.uniform(-0.5, 0.5, (_WORD_STARTS[12], 4)) * _RANGES / 32
        slope = np.arange(GRID + 1) - GRID // 2
        self._grids = np.array([0.02 * np.outer(slope, slope)] * 2)  # a saddle, which hunches can at once make use of

    def learn(self, boards: np.ndarray, targets: np.ndarray, steps: int, rate: float = RATE) -> None:
        some = self._random.integers(len(targets), size=steps)
        _descend(boards[some], targets[some], rate, (self._values, self._hunches, self._loose, self._grids, self._laps))

    def finish(self, boards: np.ndarray, targets: np.ndarray, steps: int) -> None:
        """Learn more and more slowly, and round the hunches over the second half of the steps."""
        parts = 10 * ROUNDINGS
        for part in range(parts):
            near = 0.5 * ((part - parts // 2) // 4 + 1) / ROUNDINGS  # how near to a whole number is near enough
            rounded = abs(self._hunches - np.rint(self._hunches)) <= near
            self._hunches[rounded], self._loose[rounded] = np.rint(self._hunches[rounded]), 0
            self.learn(boards, targets, steps // parts, RATE * (1.01 - part / parts))

    def words(self) -> np.ndarray:
        parts = np.rint(np.column_stack((self._hunches, self._values * SEED))).astype(np.int64)
        parts[: _WORD_STARTS[1], :4] += _RANGES // 2  # once in every sum, so that none is below zero
        return parts @ 2**_SHIFTS

    def bytes(self) -> np.ndarray:
        pairs = [
            _between(grid, GRID * (low + 0.5) / lows, GRID * (high + 0.5) / highs)[0]
            for grid, (lows, highs) in zip(self._grids, _RANGES.reshape(2, 2))
            for high in range(highs)
            for low in range(lows)
        ]
        return np.rint(np.concatenate((pairs, self._laps[len(pairs) :])) * SEED).astype(np.int64) + ZERO
