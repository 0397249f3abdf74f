"""The small tables that guide the search: which move to try first, and how far to trust the network."""

import numpy as np
from numba import njit

from oware_core import rules
from oware_core.engine.evaluation import ZERO
from oware_tools.lab import teacher
from oware_tools.lab.entries import STARTS, WINDOWS, find_all

WORST_REGRET = 2.0  # seeds: a move that is worse by more is no worse to try first
_FIRST_FOUR = [WINDOWS + 2, WINDOWS + 6]  # the tables of the danger to each row's first four houses
_SWEEPS = 8
_FEW = 20  # an entry that is met no more often than this is trusted only by half


def _gathered(flags: np.ndarray) -> np.ndarray:
    """Return the search's index for a flag about each of six houses. It lays them out as houses 0, 3, 1, 4, 2, 5."""
    return flags @ [1, 4, 16, 2, 8, 32]


@njit(nogil=True)
def _moves(boards: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the board after each move with its rows exchanged, the seeds that it takes, and the houses in danger."""
    after, taken = np.zeros((len(boards), 6, 12), np.uint8), np.full((len(boards), 6), -99)
    in_danger, board = np.zeros((len(boards), 6), np.int64), np.zeros(14, np.int64)
    for at in range(len(boards)):
        for house in range(6):
            board[:12] = boards[at]
            seeds = board[6 + house]
            target = 6 + house + seeds - 12
            if 0 <= target < 6 and seeds < 12 and 0 < board[target] < 3:
                in_danger[at, target] = 1
            if not rules.refusal(board, house, False):
                taken[at, house] = rules.play(board, house)
            after[at, house] = np.roll(board[:12], 6)
    return after, taken, in_danger


def _best_order(regrets: np.ndarray, houses: list[int]) -> list[int]:
    """Put the houses in order: each is the one that most lowers the regret of the best so far."""
    order: list[int] = []
    while rest := [house for house in houses if house not in order]:
        order.append(min(rest, key=lambda house: regrets[:, [*order, house]].min(1).sum()))
    return order


def orders_and_escapes(boards: np.ndarray, taught: teacher.Teacher) -> tuple[list[int], list[int]]:
    after, taken, in_danger = _moves(boards)
    values = taken - teacher.judge_all(after.reshape(-1, 12), taught).reshape(taken.shape)
    quiet = taken.max(1) == 0  # a capture is tried first anyway
    regrets = np.minimum(values.max(1, keepdims=True) - values, WORST_REGRET)[quiet]
    sowable, dangers = _gathered(boards[quiet, :6] > 0), _gathered(in_danger[quiet])
    orders, escapes = [], []
    for index in range(64):
        houses = [house for house in range(6) if index & _gathered(np.arange(6) == house)]
        order = _best_order(regrets[(sowable == index) & (dangers == 0)], houses)
        orders.append(len(order) + sum(house + 1 << 3 * place for place, house in enumerate(order, 1)))
        escapes.append(1 + _best_order(regrets[dangers == index], [*houses, *range(6)])[0])
    return orders, escapes


def doubts(boards: np.ndarray, errors: np.ndarray) -> np.ndarray:
    """Return the two tables whose sum best predicts the size of the network's `errors`."""
    found, sizes = (find_all(boards)[:, _FIRST_FOUR] - STARTS[_FIRST_FOUR]).T, abs(errors)
    tables = np.zeros((2, 256))
    for row in (0, 1) * _SWEEPS:
        rest = sizes - sizes.mean() - tables[1 - row, found[1 - row]]
        tables[row] = np.bincount(found[row], rest, 256) / (np.bincount(found[row], minlength=256) + _FEW)
    return np.rint(tables + sizes.mean() / 2).clip(-ZERO, ZERO - 1).astype(np.int64).ravel() + ZERO
