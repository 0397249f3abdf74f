"""The endgame tables: four bits for each position with only a few seeds left. They stay in flash."""

from collections import namedtuple

from oware_core.constant import const
from oware_core.datafile import HEADER_SIZE
from oware_core.rules import BOWL, SEEDS

if False:  # for the type checker alone
    from array import array

MOST_SEEDS = const(12)
SPARES = const(4)

# A table of shares says how many of the seeds the mover gets. A table of ways says which move, 1-6, gets soonest
# the seeds that a win needs. If that rests on a repetition, it is the move with the best expected share. It has an
# entry for each number of seeds to spare.
# file         an open file for a table of shares, and a path for a table of ways
# most_seeds   fewer on a small drive, and -1 with no file
# steps, pair  the table that `rank` takes, and a one-byte buffer to read into
Endgame = namedtuple("Endgame", "file most_seeds steps pair")


def rank(houses: list[int], side: int, steps: "array") -> int:
    """Number the positions without gaps, fewest seeds first, as the mover sees them."""
    house = 6 * side - 12  # negative indices wrap round the twelve houses
    index = at = 0
    for _ in range(12):
        at += houses[house]
        index += steps[at]
        at += MOST_SEEDS + 1
        house += 1
    return index


def read(table: Endgame, houses: list[int], side: int, spare: int = -1) -> int:
    """Return the entry for a position of no more than `most_seeds`, or -1 if that is unknown."""
    index = rank(houses, side, table.steps)
    if spare >= 0:
        index = SPARES * index + min(spare, SPARES - 1)
    try:
        table.file.seek(HEADER_SIZE + (index >> 1))
        table.file.readinto(table.pair)
    except OSError:
        return -1
    return table.pair[0] >> 4 if index & 1 else table.pair[0] & 15


def lead(shares: Endgame, board: bytearray, side: int) -> int | None:
    """Return the mover's final lead, or None if the table does not reach so far."""
    left = SEEDS - board[BOWL] - board[BOWL + 1]
    share = read(shares, list(board[:12]), side) if left <= shares.most_seeds else -1
    return 2 * (board[BOWL + side] + share) - SEEDS if 0 <= share <= left else None
