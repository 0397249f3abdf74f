"""The peripherals' registers, as far as CircuitPython needs them to start. Offsets are the datasheet's."""

import itertools
import random
from collections.abc import Callable
from functools import partial

from oware_tools.emulator.chip import Chip
from oware_tools.rig.cell import HEALTHY

RTC, NVMCTRL, PORT, DMAC, QSPI, DAC = 0x40002400, 0x41004000, 0x41008000, 0x4100A000, 0x42003400, 0x43002400
SERCOMS = (0x40003000, 0x40003400, 0x41012000, 0x41014000, 0x43000000, 0x43000400)

_USB, _TRNG = 0x41000000, 0x42002800
_ADCS = (0x43001C00, 0x43002000)
_TIMERS = (0x40003800, 0x40003C00, 0x4101A000, 0x4101C000, 0x42001400, 0x42001800)
_PWMS = (0x41016000, 0x41018000, 0x42000C00, 0x42001000, 0x43001000)
_RESETTABLE = (*SERCOMS, *_TIMERS, *_PWMS, *_ADCS, RTC, DMAC, QSPI, DAC, _USB, 0x40002800, 0x4100E000, 0x43002800)
_REGIONS = ((0x40000000, 0x4000000), (0xE0000000, 0x100000))  # the peripherals', and the core's own
_ALWAYS = {
    0x40000C00: 1,  # reset by power-on
    0x40001010: 0xFFFFFFFF,  # the oscillators are ready,
    0x40001040: 3,  # the PLL is locked,
    0x4000140C: 0xFFFFFFFF,
    0x4000180C: 0xFFFFFFF9,  # and the supply is good
    NVMCTRL + 0x08: 0x60400,  # 1,024 pages of 512 bytes
    NVMCTRL + 0x12: 1,
    NVMCTRL + 0x18: 0xFFFFFFFF,  # no region is locked
    QSPI + 0x1C: 1 << 10,  # whatever was asked of these is done
    _TRNG + 0x0A: 1,
    DAC + 0x06: 0xC,
    DAC + 0x07: 0xF,
    **{adc + 0x2E: 1 for adc in _ADCS},
    **{adc + 0x40: HEALTHY * 4096 // 6600 for adc in _ADCS},  # the only analogue input that is read is the battery
    **{sercom + 0x18: 7 for sercom in SERCOMS},
}


class Registers:
    """Every register keeps what is written to it, unless it is given a reader. A writer hears of each write."""

    def __init__(self, chip: Chip) -> None:
        self.readers: dict[int, Callable[[], int]] = {at: partial(int, value) for at, value in _ALWAYS.items()}
        self.writers: dict[int, Callable[[int], None]] = {}
        self._words: dict[int, int] = {}
        for base in _RESETTABLE:
            self.resets_at_once(base)
        self.readers[_USB + 2] = itertools.cycle((1, 0)).__next__  # its driver waits to see the reset begin
        self.readers[_TRNG + 0x20] = partial(random.Random(1).getrandbits, 32)
        for base, size in _REGIONS:
            chip.core.mmio_map(base, size, self._read, base, self._write, base)

    def resets_at_once(self, control: int) -> None:
        self.readers[control] = lambda: self.get(control) & ~1

    def get(self, at: int) -> int:
        """Return what was written from there to the end of its word."""
        return self._words.get(at & ~3, 0) >> 8 * (at & 3)

    def _read(self, _core: object, offset: int, size: int, base: int) -> int:
        reader = self.readers.get(base + offset)
        return (reader() if reader else self.get(base + offset)) & (1 << 8 * size) - 1

    def _write(self, _core: object, offset: int, size: int, value: int, base: int) -> None:
        at, shift = base + offset, 8 * (offset & 3)
        self._words[at & ~3] = self._words.get(at & ~3, 0) & ~((1 << 8 * size) - 1 << shift) | value << shift
        if writer := self.writers.get(at):
            writer(value)
