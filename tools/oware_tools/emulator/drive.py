"""The image of a CIRCUITPY drive."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from oware_tools.emulator.firmware import Firmware
from oware_tools.emulator.pybadge import PyBadge
from oware_tools.errors import UsageError

_MOST_SECONDS = 20  # of the board's
_BOOT_OUT = b"Board ID:"  # which is the last thing that the firmware writes


def drive_with(firmware: Firmware, folder: Path) -> bytes:
    """Let the firmware format its own drive, and then copy on to it what the folder holds."""
    if not shutil.which("mcopy"):
        raise UsageError("the emulator needs mcopy to fill the board's drive: install mtools")
    with tempfile.TemporaryDirectory() as scratch:
        image = Path(scratch, "drive.img")
        image.write_bytes(_formatted(firmware))
        copy = subprocess.run(
            ["mcopy", "-s", "-Q", "-D", "o", "-i", image, *sorted(folder.iterdir()), "::"],
            env=os.environ | {"MTOOLS_SKIP_CHECK": "1"}, stdin=subprocess.DEVNULL, capture_output=True, text=True,
        )  # fmt: skip
        if copy.returncode:
            raise UsageError(f"mcopy could not fill the board's drive: {copy.stderr.strip()}")
        return image.read_bytes()


def _formatted(firmware: Firmware) -> bytes:
    board = PyBadge(firmware)
    for _ in range(_MOST_SECONDS):
        writes = board.flash.writes
        board.chip.run(1000)
        if _BOOT_OUT in board.flash.drive and board.flash.writes == writes:
            return bytes(board.flash.drive)
    raise UsageError(f"the firmware did not start in the emulator: {board.chip.halted or 'it made no drive'}")
