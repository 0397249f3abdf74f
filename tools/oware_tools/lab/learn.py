"""Learning the evaluation tables from self-play, by temporal differences.

Games go on until the houses are empty or the endgame table takes over, so the tables learn the
mover's future net captures whatever the bowls hold. One set serves both rule sets, and both are played.
"""

import numpy as np
from numba import njit, prange
from tqdm import tqdm

from oware_core import rules
from oware_core.endgame import MOST_SEEDS, rank
from oware_core.evaluation import PATTERN_SIZES, PHASES, ZERO, house_shapes
from oware_core.search import SEED
from oware_core.tables import rank_steps

DEPTH = 3
EXPLORE = 0.1  # the share of moves made at random, since a search must judge bad positions too
LAMBDA = 0.6  # how much of a target comes from what followed, and not from the search
FIRST_RATE, LAST_RATE = 0.1, 0.002
NO_SLAM_EVERY = 4
LONGEST = 240  # plies; a longer game is going round
BATCH = 200  # games played with the same tables, side by side

_SHAPES = np.array(house_shapes(), np.int64)
_STEPS = np.array(rank_steps(), np.int64)
_PATTERNS = np.cumsum((0, *PATTERN_SIZES))
_WIDTHS = np.array(PHASES) + 1
_PHASE_STARTS = _PATTERNS[-1] + np.cumsum((0, *(12 * _WIDTHS)))
_PHASE_OF = np.searchsorted(PHASES, np.arange(rules.SEEDS + 1))
_LIMIT = (ZERO - 1) / SEED
_MOST_ENTRIES = 18


@njit(_nrt=False)
def entries(board: np.ndarray, side: int, found: np.ndarray) -> int:
    """Put in `found` the offsets of the entries that judge a position, and return how many there are."""
    phase = _PHASE_OF[rules.SEEDS - board[12] - board[13]]
    mine = theirs = 0
    for house in range(12):
        seeds = board[(house + 6 * side) % 12]
        found[house] = _PHASE_STARTS[phase] + house * _WIDTHS[phase] + seeds
        if house < 6:
            mine |= _SHAPES[house, seeds]
        else:
            theirs |= _SHAPES[house - 6, seeds]
    count = 12
    for row in range(2):
        found[count] = _PATTERNS[row] + (mine & 0xFFF)
        found[count + 1] = _PATTERNS[2 + row] + (mine >> 12 & theirs & 63 if row else mine >> 6 & 0xFC0 | theirs & 63)
        count += 2
        if mine >> 18 & 7:
            found[count] = _PATTERNS[4 + row] + (mine >> 12 & 0x1C0 | theirs >> 6 & 63)
            count += 1
        mine, theirs = theirs, mine
    return count


@njit(_nrt=False)
def _look(stack: np.ndarray, depth: int, side: int, alpha: float, beta: float, game: tuple) -> tuple[float, int]:
    """Return the value and the best move of `stack[depth]`, by alpha-beta."""
    no_slam, weights, shares, found = game
    board = stack[depth]
    left = rules.SEEDS - board[12] - board[13]
    if left <= MOST_SEEDS and not no_slam and depth < DEPTH:
        return 2.0 * shares[rank(board[:12], side, _STEPS)] - left, -1
    if not rules.can_move(board, side, no_slam):
        return 2.0 * rules.row_seeds(board, side) - left, -1
    best, best_house = 0.0, -1
    if no_slam and left <= 2:
        return best, best_house
    if not depth:
        for entry in range(entries(board, side, found)):
            best += weights[found[entry]]
        return best, best_house
    child = stack[depth - 1]
    for house in range(6 * side + 5, 6 * side - 1, -1):
        if not rules.refusal(board, house, no_slam):
            for slot in range(14):
                child[slot] = board[slot]
            taken = rules.play(child, house)
            value = taken - _look(stack, depth - 1, 1 - side, taken - beta, taken - alpha, game)[0]
            if best_house < 0 or value > best:
                best, best_house, alpha = value, house, max(alpha, value)
                if value >= beta:
                    break
    return best, best_house


@njit
def _self_play(dice: np.ndarray, game: tuple, boards: np.ndarray, targets: np.ndarray) -> int:
    """Play a game into `boards`, work out what each should be judged, and return its length."""
    stack = np.zeros((DEPTH + 1, 14), np.int64)
    board = stack[DEPTH]
    board[:12] = 4
    taken = np.full(LONGEST, -1)  # stays -1 for a move that was not the search's
    length = 0
    while length < LONGEST:
        side = length % 2
        boards[length] = board
        targets[length], best = _look(stack, DEPTH, side, -99.0, 99.0, game)
        length += 1
        if best < 0:
            break
        house = best
        if length <= 4 or dice[length - 1, 0] < EXPLORE:
            legal = [house for house in range(6 * side, 6 * side + 6) if not rules.refusal(board, house, game[0])]
            house = legal[int(dice[length - 1, 1] * len(legal))]
        seeds = rules.play(board, house)
        if house == best:
            taken[length - 1] = seeds
        if not game[0] and board[12] + board[13] >= rules.SEEDS - MOST_SEEDS + 5:
            break
    for ply in range(length - 2, -1, -1):
        if taken[ply] >= 0:
            targets[ply] += LAMBDA * (taken[ply] - targets[ply + 1] - targets[ply])
    return length


@njit(parallel=True)
def _play_batch(dice: np.ndarray, weights: np.ndarray, shares: np.ndarray) -> tuple:
    boards, targets = np.zeros((BATCH, LONGEST, 14), np.int64), np.zeros((BATCH, LONGEST))
    lengths = np.zeros(BATCH, np.int64)
    for at in prange(BATCH):
        game = (at % NO_SLAM_EVERY == 0, weights, shares, np.zeros(_MOST_ENTRIES, np.int64))
        lengths[at] = _self_play(dice[at], game, boards[at], targets[at])
    return boards, targets, lengths


@njit
def _fit(weights: np.ndarray, rate: float, boards: np.ndarray, targets: np.ndarray, lengths: np.ndarray) -> None:
    found = np.zeros(_MOST_ENTRIES, np.int64)
    for ply in range(LONGEST - 1, -1, -1):  # across the games, so that neighbours differ
        for at in range(BATCH):
            if ply < lengths[at]:
                used = found[: entries(boards[at, ply], ply % 2, found)]
                error = targets[at, ply]
                for entry in used:
                    error -= weights[entry]
                for entry in used:
                    weights[entry] = min(_LIMIT, max(-_LIMIT, weights[entry] + rate * error / len(used)))


def learn(games: int, seed: int, shares: np.ndarray) -> bytes:
    """Return the body of the evaluation file. The seed alone decides it, on any number of cores."""
    random = np.random.default_rng(seed)
    weights = np.zeros(_PHASE_STARTS[-1])
    rates = np.linspace(FIRST_RATE, LAST_RATE, max(1, games // BATCH))
    for rate in tqdm(rates, "self-play", unit="game", unit_scale=BATCH, disable=None):
        _fit(weights, rate, *_play_batch(random.random((BATCH, LONGEST, 2)), weights, shares))
    return (np.rint(weights * SEED) + ZERO).astype(np.uint8).tobytes()
