"""The save's file on a board's drive, between two files of the owner's, as the firmware and the flash treat it.

The facts are from CircuitPython's source. Whatever could put another file at risk is counted in `risks`.
"""

if False:  # for the type checker alone
    from typing import Any

    from oware_tools.rig.flash import Flash

SECTOR, BLOCK = 4096, 512
OWNERS = b"Z"  # each byte of the owner's files
_BEFORE = 5 * BLOCK  # of theirs: a file seldom starts where a sector does


class DriveFlash:
    def __init__(self, flash: "Flash", size: int) -> None:
        """`flash` has the power switch."""
        self._flash, self.size = flash, size
        self.cells = bytearray(size + SECTOR)
        self.cells[:_BEFORE], self.cells[_BEFORE + size :] = OWNERS * _BEFORE, OWNERS * (SECTOR - _BEFORE)
        self.file = memoryview(self.cells)[_BEFORE : _BEFORE + size]
        self.erases = [0] * (len(self.cells) // SECTOR)
        self.pieces = 1
        self.pc = False  # whether one is plugged in
        self.fails = False  # whether the flash has stopped taking writes
        self._cache = bytearray(SECTOR)
        self.power_on()

    def power_on(self) -> None:
        self.readonly = True
        self.heap = 0  # what opening files has taken
        self.risks = self.unclosed = 0
        self._sector = -1  # which is in the cache

    def owners_are_whole(self) -> bool:
        return self.cells[:_BEFORE] + self.cells[_BEFORE + self.size :] == OWNERS * SECTOR

    # What `storage` and `os` have.

    def remount(self, path: str, readonly: bool = False) -> None:
        if self.pc:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.readonly = readonly

    def sync(self) -> None:
        sector, self._sector = self._sector, -1
        if sector >= 0 and not self.fails:
            start = sector * SECTOR
            self.erases[sector] += 1
            memoryview(self.cells)[start : start + SECTOR] = self._cache
            self._flash.spend(self.cells, start, start + SECTOR)

    # What a mounted file system has.

    def mount(self, *options: bool) -> None:
        pass

    def open(self, path: str, mode: str) -> "_File":
        if not self.pieces:
            raise OSError(2)
        if mode != "rb" and (mode != "r+b" or self.readonly):
            raise OSError(30)
        self.heap += 64 + (32 + 16 * self.pieces if mode == "rb" else 0)
        return _File(self, mode)

    def write_block(self, at: int, block: "Any") -> None:
        self.risks += self.pc or self.pieces > 1
        sector, start = divmod(_BEFORE + at, SECTOR)
        if sector != self._sector:
            at += _BEFORE
            if not self._flash.appends and self.cells[at : at + 4] == b"\xff" * 4:  # a SAMD51 takes it to be blank
                for index in range(BLOCK):
                    self.cells[at + index] &= block[index]
                return
            self.sync()
            self._sector, self._cache[:] = sector, memoryview(self.cells)[sector * SECTOR : (sector + 1) * SECTOR]
        self._cache[start : start + BLOCK] = block


class _File:
    def __init__(self, drive: DriveFlash, mode: str) -> None:
        self._drive, self._mode, self._at, self._written = drive, mode, 0, False

    def close(self) -> None:
        """This rewrites the folder, which only a PC's power makes safe enough."""
        self._drive.risks += self._written and not self._drive.pc
        self._drive.unclosed -= self._written
        self._written = False

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = offset + self._drive.size * (whence == 2)
        self._drive.risks += self._mode != "rb" and self._at > self._drive.size  # it would grow
        return self._at

    def read(self, size: int) -> bytes:
        self._drive.sync()
        self._at += size
        return bytes(self._drive.file[self._at - size : self._at])

    def readinto(self, buffer: bytearray) -> int:
        self._drive.sync()
        self._at += len(buffer)
        buffer[:] = self._drive.file[self._at - len(buffer) : self._at]
        return len(buffer)

    def write(self, block: "Any") -> None:
        if self._mode == "rb" or len(block) != BLOCK or self._at % BLOCK or self._at >= self._drive.size:
            raise ValueError("only a whole block inside the file is modelled")
        self._drive.unclosed += not self._written
        self._written, self._at = True, self._at + BLOCK
        self._drive.write_block(self._at - BLOCK, block)
