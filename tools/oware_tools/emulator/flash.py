"""nvm and the drive's chip. The power can be cut half-way through any erase or write of either."""

from collections.abc import Callable

import numpy

from oware_tools.emulator.chip import FLASH_BYTES, Chip
from oware_tools.emulator.registers import NVMCTRL, QSPI, Registers

DRIVE_BYTES, NVM_BYTES = 2 << 20, 8192
DRIVE_AT, NVM_AT = 0x04000000, FLASH_BYTES - NVM_BYTES

_SECTOR, _PAGE, _NVM_PAGE = 4096, 256, 512
_READ_MS = 512 * 2 / 20e3  # of one block, four bits at a time
_ERASE_MS, _PROGRAM_MS, _NVM_ERASE_MS, _NVM_PROGRAM_MS = 45, 0.6, 50, 1.5  # the datasheets' typical times
_ADDRESS, _COMMAND, _FRAME = QSPI + 0x30, QSPI + 0x34, QSPI + 0x38
_PROGRAM, _STATUS, _ALLOW_WRITING, _ERASE, _MORE_STATUS, _READ, _IDENTIFY = 0x02, 0x05, 0x06, 0x20, 0x35, 0x6B, 0x9F
_NVM_COMMAND, _NVM_ADDRESS = NVMCTRL + 0x04, NVMCTRL + 0x14
_NVM_ERASE, _NVM_PROGRAM = 1, 3


class Flash:
    """`drive` and `nvm` are what the cells hold. The core writes to a window on each, until a command stores that."""

    def __init__(self, chip: Chip, registers: Registers, drive: bytes, nvm: bytes) -> None:
        self.drive, self.nvm = bytearray(drive.ljust(DRIVE_BYTES, b"\xff")), bytearray(nvm.ljust(NVM_BYTES, b"\xff"))
        self.writes = 0  # erases included
        self.times: list[float] = []  # when each ended
        # It is shown, before each write, the cells and what a cut in that write would leave at some place in them.
        self.watcher: Callable[[bytearray, int, bytes], None] | None = None
        self.cut_at: int | None = None  # the write, counted from 1, in which the power fails
        self._chip, self._registers = chip, registers
        self._answers = {_IDENTIFY: b"\xc8\x40\x15", _STATUS: b"\0", _MORE_STATUS: b"\2"}  # a GD25Q16, in quad mode
        self._drive_window = memoryview(chip.map(DRIVE_AT, bytes(self.drive)))
        self._nvm_window = memoryview(chip.flash)[NVM_AT:]
        self._nvm_window[:] = self.nvm
        registers.writers |= {_FRAME: self._begin, QSPI: self._end, _NVM_COMMAND: self._nvm_command}

    def _begin(self, frame: int) -> None:
        if frame & 0x3080 == 0x80:  # a command that reads, and not from memory
            answer = self._answers.get(self._registers.get(_COMMAND) & 255, b"\0")
            self._drive_window[: len(answer)] = answer

    def _end(self, control: int) -> None:
        if not control >> 24:  # the transfer goes on
            return
        command, window = self._registers.get(_COMMAND) & 255, self._drive_window
        if command != _STATUS:
            self._answers[_STATUS] = b"\2" if command == _ALLOW_WRITING else b"\0"
        if command == _READ:
            self._chip.ms += _READ_MS
        elif command == _ERASE:
            self._store(self.drive, window, self._registers.get(_ADDRESS) & -_SECTOR, b"\xff" * _SECTOR, _ERASE_MS)
        elif command == _PROGRAM:
            changed = numpy.flatnonzero(numpy.frombuffer(window, "u8") != numpy.frombuffer(self.drive, "u8"))
            for page in sorted({8 * int(word) & -_PAGE for word in changed}):
                self._program(self.drive, window, page, _PAGE, _PROGRAM_MS)
        else:
            window[:16] = self.drive[:16]  # where a command's own bytes went

    def _nvm_command(self, command: int) -> None:
        at = self._registers.get(_NVM_ADDRESS) - NVM_AT
        if command & 127 == _NVM_ERASE and at == 0:
            self._store(self.nvm, self._nvm_window, 0, b"\xff" * NVM_BYTES, _NVM_ERASE_MS)
        elif command & 127 == _NVM_PROGRAM and at >= 0:
            self._program(self.nvm, self._nvm_window, at, _NVM_PAGE, _NVM_PROGRAM_MS)

    def _program(self, cells: bytearray, window: memoryview, at: int, size: int, ms: float) -> None:
        """Programming can only clear bits."""
        data = bytes(old & new for old, new in zip(cells[at : at + size], window[at : at + size]))
        self._store(cells, window, at, data, ms)

    def _store(self, cells: bytearray, window: memoryview, at: int, data: bytes, ms: float) -> None:
        if self._chip.halted:
            return
        self.writes += 1
        if self.watcher:
            self.watcher(cells, at, data[: len(data) // 2])
        if self.writes == self.cut_at:
            data = data[: len(data) // 2]
            self._chip.halt("a power cut")
        cells[at : at + len(data)] = window[at : at + len(data)] = data
        self._chip.ms += ms
        self.times.append(self._chip.ms)
