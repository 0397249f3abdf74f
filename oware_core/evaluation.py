"""The learned tables that judge a position: their sum is the mover's future net captures.

Each entry is a byte, in sixteenths of a seed from 128. For each row, the mover's and the other:

houses  a value for each house and count, in phases by the seeds left
rows    a value for the row's pattern of 0, 1, 2 and more
aims    a value for which houses the row's moves land on, against which of those hold 1 or 2
        (for the other row, to save memory, only for where both are so)
laps    a value for where a lap of 12 or more lands, against which houses hold 0 or 1

The last three are indexed by the rows' shapes: the OR of a precomputed word for each house.
"""

from array import array

from oware_core.rules import SEEDS, landing

if False:  # for the type checker alone
    from typing import BinaryIO

KIND = b"EVA1"
ZERO = 128
PHASES = (12, 18, 26, 36, 48)  # the most seeds left in each
PATTERN_SIZES = (4096, 4096, 4096, 64, 512, 512)  # rows, aims and laps: the mover's, then the other's


def house_shapes() -> tuple[array, ...]:
    return tuple([array("i", [_shape(house, seeds) for seeds in range(SEEDS + 1)]) for house in range(6)])


def _shape(house: int, seeds: int) -> int:
    """Bits 0-5: holds 1 or 2. 6-11: holds 2 or more. 12-17: the house aimed at. 18-20: where a lap
    lands, 1-6. 21: has a move that stays in its own row."""
    if not seeds:
        return 0
    shape = (seeds < 3) << house | (seeds > 1) << 6 + house
    target = landing(house, seeds) - 6
    if target >= 0:
        return shape | (1 << 12 + target if seeds < 12 else target + 1 << 18)
    return shape | (house + seeds < 6) << 21


def load(file: "BinaryIO") -> tuple[tuple, tuple]:
    """Return each phase's twelve house tables, end to end, and the pattern tables."""
    patterns = tuple([bytearray(size) for size in PATTERN_SIZES])
    for table in patterns:
        file.readinto(table)  # type: ignore[attr-defined]
    return tuple([file.read(12 * (most + 1)) for most in PHASES]), patterns
