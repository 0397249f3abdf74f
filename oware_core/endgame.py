"""The Abapa endgame table: how many of the last few seeds the mover gets. It stays in flash."""

from oware_core.datafile import HEADER_SIZE

if False:  # for the type checker alone
    from array import array
    from typing import BinaryIO

MOST_SEEDS = 10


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


class Endgame:
    def __init__(self, file: "BinaryIO | None", steps: "array", most_seeds: int) -> None:
        self.file = file
        self.steps = steps
        self.most_seeds = most_seeds  # fewer than MOST_SEEDS on a small drive, and -1 with no table
        self._pair = bytearray(1)

    def share(self, houses: list[int], side: int) -> int:
        """Return the seeds that the mover will get of those in `houses`, or -1 if that is unknown."""
        if self.file is None:
            return -1
        index = rank(houses, side, self.steps)
        try:
            self.file.seek(HEADER_SIZE + (index >> 1))
            self.file.readinto(self._pair)  # type: ignore[attr-defined]
        except OSError:
            self.file = None
            return -1
        return self._pair[0] >> 4 if index & 1 else self._pair[0] & 15
