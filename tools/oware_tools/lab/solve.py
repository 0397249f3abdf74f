"""Working out the endgame tables, from no seeds upwards.

Where play can cycle for ever, the true share depends on which position repeats first. There the
table holds what the mover expects if play stopped, each taking their own row, at a random move.
That is kept between what the mover can force and what the opponent can force.

A capture wipes the history, so what a capture into such a position is worth can be found better: by playing it out.
The positions with more seeds are worked out from that, or they would aim for cycles that only look won.

Under No slam the last two seeds count for nobody, which is the same as one each.
"""

from math import comb

import numpy as np
from numba import njit

from oware_core import rules
from oware_core.engine.endgame import SPARES, rank
from oware_core.engine.tables import rank_steps

STOP_CHANCE = 0.01
SWEEPS = 600  # leaves (1 - STOP_CHANCE) ** SWEEPS of the first guess: well under a tenth of a seed
WAYS_SEEDS = 10
NEVER = 9999  # plies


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
def _moves(seeds: int, first: int, count: int, no_slam: bool, steps: np.ndarray) -> tuple:
    """Return the rank that each move of each position leads to, or -1, and the seeds in the mover's row."""
    children = np.full((count, 6), -1, np.int32)
    rows = np.zeros(count)
    board = np.zeros(14, np.int64)
    board[0] = seeds
    while True:
        at = rank(board[:12], 0, steps) - first
        rows[at] = rules.row_seeds(board, 0)
        if no_slam and seeds <= 2 and rules.can_move(board, 0, no_slam):
            rows[at] = seeds // 2
        else:
            for house in range(6):
                if not rules.refusal(board, house, no_slam):
                    child = board.copy()
                    rules.play(child, house)
                    children[at, house] = rank(child[:12], 1, steps)
        if not _next_layout(board):
            return children, rows


@njit
def _best(seeds: int, children: np.ndarray, row: float, theirs: np.ndarray) -> float:
    """Return the mover's share, given the opponent's after each move. With no move it is their own row."""
    best = -1.0
    for child in children:
        if child >= 0:
            best = max(best, seeds - theirs[child])
    return best if best >= 0 else row


@njit
def _played_out(seeds: int, at: int, children: np.ndarray, rows: np.ndarray, expected: np.ndarray) -> float:
    """Return the mover's share if both choose by `expected`, but see a repetition when it is one move away."""
    first, line = len(expected) - len(rows), [at]
    while True:
        best, onward = -1.0, -1
        for child in children[line[-1] - first]:
            if child >= 0:
                repeats = child >= first and child in line[len(line) % 2 :: 2]
                share = seeds - (rows[child - first] if repeats else expected[child])
                if share > best:
                    best, onward = share, -1 if repeats or child < first else child
        if onward < 0:
            best = best if best >= 0 else rows[line[-1] - first]
            return best if len(line) % 2 else seeds - best
        line.append(onward)


@njit
def _shares(seeds: int, children: np.ndarray, rows: np.ndarray, fewer: np.ndarray) -> tuple:
    """Return `fewer` with these positions' expected shares added, and again with their worth just after a capture."""
    first = len(fewer)
    least = np.concatenate((fewer, np.zeros(len(rows))))
    most = np.concatenate((fewer, np.full(len(rows), float(seeds))))
    gap = -1.0
    while gap != (most - least).sum():
        gap = (most - least).sum()
        for at in range(len(rows)):
            least[first + at] = _best(seeds, children[at], rows[at], most)
            most[first + at] = _best(seeds, children[at], rows[at], least)
    expected = least.copy()
    undecided = np.nonzero(least < most)[0]
    for _ in range(SWEEPS):
        for at in undecided:
            row = rows[at - first]
            onward = _best(seeds, children[at - first], row, expected)
            expected[at] = min(max(onward + STOP_CHANCE * (row - onward), least[at]), most[at])
    entered = np.rint(expected)
    for at in undecided:
        entered[at] = min(max(_played_out(seeds, at, children, rows, expected), least[at]), most[at])
    return expected, entered


