"""Finding a CIRCUITPY drive, and reading what board it is."""

import glob
import os
import re
import shutil
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from oware_handheld.devices.boards import BOARDS, Board
from oware_tools.errors import UsageError

MOUNTS = ("/Volumes", "/media", "/media/*", "/run/media/*", "/mnt", "/mnt/chromeos/removable")
OLDEST_VERSION = 9


@dataclass(frozen=True)
class Drive:
    path: Path
    board_id: str
    version: int

    def cluster(self) -> int:
        """Return the unit in which the drive gives out space."""
        return os.statvfs(self.path).f_frsize if hasattr(os, "statvfs") else 1024

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.path).free

    def is_read_only(self) -> bool:
        return not (os.access(self.path, os.W_OK) and self.path.stat().st_mode & 0o222)


def board_named(board_id: str) -> Board:
    if board_id not in BOARDS:
        raise UsageError(f"there is no board '{board_id}'; the boards are {', '.join(BOARDS)}")
    return BOARDS[board_id]


def candidates() -> list[Path]:
    if sys.platform == "win32":
        places = [f"{letter}:\\" for letter in string.ascii_uppercase[2:]]
    else:
        places = [place for mount in MOUNTS for place in glob.glob(f"{mount}/*")]
    return sorted({Path(place).resolve() for place in places if os.path.isfile(os.path.join(place, "boot_out.txt"))})


def find_drive(given: Path | None) -> Drive:
    found = [given] if given else candidates()
    if not found:
        raise UsageError("no CIRCUITPY drive found; plug the board in with a data cable, or give the drive's path")
    if len(found) > 1:
        raise UsageError(f"found {len(found)} drives ({', '.join(map(str, found))}); give the path of the one you mean")
    path = found[0]
    if not path.is_dir():
        raise UsageError(f"there is no drive or folder at {path}")
    try:
        text = (path / "boot_out.txt").read_bytes().replace(b"\0", b"").decode("utf-8", "replace")
    except OSError:
        raise UsageError(f"{path} has no boot_out.txt, so it is not a CIRCUITPY drive; if it is, reset the board")
    version = re.search(r"CircuitPython\s+(\d+)\.[\w.-]*", text)
    if not version:
        raise UsageError(f"{path / 'boot_out.txt'} names no CircuitPython version; reset the board to rewrite it")
    if int(version[1]) < OLDEST_VERSION:
        raise UsageError(f"the board runs {version[0]}; Oware needs {OLDEST_VERSION} or later, from circuitpython.org")
    board_id = re.search(r"Board ID:\s*([\w.-]+)", text)
    if not board_id:
        raise UsageError(f"{path / 'boot_out.txt'} names no board; reset the board to rewrite it")
    return Drive(path, board_id[1], int(version[1]))
