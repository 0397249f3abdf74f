"""Fitting the board's network to the teacher's values.

A board has whole numbers alone. So the hunches are fitted as fractions, and at the end are rounded a few at a time,
while the rest make up for it. Each table of pairs is fitted as a coarser grid, to keep it smooth.

A search compares the positions of one tree, and an error that they all share does little harm. So the positions come
in groups from one tree, and most of a group's mean error is forgiven.
"""

import numpy as np
from numba import njit

from oware_core.engine.evaluation import ZERO
from oware_core.engine.search_constants import SEED
from oware_tools.lab.entries import HOUSES, LAPS, NO_LAP, STARTS, TABLES, WINDOWS, find, find_all

GROUP = 8
FORGIVEN = 0.9
RATE = 0.012  # for the values. It falls to nothing at the end
HUNCH_RATE, GRID_RATE = 5.0, 1.2  # times that
WORST_ERROR = 2.0  # seeds: a larger error teaches no more
EDGE = 14.0  # a sum of hunches is pushed back from beyond this, since at 16 it would wrap
PUSH = 0.8
CELLS = 16  # of a grid, each way
PARTS = 200  # of the fitting
ROUNDING = range(120, 184)  # the parts in which the hunches are rounded

_MOVER, _OTHER, _BOARD = range(3)  # the three sums
_SUM_OF = np.array(
    [_MOVER] * 6 + [_OTHER] * 6 + [_BOARD] * 12 + [_MOVER, _MOVER, _BOARD, _BOARD, _OTHER, _OTHER] + [_BOARD] * 4
)
_VALUE, _SLOTS = 7, 8  # an entry's weights are up to six hunches, and a value in the last slot
# For each table of pairs, the sum and the slot of its low hunch, and those of its high one.
_PAIRS = np.array(
    [(low, slot, high, slot + 1) for low, high in ((_MOVER, _OTHER), (_OTHER, _MOVER)) for slot in (0, 2, 4)]
    + [(_BOARD, 0, _BOARD, 1), (_BOARD, 2, _BOARD, 3)]
)
_HUNCHES = (6, 6, 4)  # in each sum
_LIMIT = (ZERO - 1) / SEED


@njit(_nrt=False, fastmath=True, inline="always")
def _cell(hunch: float) -> tuple[int, float]:
    """Return the cell of a grid that a sum of hunches falls in, and how far across it."""
    across = min(CELLS - 0.001, max(0.0, (hunch + 16) * CELLS / 32))
    return int(across), across - int(across)


@njit(_nrt=False, fastmath=True, inline="always")
def _between(grid: np.ndarray, low: float, high: float) -> tuple[float, float, float]:
    """Return a grid's height for a pair of hunches, and its slope along each."""
    (left, x), (top, y) = _cell(low), _cell(high)
    near = (1 - y) * grid[left, top] + y * grid[left, top + 1]
    far = (1 - y) * grid[left + 1, top] + y * grid[left + 1, top + 1]
    rise = (1 - x) * (grid[left, top + 1] - grid[left, top]) + x * (grid[left + 1, top + 1] - grid[left + 1, top])
    return near + x * (far - near), (far - near) * CELLS / 32, rise * CELLS / 32


@njit(_nrt=False, fastmath=True, inline="always")
def _lift(grid: np.ndarray, low: float, high: float, step: float) -> None:
    (left, x), (top, y) = _cell(low), _cell(high)
    for right in range(2):
        for down in range(2):
            lifted = grid[left + right, top + down] + step * (x if right else 1 - x) * (y if down else 1 - y)
            grid[left + right, top + down] = min(_LIMIT, max(-_LIMIT, lifted))


@njit(_nrt=False, fastmath=True)
def _guess(found: np.ndarray, weights: np.ndarray, grids: np.ndarray, sums: np.ndarray, slopes: np.ndarray) -> float:
    """Return a position's value, and leave its three sums, and how the value changes with each part of them."""
    sums[:], slopes[:] = 0, 0
    for table in range(TABLES):
        total, entry = sums[_SUM_OF[table]], weights[found[table]]
        for slot in range(_SLOTS):
            total[slot] += entry[slot]
    value, slopes[_BOARD, _VALUE] = sums[_BOARD, _VALUE], 1
    for pair in range(len(_PAIRS)):
        low, high = (_PAIRS[pair, 0], _PAIRS[pair, 1]), (_PAIRS[pair, 2], _PAIRS[pair, 3])
        height, slopes[low], slopes[high] = _between(grids[pair], sums[low], sums[high])
        value += height
    return value


@njit(fastmath=True, nogil=True)
def _descend(
    boards: np.ndarray, targets: np.ndarray, rate: float, weights: np.ndarray, paces: np.ndarray, grids: np.ndarray
) -> None:
    """Take one small step towards each target. `paces` say how fast each weight may move."""
    found, errors = np.zeros((GROUP, TABLES), np.int64), np.zeros(GROUP)
    sums, slopes = np.zeros((GROUP, 3, _SLOTS), np.float32), np.zeros((GROUP, 3, _SLOTS), np.float32)
    for group in range(len(targets)):
        for at in range(GROUP):
            find(boards[group, at], 0, found[at])
            errors[at] = targets[group, at] - _guess(found[at], weights, grids, sums[at], slopes[at])
        shared = FORGIVEN * errors.mean()
        for at in range(GROUP):
            step = rate * min(WORST_ERROR, max(-WORST_ERROR, errors[at] - shared))
            _step(found[at], sums[at], slopes[at], step, rate, weights, paces, grids)