@njit
def _plies(seeds: int, children: np.ndarray, rows: np.ndarray, fewer: tuple) -> tuple:
    """Return `fewer`, which is three lists by rank, with these positions added.

    They are a position's seeds; for each need, the plies that the mover takes to get so many seeds; and the plies for
    which the mover can keep the other side from getting them.
    """
    first, unknown = len(fewer[0]), np.full((len(rows), WAYS_SEEDS + 1), NEVER, np.int16)
    counts = np.concatenate((fewer[0], np.full(len(rows), seeds)))
    hurrying, stalling = np.concatenate((fewer[1], unknown)), np.concatenate((fewer[2], unknown))
    for need in range(1, seeds + 1):
        changed = True
        while changed:
            changed = False
            for at in range(first, len(counts)):
                moves, row = children[at - first], rows[at - first]
                soonest, latest = _soonest(moves, need, seeds, counts, stalling)[0], 0
                for child in moves:
                    if child >= 0:
                        latest = max(latest, min(NEVER, hurrying[child, need] + 1))
                if not latest:  # there is no move, so each takes their own row
                    soonest, latest = 0 if row >= need else NEVER, 0 if seeds - row >= need else NEVER
                changed |= soonest != hurrying[at, need] or latest != stalling[at, need]
                hurrying[at, need], stalling[at, need] = soonest, latest
    return counts, hurrying, stalling


@njit
def _soonest(moves: np.ndarray, need: int, seeds: int, counts: np.ndarray, stalling: np.ndarray) -> tuple[int, int]:
    """Return the fewest plies in which the mover is sure of so many seeds, and the move, 1-6, that starts them."""
    soonest, way = NEVER, 0
    for house, child in enumerate(moves):
        if child >= 0:
            still = need - (seeds - counts[child])
            plies = 1 + stalling[child, still] if still > 0 else 1
            if plies < soonest:
                soonest, way = plies, house + 1
    return soonest, way


@njit
def _ways(seeds: int, children: np.ndarray, expected: np.ndarray, entered: np.ndarray, plies: tuple) -> np.ndarray:
    """Return each position's way for each number of seeds to spare. Then estimate the plies of wins by repetition.

    Such a win has no sure way, so it gets the move with the best expected share.
    """
    counts, hurrying, stalling = plies
    first = len(counts) - len(children)
    ways = np.zeros((len(children), SPARES), np.int64)
    for at in range(first, len(counts)):
        moves = children[at - first]
        likeliest = 1 + np.argmin(np.where(moves >= 0, expected[moves], np.inf)) if moves.max() >= 0 else 0
        for spare in range(SPARES):
            need = max(1, int(np.rint(expected[at])) - spare)
            ways[at - first, spare] = _soonest(moves, need, seeds, counts, stalling)[1] or likeliest
    going_round = 2 * seeds**2  # plies: the more seeds, the longer a position takes to come again
    for at in range(first, len(counts)):
        for need in range(1, seeds + 1):
            if hurrying[at, need] == NEVER and entered[at] >= need:
                hurrying[at, need] = going_round
            if stalling[at, need] == NEVER and seeds - entered[at] >= need:
                stalling[at, need] = going_round
    return ways


def solve(most_seeds: int, no_slam: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """Return the entries of the table of shares, and those of the table of ways."""
    steps = np.array(rank_steps(), np.int64)
    shares, entered, ways = np.zeros(1), np.zeros(1), np.zeros(SPARES, np.int64)
    plies = (np.zeros(1, np.int64), *np.full((2, 1, WAYS_SEEDS + 1), NEVER, np.int16))
    for seeds in range(1, most_seeds + 1):
        children, rows = _moves(seeds, len(shares), positions_up_to(seeds) - len(shares), no_slam, steps)
        expected, entered = _shares(seeds, children, rows, entered)
        shares = np.concatenate((shares, np.rint(expected[len(shares) :])))
        if seeds <= WAYS_SEEDS:
            plies = _plies(seeds, children, rows, plies)
            ways = np.append(ways, _ways(seeds, children, expected, entered, plies))
    return shares.astype(np.int64), ways


def pack(entries: np.ndarray) -> bytes:
    """Two entries to a byte, the even rank in the low half."""
    padded = np.append(entries, [0] * (len(entries) % 2)).astype(np.uint8)
    return (padded[::2] | padded[1::2] << 4).tobytes()
