"""The Abapa endgame table: how many of the last few seeds the mover gets. It stays in flash."""

from array import array

from oware_core.datafile import HEADER_SIZE, open_data

KIND = b"END1"
MOST_SEEDS = 10


def rank_steps() -> array:
    """Return the terms of a position's index: C(seeds so far + houses so far - 1, houses so far)."""
    width = MOST_SEEDS + 1
    steps = array("i", range(width))
    for at in range(width, 12 * width):
        steps.append(steps[at - 1] + steps[at - width] if at % width else 0)
    return steps


def rank(houses: list[int], side: int, steps: array) -> int:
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
    def __init__(self, folder: str) -> None:
        # Too long to checksum at every start. A wrong entry costs strength, never legality.
        self.file = open_data(folder + "endgame.bin", KIND, verify=False)
        self._steps = rank_steps()
        self._pair = bytearray(1)

    def share(self, houses: list[int], side: int) -> int:
        """Return the seeds that the mover will get of those in `houses`, or -1 if that is unknown."""
        if self.file is None:
            return -1
        index = rank(houses, side, self._steps)
        try:
            self.file.seek(HEADER_SIZE + (index >> 1))
            self.file.readinto(self._pair)  # type: ignore[attr-defined]
        except OSError:
            self.file = None
            return -1
        return self._pair[0] >> 4 if index & 1 else self._pair[0] & 15
