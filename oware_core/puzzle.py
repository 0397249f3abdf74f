"""Exhaustive search for a puzzle: how many seeds can South be sure to capture in so many moves?"""

from micropython import const

from oware_core import rules
from oware_core.rules import BOWL, SOUTH

if False:  # for the type checker alone
    from collections.abc import Iterator

_SLICE_MOVES = const(8)


def hauls(board: bytearray, side: int, plies: int, found: dict[int, int]) -> "Iterator[int]":
    """Fill `found` with South's sure capture within `plies`, for each legal Abapa move. Yields as it goes."""
    tried = 0
    for first in range(6 * side, 6 * side + 6):
        if rules.refusal(board, first, False):
            continue
        # Alpha-beta on South's bowl. A frame is [board, mover, moves left, alpha, beta, moved].
        stack: list[list] = [[board, side, [first], -1, 99, False]]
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
                if len(stack) < plies and after[BOWL + mover] < rules.MAJORITY:
                    stack.append([after, 1 - mover, list(range(6 - 6 * mover, 12 - 6 * mover)), alpha, beta, False])
                    continue
                bowl = after[BOWL]
            else:
                stack.pop()
                bowl = (alpha if mover == SOUTH else beta) if moved else here[BOWL]
            if not stack:
                found[first] = bowl - board[BOWL]
            elif stack[-1][1] == SOUTH:
                stack[-1][3] = max(stack[-1][3], bowl)
            else:
                stack[-1][4] = min(stack[-1][4], bowl)
