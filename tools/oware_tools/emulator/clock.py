"""The real-time clock, which counts at 16,384 Hz, ticks at 1,024 Hz, and has an alarm."""

from oware_tools.emulator.chip import COUNT_MS, Chip
from oware_tools.emulator.registers import RTC, Registers

_DISABLE, _ENABLE, _FLAGS, _COUNT, _ALARM_AT = (RTC + offset for offset in (0x08, 0x0A, 0x0C, 0x18, 0x20))
_TICK, _ALARM = 1 << 2, 1 << 8
_SPINNING = 10  # looks at the count in one slice, which is more than a program with work to do takes


class Clock:
    def __init__(self, chip: Chip, registers: Registers) -> None:
        self._chip, self._registers = chip, registers
        self._enabled = self._raised = self._counted = 0
        registers.readers |= {_COUNT: self._look, _FLAGS: self._flags, _ENABLE: lambda: self._enabled}
        registers.writers |= {_DISABLE: self._disable, _ENABLE: self._enable, _FLAGS: self._clear}
        chip.interrupting = lambda: bool(self._flags() & self._enabled)

    def _look(self) -> int:
        """The firmware spins on the count for the last millisecond of a sleep. That is slow to run, so time skips."""
        chip = self._chip
        chip.clock_reads += 1
        if chip.clock_reads > _SPINNING:
            chip.ms += COUNT_MS
            chip.slept_ms += COUNT_MS
        return int(chip.ms / COUNT_MS)

    def _flags(self) -> int:
        now = int(self._chip.ms / COUNT_MS)
        if now >> 4 != self._counted >> 4:
            self._raised |= _TICK
        if self._counted < self._registers.get(_ALARM_AT) <= now:
            self._raised |= _ALARM
        self._counted = now
        return self._raised

    def _enable(self, bits: int) -> None:
        self._enabled |= bits

    def _disable(self, bits: int) -> None:
        self._enabled &= ~bits

    def _clear(self, bits: int) -> None:
        self._raised = self._flags() & ~bits
