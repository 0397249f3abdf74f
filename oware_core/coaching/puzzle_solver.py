"""Exhaustive search for a puzzle: what can South be sure of in so many moves?"""

from oware_core import rules
from oware_core.constant import const
from oware_core.rules import BOWL, MAJORITY, SOUTH

if False:  # for the type checker alone
    from collections.abc import Iterator

# The kinds of puzzle. A line of play is worth, in each:
TAKE = const(0)  # the seeds that South captures. Once that is all they `need`, it is the more the sooner
GUARD = const(1)  # minus the seeds that North captures
FINISH = const(2)  # 1 or more if South has won, and the more the sooner

_SLICE_MOVES = const(8)


def plies_for(kind: int, moves: int) -> int:
    """North's last reply matters unless the puzzle is to capture."""
    return 2 * moves - (kind == TAKE)


def _worth(kind: int, start: bytearray, need: int, board: bytearray, mover: int, spare: int) -> int:
    if kind == TAKE:
        taken = board[BOWL] - start[BOWL]
        return taken if taken < need else need + spare
    if kind == GUARD:
        return start[BOWL + 1] - board[BOWL + 1]
    if board[BOWL] >= MAJORITY:
        return 1 + spare
    swept = board[BOWL] + rules.row_seeds(board, SOUTH) >= MAJORITY and not rules.can_move(board, mover, False)
    return 1 + spare if swept else 0


def hauls(board: bytearray, side: int, plies: int, found: dict[int, int], kind: int, need: int) -> "Iterator[int]":
    """Fill `found` with the worth that South is sure of within `plies`, for each legal Abapa move, in slices."""
    tried = 0
    for first in range(6 * side, 6 * side + 6):
        if rules.refusal(board, first, False):
            continue
        # Alpha-beta. A frame is [board, mover, moves left, alpha, beta, moved].
        stack: list[list] = [[board, side, [first], -99, 99, False]]
        while stack:
            frame = stack[-1]
            here, mover, moves, alpha, beta, moved = frame
            if moves and alpha < beta:
                house = moves.pop()
                if rules.refusal(here, house, False):
                    continue
                after = bytearray(here)
                rules.play(after, house)
                frame[5] = True
                tried += 1
                if tried % _SLICE_MOVES == 0:
                    yield 0
                reached = kind == TAKE and after[BOWL] - board[BOWL] >= need
                if len(stack) < plies and after[BOWL + mover] < MAJORITY and not reached:
                    stack.append([after, 1 - mover, list(range(6 - 6 * mover, 12 - 6 * mover)), alpha, beta, False])
                    continue
                worth = _worth(kind, board, need, after, 1 - mover, plies - len(stack))
            else:
                stack.pop()
                worth = alpha if mover == SOUTH else beta
                if not moved:
                    worth = _worth(kind, board, need, here, mover, plies - len(stack))
            if not stack:
                found[first] = worth
            elif stack[-1][1] == SOUTH:
                stack[-1][3] = max(stack[-1][3], worth)
            else:
                stack[-1][4] = min(stack[-1][4], worth)


def defence(board: bytearray, found: dict[int, int]) -> int:
    """Return North's reply, from what `hauls` has found: it holds out longest, and among equals takes the most."""
    return min([(found[reply], -rules.play(bytearray(board), reply), reply) for reply in found])[2]
