"""Teaching the teacher by temporal differences: play a batch of games, learn from it, and repeat.

Games go on until the endgame table takes over, so it learns the mover's future net captures whatever the bowls
hold. The same network serves both rule sets, and both are played.
"""

import numpy as np
from numba import njit, prange
from tqdm import tqdm

from oware_core import rules
from oware_core.engine.endgame import rank
from oware_core.engine.search_constants import SEED
from oware_core.engine.tables import rank_steps
from oware_tools.lab.teacher import Teacher, judge, learn, untaught, workspace

DEPTHS = (2, 3, 4, 4, 4)  # the plies that self-play looks ahead, in each fifth of the games
RATE = 0.002  # which falls to nothing at the end
MEMORY = 10_000_000  # the latest positions, from which it learns
PASSES = 3  # times that each is learned from, on average
EXPLORE = 0.1  # the share of moves made at random, since a search must judge bad positions too
LAMBDA = 0.7  # how much of a target comes from what followed, and not from the search
NO_SLAM_EVERY = 6
LONGEST = 240  # plies; a longer game is cycling
BATCH = 1000  # games played with the same network, side by side

_STEPS = np.array(rank_steps(), np.int64)
_NO_SCORE = 99 * SEED


@njit(_nrt=False)
def _look(stack: np.ndarray, depth: int, side: int, alpha: int, beta: int, game: tuple) -> tuple[int, int]:
    """Return the value and the best move of `stack[depth]`, by alpha-beta."""
    no_slam, teacher, shares, table_seeds, work = game
    board = stack[depth]
    left = rules.SEEDS - board[12] - board[13]
    if left <= table_seeds:
        return SEED * (2 * shares[rank(board[:12], side, _STEPS)] - left), -1
    if not rules.can_move(board, side, no_slam):
        return SEED * (2 * rules.row_seeds(board, side) - left), -1
    if not depth:
        return round(SEED * judge(board, side, teacher, work)), -1
    best, best_house, child = 0, -1, stack[depth - 1]
    for house in range(6 * side, 6 * side + 6):
        if not rules.refusal(board, house, no_slam):
            for slot in range(14):
                child[slot] = board[slot]
            taken = SEED * rules.play(child, house)
            value = taken - _look(stack, depth - 1, 1 - side, taken - beta, taken - alpha, game)[0]
            if best_house < 0 or value > best:
                best, best_house, alpha = value, house, max(alpha, value)
                if value >= beta:
                    break
    return best, best_house


@njit
def _self_play(dice: np.ndarray, depth: int, game: tuple, boards: np.ndarray, targets: np.ndarray) -> int:
    """Play a game into `boards`, the mover's row first. Work out what each should be judged, and return how many."""
    stack = np.zeros((depth + 1, 14), np.int64)
    board = stack[depth]
    board[:12] = 4
    taken = np.full(LONGEST, -1)  # stays -1 for a move that was not the search's
    length = 0
    while length < LONGEST:
        side = length % 2
        for house in range(12):
            boards[length, house] = board[(house + 6 * side) % 12]
        value, best = _look(stack, depth, side, -_NO_SCORE, _NO_SCORE, game)
        targets[length] = value / SEED
        length += 1
        if best < 0:
            break
        house = best
        if length <= 6 or dice[length - 1, 0] < EXPLORE:
            legal = [house for house in range(6 * side, 6 * side + 6) if not rules.refusal(board, house, game[0])]
            house = legal[int(dice[length - 1, 1] * len(legal))]
        seeds = rules.play(board, house)
        if house == best:
            taken[length - 1] = seeds
    for ply in range(length - 2, -1, -1):
        if taken[ply] >= 0:
            targets[ply] += LAMBDA * (taken[ply] - targets[ply + 1] - targets[ply])
    return length


@njit(parallel=True)
def _play(dice: np.ndarray, depth: int, teacher: Teacher, shares: tuple, seeds: tuple) -> tuple:
    boards, targets = np.zeros((len(dice), LONGEST, 12), np.uint8), np.zeros((len(dice), LONGEST), np.float32)
    lengths = np.zeros(len(dice), np.int64)
    for at in prange(len(dice)):
        no_slam = int(at % NO_SLAM_EVERY == 0)
        game = (no_slam == 1, teacher, shares[no_slam], seeds[no_slam], workspace())
        lengths[at] = _self_play(dice[at], depth, game, boards[at], targets[at])
    return boards, targets, lengths


def taught(games: int, seed: int, shares: tuple[np.ndarray, ...], table_seeds: tuple[int, ...]) -> Teacher:
    """Return a teacher that has played so many games. The seed alone decides it, on any number of cores.

    `shares` are the endgame tables of the two rule sets, and `table_seeds` say how far they go.
    """
    random = np.random.default_rng(seed)
    teacher, seen = untaught(random), 0
    kept_boards, kept_targets = np.zeros((MEMORY, 12), np.uint8), np.zeros(MEMORY, np.float32)
    for done in tqdm(range(0, games, BATCH), "self-play", unit="game", unit_scale=BATCH, disable=None):
        dice = random.random((min(BATCH, games - done), LONGEST, 2))
        boards, targets, lengths = _play(dice, DEPTHS[len(DEPTHS) * done // games], teacher, shares, table_seeds)
        played = np.arange(LONGEST) < lengths[:, None]
        places = np.arange(seen, seen := seen + played.sum()) % MEMORY
        kept_boards[places], kept_targets[places] = boards[played], targets[played]
        recent = min(MEMORY, max(len(places), seen // 8))  # the first games soon have nothing to teach
        some = (seen - 1 - random.integers(recent, size=PASSES * len(places))) % MEMORY
        learn(teacher, kept_boards[some], kept_targets[some], RATE * (1 - done / games))
    return teacher
