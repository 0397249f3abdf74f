"""`microcontroller.nvm` as each chip family writes it, with the drive beside it and a power switch for both."""

from oware_tools.rig.drive import DriveFlash

_FILE_BYTES = {True: 28 * 1024, False: 52 * 1024}  # as installed on an RP2, and on a SAMD51


class PowerCut(BaseException):
    """Not an Exception: a real power cut cannot be caught either."""


class Flash:
    """An RP2 programs blank bytes without an erase. Otherwise, as a SAMD51 always does, it erases and rewrites all."""

    def __init__(self, chip: str) -> None:
        self.appends = chip.startswith("rp2")
        self.cells = bytearray(b"\xff" * (4096 if self.appends else 8192))
        self.erases = 0
        self.power = -1  # how many more bytes can be programmed before a cut; negative for no cut
        self.drive = DriveFlash(self, _FILE_BYTES[self.appends])

    def copy(self) -> "Flash":
        other = Flash("rp2" if self.appends else "samd51")
        other.cells[:], other.drive.cells[:] = self.cells, self.drive.cells
        other.drive.pieces, other.drive.pc = self.drive.pieces, self.drive.pc
        return other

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
        self.spend(self.cells, first, end)

    def spend(self, cells: bytearray, first: int, end: int) -> None:
        """Those cells have just been programmed. If the power ran out on the way, leave the rest of them blank."""
        if self.power >= end - first:
            self.power -= end - first
        elif self.power >= 0:
            for at in range(first + self.power, end):
                cells[at] = 0xFF
            self.power = -1
            raise PowerCut
