"""The leanings of the opponents that have a style. Each is a number about a move, which the arena can show too."""

from oware_core import rules
from oware_core.captures import threats
from oware_core.constant import const
from oware_core.engine.search_flags import ATTACKING, HOARDING

_FULL_KROO = const(16)  # beyond this, a house is no better for being bigger


def hoard(after: bytearray, side: int) -> int:
    """Return the seeds in the fullest house of the side that has just sown."""
    return max(after[6 * side : 6 * side + 6])


def menace(after: bytearray, side: int) -> int:
    """Return the most seeds that `side` now threatens to capture."""
    return threats(after, side)[0]


def choices(after: bytearray, side: int) -> int:
    """Return how many houses `side` has left the other side to sow from."""
    return sum([seeds > 0 for seeds in after[6 - 6 * side : 12 - 6 * side]])


def liking(parts: int, board: bytearray, house: int) -> int:
    """Return what a style adds to a move's score, in sixteenths of a seed."""
    after, side = bytearray(board), house // 6
    taken = rules.play(after, house)
    if parts & HOARDING:
        return 4 * min(_FULL_KROO, hoard(after, side))
    if parts & ATTACKING:
        return 4 * taken + 8 * menace(after, side)
    return -18 * choices(after, side)
