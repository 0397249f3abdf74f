"""Working out the Abapa endgame table, from no seeds upwards.

Where play can go round for ever, the true value depends on which position repeats first. There the
table holds what the mover expects if play stopped, each taking their own row, at a random move.
That is kept between what the mover can force and what the opponent can force.
"""

from math import comb

import numpy as np
from numba import njit

from oware_core import rules
from oware_core.endgame import MOST_SEEDS, rank
from oware_core.tables import rank_steps

STOP_CHANCE = 0.01
SWEEPS = 600  # leaves (1 - STOP_CHANCE) ** SWEEPS of the first guess: well under a tenth of a seed


def positions_up_to(seeds: int) -> int:
    return comb(seeds + 12, 12)


@njit
def _next_layout(board: np.ndarray) -> bool:
    """Step to another way of laying out the same seeds; return False after the last."""
    house = 0
    while house < 11 and not board[house]:
        house += 1
    if house == 11:
        return False
    rest = board[house] - 1
    board[house] = 0
    board[house + 1] += 1
    board[0] = rest
    return True


@njit
def _moves(seeds: int, first: int, count: int, shares: np.ndarray, steps: np.ndarray) -> tuple:
    """Return each position's quiet successors, its best way out by capture or ending, and its own row."""
    successors = np.full((count, 6), -1, np.int32)
    exits = np.full(count, -1.0)
    rows = np.zeros(count)
    board = np.zeros(14, np.int64)
    board[0] = seeds
    while True:
        at = rank(board[:12], 0, steps) - first
        rows[at] = rules.row_seeds(board, 0)
        if not rules.can_move(board, 0, False):
            exits[at] = rows[at]
        for house in range(6):
            if not rules.refusal(board, house, False):
                child = board.copy()
                taken = rules.play(child, house)
                index = rank(child[:12], 1, steps)
                if taken:
                    exits[at] = max(exits[at], seeds - shares[index])
                else:
                    successors[at, house] = index - first
        if not _next_layout(board):
            return successors, exits, rows


@njit
def _best(at: int, seeds: int, successors: np.ndarray, exits: np.ndarray, theirs: np.ndarray) -> float:
    best = exits[at]
    for successor in successors[at]:
        if successor >= 0:
            best = max(best, seeds - theirs[successor])
    return best


@njit
def _shares(seeds: int, successors: np.ndarray, exits: np.ndarray, rows: np.ndarray) -> np.ndarray:
    least, most = np.zeros(len(rows)), np.full(len(rows), float(seeds))
    gap = -1.0
    while gap != (most - least).sum():
        gap = (most - least).sum()
        for at in range(len(rows)):
            least[at] = _best(at, seeds, successors, exits, most)
            most[at] = _best(at, seeds, successors, exits, least)
    expected = least.copy()
    undecided = np.nonzero(least < most)[0]
    for _ in range(SWEEPS):
        for at in undecided:
            onward = _best(at, seeds, successors, exits, expected)
            expected[at] = min(max(onward + STOP_CHANCE * (rows[at] - onward), least[at]), most[at])
    return np.rint(expected)


def solve(most_seeds: int = MOST_SEEDS) -> np.ndarray:
    """Return the mover's share for each position, by rank."""
    steps = np.array(rank_steps(), np.int64)
    shares = np.zeros(positions_up_to(most_seeds), np.int64)
    for seeds in range(1, most_seeds + 1):
        first, end = positions_up_to(seeds - 1), positions_up_to(seeds)
        shares[first:end] = _shares(seeds, *_moves(seeds, first, end - first, shares, steps))
    return shares


def pack(shares: np.ndarray) -> bytes:
    """Two shares to a byte, the even rank in the low half."""
    padded = np.append(shares, [0] * (len(shares) % 2)).astype(np.uint8)
    return (padded[::2] | padded[1::2] << 4).tobytes()
