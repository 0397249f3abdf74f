"""`microcontroller.nvm` as each chip family writes it, with a power switch."""


class PowerCut(BaseException):
    """Not an Exception: a real power cut cannot be caught either."""


class Flash:
    """An RP2 programs blank bytes without an erase. Otherwise, as a SAMD51 always does, it erases and rewrites all."""

    def __init__(self, chip: str) -> None:
        self.appends = chip.startswith("rp2")
        self.cells = bytearray(b"\xff" * (4096 if self.appends else 8192))
        self.erases = 0
        self.power = -1  # how many more bytes can be programmed before a cut; negative for no cut

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, where: slice) -> bytearray:
        return self.cells[where]

    def __setitem__(self, where: slice, value: bytes) -> None:
        start, stop = where.start, where.stop
        if where.step is not None or not 0 <= start <= stop <= len(self.cells) or stop - start != len(value):
            raise ValueError("Slice and value different lengths.")
        first, end, at = start, stop, start
        while self.appends and at < stop and self.cells[at] == 0xFF:
            at += 1
        if at < stop:
            self.erases += 1
            first, end = 0, len(self.cells)
        self.cells[start:stop] = value
        if self.power >= end - first:
            self.power -= end - first
        elif self.power >= 0:
            for at in range(first + self.power, end):
                self.cells[at] = 0xFF
            self.power = -1
            raise PowerCut
