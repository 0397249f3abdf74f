"""The opponent that strength is measured against: a conventional engine at a fixed depth.

It is full-width alpha-beta with the four evaluation terms that the Aalina engine publishes. It plays
by the whole rules, repetitions included. Its move ordering only saves time: the value is minimax's.
"""

import numpy as np
from numba import njit

from oware_core import rules
from oware_core.game import Game
from oware_core.position_keys import position_key

CAPTURED, KROO, EMPTY, EXPOSED = 25, 28, -54, -36
WIN = 10_000
_HINTS = 1 << 16


@njit(_nrt=False)
def evaluate(board: np.ndarray, side: int) -> int:
    score = CAPTURED * (board[12] - board[13])
    for house in range(12):
        seeds = board[house]
        term = KROO if seeds > 12 else EMPTY if seeds == 0 else EXPOSED if seeds < 3 else 0
        score += term if house < 6 else -term
    return -score if side else score


@njit(_nrt=False)
def _value(depth: int, side: int, alpha: int, beta: int, first: int, count: int, state: tuple) -> int:
    """Return the value of `boards[depth]`. `keys[first:count]` are the positions that it could repeat."""
    boards, keys, hints, no_slam = state
    board = boards[depth]
    key = position_key(board, side)
    lead = board[12 + side] - board[13 - side]
    over = board[13 - side] >= rules.MAJORITY
    if not over:
        stuck = not rules.can_move(board, side, no_slam)
        over = not stuck and no_slam and board[12] + board[13] >= rules.SEEDS - 2
        repeated = False
        for earlier in range(count - 12, first - 1, -2):
            repeated |= keys[earlier] == key
        if not over and (stuck or repeated):
            over = True
            lead += rules.row_seeds(board, side) - rules.row_seeds(board, 1 - side)
    if over:
        return np.sign(lead) * (WIN + depth)
    if not depth:
        return evaluate(board, side)

    keys[count] = key
    child = boards[depth - 1]
    hint = hints[key % _HINTS]
    best = -2 * WIN
    for turn in range(7):
        column = 6 - turn if turn else hint
        house = 6 * side + column
        if (turn and column == hint) or rules.refusal(board, house, no_slam):
            continue
        for slot in range(14):
            child[slot] = board[slot]
        since = count + 1 if rules.play(child, house) else first
        value = -_value(depth - 1, 1 - side, -beta, -max(alpha, best), since, count + 1, state)
        if value > best:
            best = value
            if value > alpha:
                hints[key % _HINTS] = column
            if value >= beta:
                break
    return best


def best_move(game: Game, moves: list[int], depth: int) -> tuple[int, int]:
    """Return the best of `moves`, the first among equals, and its value."""
    boards = np.zeros((depth, 14), np.int64)
    count = len(game.keys)
    state = (boards, np.array(game.keys + [0] * depth), np.zeros(_HINTS, np.int8), game.no_slam)
    for ahead in range((depth - 1) % 2, depth, 2):  # the shallower passes only fill the hints
        best, best_value = moves[0], -2 * WIN
        for house in moves:
            child = bytearray(game.board)
            first = count if rules.play(child, house) else 0
            boards[ahead] = list(child)
            value = -_value(ahead, 1 - game.side, -2 * WIN, -best_value, first, count, state)
            if value > best_value:
                best, best_value = house, value
    return best, best_value
