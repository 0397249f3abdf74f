"""Choosing among the moves of a position that the endgame tables hold.

A search that read the table at every node would make no progress. So the table ranks the moves, and the search,
which may only read it after a capture or not at all, finds progress and sees repetitions.
"""

from oware_core import rules
from oware_core.constant import const
from oware_core.engine.endgame import Endgame, lead, read

if False:  # for the type checker alone
    from oware_core.game import Game

_TABLE_WEIGHT = const(64)  # for each seed that the endgame table gives up, so that it outweighs the evaluation
_ENOUGH = const(4)  # a lead beyond which it is better to be quick than to be greedy
_WAY_WEIGHT = const(256)  # so that only a win that the search can see is chosen over the table's way


def rank_by_table(shares: Endgame, ways: Endgame, game: "Game", moves: list[int], whims: list[int]) -> int:
    """Add the table's value for each move to `whims`, and return the search's `table_seeds`."""
    board, left = game.board, sum(game.board[:12])
    for house in moves:
        after = bytearray(board)
        rules.play(after, house)
        whims[house % 6 + 1] += _TABLE_WEIGHT * min(-(lead(shares, after, 1 - game.side) or 0), _ENOUGH) // 2
    ahead = lead(shares, board, game.side) or 0
    known = ahead > 0 and left <= ways.most_seeds
    way = _read_way(ways, list(board[:12]), game.side, ahead // 2 - 1) if known else 0
    if not 0 < way < 7:
        return left - 1
    whims[way] += _WAY_WEIGHT
    return -1


def _read_way(ways: Endgame, houses: list[int], side: int, spare: int) -> int:
    try:
        with open(ways.file, "rb") as file:
            return read(Endgame(file, *ways[1:]), houses, side, spare)
    except OSError:
        return -1
