"""The rig's drive, as the game's `devices.drive` would offer it. That needs the firmware, and runs in the rig."""

from typing import Any

from oware_handheld.save.flash import FlashStorage
from oware_handheld.save.layout import FILE
from oware_tools.rig.flash import Flash


class SimulatedDrive:
    def __init__(self, flash: Flash) -> None:
        self._drive, self.sync = flash.drive, flash.drive.sync
        self._drive.power_on()
        self.usable = True
        self._met_a_pc = False

    def open_to_read(self) -> Any:
        return self._drive.open(FILE, "rb")

    def open_to_write(self) -> Any:
        self.usable = self.usable and self._drive.pieces == 1 and not self._drive.pc
        self._drive.readonly = not self.usable
        return self._drive.open(FILE, "r+b") if self.usable else None

    def notice_pc(self) -> bool:
        if self._met_a_pc or not self._drive.pc:
            return False
        self.usable, self._met_a_pc = False, True
        return True


def storage_on(flash: Flash) -> FlashStorage:
    """Return the storage of a board that has just been switched on."""
    drive: Any = SimulatedDrive(flash)
    storage = FlashStorage(flash, flash.appends, drive)
    storage.is_due()
    return storage
