"""The learned tables that judge a position: what they give is the mover's future net captures.

It is a small neural network, which a board can run because one addition does five sums at once. Each look-up gives
a word, which holds a value above four other numbers, called hunches. The words are added up. Two tables then say
what each pair of hunches is worth, and so can judge one row against the other, as no plain sum could.

houses   a word for each house and count
windows  a word for the first four houses, and one for the last four, of each of three patterns: the mover's row as
         0, 1, 2 and more; the other row likewise; and where the mover's moves land, against the houses of 1 or 2
threats  a word for which of the mover's houses the other side could capture
pairs    a byte for each pair of hunches
laps     a byte for where a lap of 12 or more lands, against which houses hold 0 or 1: the mover's, then the other's

Values are in sixteenths of a seed, and bytes count from 128. All but `houses` are found from the rows' shapes, each the
OR of a number for each house. The file has a set of tables for each stage of a game, and one set is in the heap.
"""

from array import array

from micropython import const

from oware_core.rules import SEEDS, landing

KIND = const(b"EVA2")
ZERO = const(128)
HUNCH_BITS = const((5, 6, 5, 5))  # from the bottom of a word
WORD_TABLES = (SEEDS + 1,) * 12 + (256,) * 6 + (64,)  # the lengths of houses, windows and threats
BYTE_TABLES = const((2048, 1024, 512, 512))  # of pairs and laps


def house_shapes() -> tuple[array, ...]:
    return tuple([array("i", [_shape(house, seeds) for seeds in range(SEEDS + 1)]) for house in range(6)])


def _shape(house: int, seeds: int) -> int:
    """Bits 0-11, two for each house: it holds 1 or 2, and it holds 2 or more. The odd bits of 12-23: the house
    aimed at. 24-26: where a lap lands, 1-6. 27: has a move that stays in its own row."""
    if not seeds:
        return 0
    shape = ((seeds < 3) | (seeds > 1) << 1) << 2 * house
    target = landing(house, seeds) - 6
    if target >= 0:
        return shape | (2 << 12 + 2 * target if seeds < 12 else target + 1 << 24)
    return shape | (house + seeds < 6) << 27


def split(room: "array | bytearray", lengths: tuple[int, ...]) -> tuple[memoryview, ...]:
    """Return tables that lie end to end in `room`."""
    view = memoryview(room)
    return tuple([view[sum(lengths[:at]) : sum(lengths[: at + 1])] for at in range(len(lengths))])