@njit(_nrt=False, fastmath=True)
def _step(
    found: np.ndarray,
    sums: np.ndarray,
    slopes: np.ndarray,
    step: float,
    rate: float,
    weights: np.ndarray,
    paces: np.ndarray,
    grids: np.ndarray,
) -> None:
    for pair in range(len(_PAIRS)):
        low, high = (_PAIRS[pair, 0], _PAIRS[pair, 1]), (_PAIRS[pair, 2], _PAIRS[pair, 3])
        _lift(grids[pair], sums[low], sums[high], GRID_RATE * step)
        for hunch in (low, high):
            slopes[hunch] = step * slopes[hunch] + rate * PUSH * (min(EDGE, max(-EDGE, sums[hunch])) - sums[hunch])
    slopes[_BOARD, _VALUE] = step
    for table in range(TABLES):
        entry, pace, steps = weights[found[table]], paces[found[table]], slopes[_SUM_OF[table]]
        for slot in range(_SLOTS):
            entry[slot] += pace[slot] * steps[slot]


def _paces(boards: np.ndarray) -> np.ndarray:
    """An entry that is seldom met takes longer steps. One that a table does not have takes none."""
    met = np.bincount(find_all(boards).ravel(), minlength=STARTS[-1]) / len(boards)
    paces = np.zeros((STARTS[-1], _SLOTS), np.float32)
    for table, which in enumerate(_SUM_OF):
        entries = paces[STARTS[table] + NO_LAP * (table >= LAPS) : STARTS[table + 1]]
        entries[:, : _HUNCHES[which] * (table < LAPS)] = HUNCH_RATE
        entries[:, _VALUE] = which == _BOARD
    return paces * ((0.05 / (met + 0.002)) ** 0.35)[:, None].astype(np.float32)


def fit(boards: np.ndarray, targets: np.ndarray, steps: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the words, and the bytes of the pairs and laps, after so many positions' steps.

    The boards are in groups, and each has the mover's row first.
    """
    random, paces = np.random.default_rng(seed), _paces(boards[:20_000].reshape(-1, 12))
    weights = random.uniform(-0.5, 0.5, paces.shape).astype(np.float32) * (paces > 0)
    weights[STARTS[WINDOWS] :] = weights[:, _VALUE] = 0
    slope = np.arange(CELLS + 1, dtype=np.float32) - CELLS // 2
    grids = np.array([0.04 * np.outer(slope, slope)] * len(_PAIRS))  # a saddle, which hunches can at once make use of
    hunches = weights[:, :_VALUE]
    for part in range(PARTS):
        if part in ROUNDING:
            near = 0.5 * ((part + 1 - ROUNDING.start) / len(ROUNDING)) ** 2  # how near to a whole number is near enough
            rounded = abs(hunches - np.rint(hunches)) <= near
            hunches[rounded], paces[:, :_VALUE][rounded] = np.rint(hunches[rounded]), 0
        some = random.integers(len(targets), size=steps // PARTS // GROUP + 1)
        _descend(boards[some], targets[some], RATE * (1 - part / PARTS), weights, paces, grids)
    return _words(weights), _bytes(weights, grids)


def _words(weights: np.ndarray) -> np.ndarray:
    parts = np.rint(weights[: STARTS[LAPS]] * ([1] * _VALUE + [SEED])).astype(np.int64)
    # Once in every sum, so that no hunch is below zero. What is on top may be, which keeps the sums under 2**30.
    for table, below_the_top in ((0, 5), (6, 5), (HOUSES, 4)):
        parts[STARTS[table] : STARTS[table + 1], :below_the_top] += 16
    return parts @ [*(32**slot for slot in range(6)), 0, 32 ** _HUNCHES[_BOARD]]


def _bytes(weights: np.ndarray, grids: np.ndarray) -> np.ndarray:
    heights = [
        _between(grid, 2 * low - 15.5, (high ^ 16 if slot == 5 else high) - 16.0)[0]
        for grid, slot in zip(grids, _PAIRS[:, 3])
        for high in range(32)
        for low in range(16)
    ]
    laps = weights[STARTS[LAPS] :, _VALUE].clip(-_LIMIT, _LIMIT)
    return np.rint(np.concatenate((heights, laps)) * SEED).astype(np.int64) + ZERO


def judge_all(boards: np.ndarray, words: np.ndarray, small: np.ndarray) -> np.ndarray:
    """Return what the search makes of each board, in sixteenths of a seed."""
    found = find_all(boards)
    sums = [sum(words[found[:, table]] for table in range(LAPS) if _SUM_OF[table] == which) for which in range(3)]
    places = [
        512 * pair + (sums[low] >> 5 * low_slot + 1 & 15) + 16 * (sums[high] >> 5 * high_slot & 31)
        for pair, (low, low_slot, high, high_slot) in enumerate(_PAIRS)
    ]
    laps = 512 * len(_PAIRS) + found[:, LAPS:].T - STARTS[LAPS]
    return (sums[_BOARD] >> 5 * _HUNCHES[_BOARD]) + (small[np.array([*places, *laps])] - ZERO).sum(0)
