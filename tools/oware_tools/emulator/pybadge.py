"""The parts, wired as on a PyBadge. No PC is attached."""

import re

from oware_tools.emulator.chip import Chip
from oware_tools.emulator.clock import Clock
from oware_tools.emulator.firmware import Firmware
from oware_tools.emulator.flash import Flash
from oware_tools.emulator.pins import Pins
from oware_tools.emulator.registers import Registers
from oware_tools.emulator.screen import Screen
from oware_tools.emulator.transfers import Transfers

_ESCAPES = re.compile(r"(?s)\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")


class PyBadge:
    def __init__(self, firmware: Firmware, drive: bytes = b"", nvm: bytes = b"") -> None:
        self.chip = chip = Chip(firmware.image)
        registers = Registers(chip)
        Clock(chip, registers)
        self.pins = Pins(registers)
        self.screen = Screen(lambda: chip.ms)
        self.transfers = Transfers(chip, registers, self._to_screen)
        self.flash = Flash(chip, registers, drive, nvm)
        self._printed = bytearray()
        if write := firmware.functions.get("serial_write_substring"):
            chip.on_call(write, lambda text, size: self._printed.extend(chip.read(text, size)))
        if give_up := firmware.functions.get("reset_into_safe_mode"):
            chip.on_call(give_up, lambda reason, _: chip.halt(f"safe mode, for reason {reason}"))

    @property
    def console(self) -> str:
        """The console's text, without the status bar. It is empty unless the firmware has symbols."""
        return _ESCAPES.sub("", self._printed.decode(errors="replace")).strip()

    def _to_screen(self, data: bytearray) -> None:
        if self.pins.screen_takes_data:
            self.screen.data(data)
        else:
            self.screen.command(data[0])
