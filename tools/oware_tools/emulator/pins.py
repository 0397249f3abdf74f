"""The pins of port B, and the 74HC165 on three of them that shifts the buttons out."""

from oware_tools.emulator.registers import PORT, Registers

BUTTONS = ("b", "a", "start", "select", "right", "down", "up", "left")  # in the order that they come out

_OUT, _CLEAR, _SET, _TOGGLE, _IN = (PORT + 0x80 + offset for offset in (0x10, 0x14, 0x18, 0x1C, 0x20))
_LATCH, _SCREEN_DATA, _BUTTON, _CLOCK = 1 << 0, 1 << 5, 1 << 30, 1 << 31


class Pins:
    def __init__(self, registers: Registers) -> None:
        self.held: str | None = None  # one of the buttons
        self._levels = self._shifted = 0
        registers.writers[_CLEAR] = lambda bits: self._drive(self._levels & ~bits)
        registers.writers[_SET] = lambda bits: self._drive(self._levels | bits)
        registers.writers[_TOGGLE] = lambda bits: self._drive(self._levels ^ bits)
        registers.readers[_OUT] = lambda: self._levels
        registers.readers[_IN] = lambda: self._levels & ~_BUTTON | _BUTTON * (self._shifted & 1)

    @property
    def screen_takes_data(self) -> bool:
        """Whether the bytes on the screen's bus are data, and not a command."""
        return bool(self._levels & _SCREEN_DATA)

    def _drive(self, levels: int) -> None:
        if not self._levels & levels & _LATCH:
            self._shifted = 1 << BUTTONS.index(self.held) if self.held else 0
        elif levels & ~self._levels & _CLOCK:
            self._shifted >>= 1
        self._levels = levels
