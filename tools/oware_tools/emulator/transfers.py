"""The screen's SPI bus, and the DMA channels that feed it and the speaker. A transfer ends at once.

The time that the bus would have taken is added to the clock.
"""

from collections.abc import Callable
from functools import partial

from oware_tools.emulator.chip import Chip
from oware_tools.emulator.registers import DAC, DMAC, SERCOMS, Registers

_BUS_FLAGS, _BUS_DATA = SERCOMS[4] + 0x18, SERCOMS[4] + 0x28
_SENT, _RECEIVED = 3, 4
_BYTE_MS = 8 / 24e3
_DESCRIPTORS, _CHANNELS = DMAC + 0x34, DMAC + 0x40
_ENABLED = _COMPLETE = 2


class Transfers:
    def __init__(self, chip: Chip, registers: Registers, to_screen: Callable[[bytearray], None]) -> None:
        self.notes: list[float] = []  # how many milliseconds each stream to the speaker lasted
        self._chip, self._registers, self._to_screen = chip, registers, to_screen
        self._sounding: int | None = None  # the channel
        self._sounding_since = 0.0
        self._bus_flags = _SENT
        registers.writers[_BUS_DATA] = self._send_byte
        registers.readers |= {_BUS_DATA: self._receive, _BUS_FLAGS: lambda: self._bus_flags}
        for channel in range(32):
            control = _CHANNELS + 16 * channel
            registers.resets_at_once(control)
            registers.writers[control] = partial(self._control, channel)
            registers.readers[control + 14] = partial(self._channel_flags, channel)

    def _send_byte(self, byte: int) -> None:
        self._bus_flags = _SENT | _RECEIVED
        self._send(bytearray([byte & 255]))

    def _receive(self) -> int:
        self._bus_flags = _SENT
        return 0

    def _send(self, data: bytearray) -> None:
        self._chip.ms += len(data) * _BYTE_MS
        self._to_screen(data)

    def _channel_flags(self, channel: int) -> int:
        return 0 if channel == self._sounding else _COMPLETE

    def _control(self, channel: int, control: int) -> None:
        chip = self._chip
        if channel == self._sounding:
            self.notes.append(chip.ms - self._sounding_since)
            self._sounding = None
        if control & _ENABLED:
            descriptor = self._registers.get(_DESCRIPTORS) + 16 * channel
            count, end, target = chip.word(descriptor) >> 16, chip.word(descriptor + 4), chip.word(descriptor + 8)
            if target == _BUS_DATA:
                self._send(chip.read(end - count, count))
            elif target & ~0xFF == DAC:
                self._sounding, self._sounding_since = channel, chip.ms
