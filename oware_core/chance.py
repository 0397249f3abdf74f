"""Random numbers that are the same on a board and on a PC, which `random`'s are not."""


class Chance:
    """Wichmann and Hill's three small generators. Every product is under 2**30, so a board need not allocate."""

    def __init__(self, seed: int) -> None:
        self._a = seed % 30268 + 1
        self._b = seed % 30306 + 1
        self._c = seed % 30322 + 1
        for _ in range(3):  # neighbouring seeds start close together
            self.below(1)

    def below(self, limit: int) -> int:
        """Return a number from 0 to `limit` - 1, for limits up to 30,000."""
        self._a = self._a * 171 % 30269
        self._b = self._b * 172 % 30307
        self._c = self._c * 170 % 30323
        return (self._a + self._b + self._c) % 30269 * limit // 30269
