"""Learning the evaluation from self-play, by temporal differences: play a batch of games, learn from it, and repeat.

Games go on until the houses are nearly empty, so the tables learn the mover's future net captures whatever the
bowls hold. The same tables serve both rule sets, and both are played.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit, prange
from tqdm import tqdm

from oware_core import rules
from oware_core.engine.endgame import rank
from oware_core.engine.engine import STAGES
from oware_core.engine.search_constants import SEED
from oware_core.engine.tables import rank_steps
from oware_tools.lab.network import WORDS, Network, judge

DEPTHS = (2, 2, 3, 3, 4)  # the plies that self-play looks ahead, in each fifth of the games
LAST_GAMES = 0.4  # the share of them that is gone over again at the end,
PASSES = 8  # so many times
EXPLORE = 0.1  # the share of moves made at random, since a search must judge bad positions too
LAMBDA = 0.7  # how much of a target comes from what followed, and not from the search
NO_SLAM_EVERY = 6
OVERLAP = 4  # seeds: a search that starts in one stage goes on into the next
LONGEST = 240  # plies; a longer game is cycling
LAST_PLIES = 16  # that are played once the endgame table has taken over, for drives with a shorter table
BATCH = 1000  # games played with the same tables, side by side

_STEPS = np.array(rank_steps(), np.int64)
_STAGE_OF = np.searchsorted(STAGES, np.arange(rules.SEEDS + 1))
_NO_SCORE = 99 * SEED


@njit(_nrt=False)
def _look(stack: np.ndarray, depth: int, side: int, alpha: int, beta: int, game: tuple) -> tuple[int, int]:
    """Return the value and the best move of `stack[depth]`, by alpha-beta."""
    no_slam, words, small, shares, table_seeds, found = game
    board = stack[depth]
    left = rules.SEEDS - board[12] - board[13]
    if left <= table_seeds and depth < len(stack) - 1:
        return SEED * (2 * shares[rank(board[:12], side, _STEPS)] - left), -1
    if not rules.can_move(board, side, no_slam):
        return SEED * (2 * rules.row_seeds(board, side) - left), -1
    if not depth:
        return judge(board, side, words[_STAGE_OF[left]], small[_STAGE_OF[left]], found), -1
    best, best_house, child = 0, -1, stack[depth - 1]
    for house in range(6 * side + 5, 6 * side - 1, -1):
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
    length, end = 0, LONGEST
    while length < end:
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
        if rules.SEEDS - board[12] - board[13] <= game[4]:
            end = min(end, length + LAST_PLIES)
    for ply in range(length - 2, -1, -1):
        if taken[ply] >= 0:
            targets[ply] += LAMBDA * (taken[ply] - targets[ply + 1] - targets[ply])
    return length


@njit(parallel=True)
def _play(dice: np.ndarray, depth: int, words: np.ndarray, small: np.ndarray, shares: tuple, seeds: tuple) -> tuple:
    boards, targets = np.zeros((len(dice), LONGEST, 12), np.uint8), np.zeros((len(dice), LONGEST), np.float32)
    lengths = np.zeros(len(dice), np.int64)
    for at in prange(len(dice)):
        no_slam = int(at % NO_SLAM_EVERY == 0)
        game = (no_slam == 1, words, small, shares[no_slam], seeds[no_slam], np.zeros(WORDS + 2, np.int64))
        lengths[at] = _self_play(dice[at], depth, game, boards[at], targets[at])
    return boards, targets, lengths


def _by_stage(boards: np.ndarray, targets: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    left = boards.sum(1)
    stages = [(left > fewest - OVERLAP) & (left <= most) for fewest, most in zip((0, *STAGES), STAGES)]
    return [(boards[within], targets[within]) for within in stages]


def learn(games: int, seed: int, shares: tuple[np.ndarray, ...], table_seeds: tuple[int, ...]) -> bytes:
    """Return the body of the evaluation file. The seed alone decides it, on any number of cores.

    `shares` are the endgame tables of the two rule sets, and `table_seeds` say how far they go.
    """
    random, networks = np.random.default_rng(seed), [Network(seed) for _ in STAGES]
    kept: list[list[tuple[np.ndarray, np.ndarray]]] = []

    def finish(network: Network, batches: tuple[tuple[np.ndarray, np.ndarray], ...]) -> None:
        boards, targets = map(np.concatenate, zip(*batches))
        network.finish(boards, targets, PASSES * len(targets))

    with ThreadPoolExecutor() as pool:
        for done in tqdm(range(0, games, BATCH), "self-play", unit="game", unit_scale=BATCH, disable=None):
            words, small = np.array([each.words() for each in networks]), np.array([each.bytes() for each in networks])
            dice = random.random((min(BATCH, max(100, games - done)), LONGEST, 2))
            boards, targets, lengths = _play(
                dice, DEPTHS[len(DEPTHS) * done // games], words, small, shares, table_seeds
            )
            played = np.arange(LONGEST) < lengths[:, None]
            batch = _by_stage(boards[played], targets[played])
            list(pool.map(lambda network, some: network.learn(*some, 2 * len(some[1])), networks, batch))
            if done + BATCH >= (1 - LAST_GAMES) * games:
                kept.append(batch)
        list(pool.map(finish, networks, zip(*kept)))
    return b"".join(each.bytes().astype(np.uint8).tobytes() + each.words().astype("<i4").tobytes() for each in networks)
