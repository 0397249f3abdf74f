"""The learned tables that judge a position: what they give is the mover's future net captures.

It is a small neural network, which a board can run because one addition does six sums at once. Each look-up gives
a word, which holds numbers of five bits, called hunches. The words are added up in three sums: one for the mover's row,
one for the other row, and one for the whole board. That last has four hunches, with a value above them. Then a table
says what each pair of hunches is worth, and so can judge one row against the other, as no plain sum could.

These tables hold words. Each of the first four kinds comes for the mover's row and then for the other.
rows     for the row's sum, a word for each house and count
houses   the same, for the board's sum
windows  for the row's sum: its first four houses as 0, 1, 2 and more, and the danger to its last three. The danger to a
         house is whether it holds 1 or 2, and whether a move would end there
         for the board's sum: the danger to its first four, and the corner where its last two meet the other's first two
orders   for which of the mover's houses have seeds: how many they are, and above that the order in which to try them

These hold bytes. Values are in sixteenths of a seed, and those of pairs and laps count from 128.
pairs    for each of the six hunches of one row with that of the other, and for the two pairs of the board's hunches
laps     for where a lap of 12 or more lands, against which houses hold 0 or 1: the mover's lap, then the other's
doubts   for the danger to each row's first four houses: the two add up to how far out the network is apt to be
escapes  for which of the mover's houses could be captured: the move to try first

Windows are found from the rows' shapes, each the OR of a number for each house. There is a set of tables for each
stage of a game, and one set is in the heap.
"""

from array import array

from oware_core.constant import const
from oware_core.engine.search_constants import FULLEST
from oware_core.rules import SEEDS, landing

KIND = const(b"EVA3")
ZERO = const(128)
WORD_TABLES = (FULLEST + 1,) * 24 + (256, 64, 256, 256) * 2 + (64,)  # the lengths of rows, houses, windows and orders
BYTE_TABLES = (512,) * 10 + (256, 256, 64)  # of pairs, laps, doubts and escapes


def house_shapes() -> tuple[array, ...]:
    return tuple([array("i", [_shape(house, seeds) for seeds in range(SEEDS + 1)]) for house in range(6)])


def _shape(house: int, seeds: int) -> int:
    """Bits 0-11, two for each house: it holds 1 or 2, and it holds 2 or more. The odd bits of 12-23: the house
    aimed at. 24-26: where a lap lands, 1-6. 27: it holds over FULLEST. 28: its move stays in its own row."""
    if not seeds:
        return 0
    shape = ((seeds < 3) | (seeds > 1) << 1) << 2 * house | (seeds > FULLEST) << 27
    target = landing(house, seeds) - 6
    if target >= 0:
        return shape | (2 << 12 + 2 * target if seeds < 12 else target + 1 << 24)
    return shape | (house + seeds < 6) << 28


def split(room: "array | bytearray", lengths: tuple[int, ...]) -> tuple[memoryview, ...]:
    """Return tables that lie end to end in `room`."""
    view = memoryview(room)
    return tuple([view[sum(lengths[:at]) : sum(lengths[: at + 1])] for at in range(len(lengths))])
