"""The teacher: a neural network far too large for a board. It learns from self-play, and the board's learns from it.

It predicts the mover's future net captures, in seeds, from the entries that the board's network looks up. Each entry
adds to 128 sums. Those that are above zero feed 16 more, by weights that depend on how many seeds are in play.
"""

import numpy as np
from numba import njit

from oware_core.rules import SEEDS
from oware_tools.lab.entries import HOUSES, STARTS, TABLES, WINDOWS, find

WIDE, NARROW = 128, 16
SEEDS_A_STAGE = 4
WORST_ERROR = 2.0  # seeds: a larger error teaches no more

_LEAK = np.float32(0.05)  # what a narrow sum below zero still counts for, so that it can recover
_SHARED_RATE = np.float32(0.1)  # for the weights that every position of a stage uses
_DECAY = np.float32(0.002)

Teacher = tuple[np.ndarray, np.ndarray, np.ndarray]  # the weights into the wide sums, the narrow ones and the answer


def untaught(random: np.random.Generator) -> Teacher:
    stages = SEEDS // SEEDS_A_STAGE + 1
    first = random.normal(0, 0.05, (STARTS[-1], WIDE)) * (np.arange(STARTS[-1]) < STARTS[WINDOWS])[:, None]
    second = np.tile(random.normal(0, 0.12, (NARROW, WIDE)), (stages, 1, 1))
    third = np.tile([-0.4, 0.4], (stages, NARROW // 2))
    return first.astype(np.float32), second.astype(np.float32), third.astype(np.float32)


@njit
def workspace() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    return np.zeros(TABLES, np.int64), np.zeros(WIDE, np.float32), np.zeros(NARROW, np.float32)


@njit(_nrt=False)
def _stage(board: np.ndarray) -> int:
    seeds = 0
    for house in range(12):
        seeds += board[house]
    return np.int64(seeds) // SEEDS_A_STAGE


@njit(_nrt=False, fastmath=True)
def judge(board: np.ndarray, side: int, teacher: Teacher, work: tuple) -> float:
    """Return what the position is worth, and leave its entries and its sums in `work`."""
    (first, second, third), (found, wide, narrow), stage = teacher, work, _stage(board)
    find(board, side, found)
    for at in range(WIDE):
        wide[at] = 0
    for table in range(HOUSES, TABLES, 2):  # two at a time is nearly twice as fast
        one, other = first[found[table]], first[found[table + 1]]
        for at in range(WIDE):
            wide[at] += one[at] + other[at]
    value = np.float32(0)
    for unit in range(NARROW):
        weights, total = second[stage, unit], np.float32(0)
        for at in range(WIDE):
            total += weights[at] * (wide[at] if wide[at] > 0 else np.float32(0))
        narrow[unit] = max(total, _LEAK * total)
        value += narrow[unit] * third[stage, unit]
    return value


@njit(nogil=True)
def judge_all(boards: np.ndarray, teacher: Teacher) -> np.ndarray:
    """Return what each board is worth. Its mover's row is first."""
    values, work = np.zeros(len(boards), np.float32), workspace()
    for at in range(len(boards)):
        values[at] = judge(boards[at], 0, teacher, work)
    return values


@njit(fastmath=True, nogil=True)
def learn(teacher: Teacher, boards: np.ndarray, targets: np.ndarray, rate: float) -> None:
    """Take one small step towards each target."""
    first, second, third = teacher
    found, wide, narrow = work = workspace()
    steps, kept = np.zeros(WIDE, np.float32), np.float32(1 - _DECAY * rate)
    for sample in range(len(targets)):
        error, stage = targets[sample] - judge(boards[sample], 0, teacher, work), _stage(boards[sample])
        step = np.float32(rate * min(WORST_ERROR, max(-WORST_ERROR, error)))
        for at in range(WIDE):
            wide[at], steps[at] = wide[at] if wide[at] > 0 else np.float32(0), 0
        for unit in range(NARROW):
            weights, share = (
                second[stage, unit],
                step * third[stage, unit] * (np.float32(1) if narrow[unit] > 0 else _LEAK),
            )
            third[stage, unit] += _SHARED_RATE * step * narrow[unit] / 3
            for at in range(WIDE):
                steps[at] += weights[at] * share if wide[at] > 0 else np.float32(0)
                weights[at] += _SHARED_RATE * share * wide[at]
        for table in range(HOUSES, TABLES):
            weights = first[found[table]]
            for at in range(WIDE):
                weights[at] = kept * weights[at] + steps[at]
