"""Weighing the heap through the firmware's symbols, without the program's being able to tell."""

from oware_tools.emulator.chip import Chip
from oware_tools.emulator.firmware import Firmware

_COLLECT, _ALLOCATED, _SLEEP = "gc_collect", "gc_mem_alloc", "mp_hal_delay_ms"


def can_weigh(firmware: Firmware) -> bool:
    return all(name in firmware.functions for name in (_COLLECT, _ALLOCATED, _SLEEP))


class Scales:
    """Finds what is live when the program sleeps or collects, which is when a collection is safe.

    Make it before the chip runs: Unicorn does not add a hook to code that it has already translated.
    """

    def __init__(self, chip: Chip, firmware: Firmware, every_ms: float) -> None:
        """It weighs at most once in `every_ms` of the chip's work, since that is slow."""
        self.most = 0  # bytes
        self._chip, self._functions, self._every_ms = chip, firmware.functions, every_ms
        self._due = {_SLEEP: 0.0, _COLLECT: 0.0}
        self.on = False  # until there is a heap
        chip.on_call(firmware.functions[_SLEEP], lambda *_: self._reached(_SLEEP))
        chip.on_call(firmware.functions[_COLLECT], lambda *_: self._reached(_COLLECT))

    def _reached(self, function: str) -> None:
        worked_ms = self._chip.ms - self._chip.slept_ms
        if self.on and worked_ms >= self._due[function]:
            self._due[function] = worked_ms + self._every_ms
            self._chip.stop_for(self._weigh)

    def _weigh(self) -> None:
        """RAM is restored, garbage included, so that the program's own collections come when they would have."""
        chip = self._chip
        ram = bytes(chip.ram)
        chip.call(self._functions[_COLLECT])
        self.most = max(self.most, chip.call(self._functions[_ALLOCATED]) >> 1)  # a small integer has a tag bit
        chip.ram[:] = ram
