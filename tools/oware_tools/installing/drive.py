"""Finding a CIRCUITPY drive, and reading what board it is."""

import ctypes
import glob
import os
import re
import shutil
import string
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from oware_handheld.devices.boards import BOARDS, Board
from oware_tools.errors import UsageError
from oware_tools.files import PARTIAL

MOUNTS = ("/Volumes", "/media", "/media/*", "/run/media/*", "/mnt", "/mnt/chromeos/removable")
OLDEST_VERSION = 9
_BOOTLOADER = "INFO_UF2.TXT"


@dataclass(frozen=True)
class Drive:
    path: Path
    board_id: str
    version: int

    def cluster(self) -> int:
        """Return the unit in which the drive gives out space."""
        if sys.platform != "win32":
            return os.statvfs(self.path).f_frsize
        sectors, sector_bytes, unwanted = (ctypes.c_ulong() for _ in range(3))
        answers = map(ctypes.byref, (sectors, sector_bytes, unwanted, unwanted))
        if not ctypes.windll.kernel32.GetDiskFreeSpaceW(self.path.resolve().anchor, *answers):
            raise UsageError(f"Windows cannot tell how much room {self.path} has; plug the board in again")
        return sectors.value * sector_bytes.value

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.path).free


def shadows(root: Path, name: str) -> list[Path]:
    """Return where macOS may have put a ._ file for a file, for its temporary name, or for a folder on its way."""
    paths = [Path(name), Path(name + PARTIAL), *Path(name).parents[:-1]]
    return [root / path.with_name("._" + path.name) for path in paths]


def board_named(board_id: str) -> Board:
    if board_id not in BOARDS:
        raise UsageError(f"there is no board '{board_id}'; the boards are {', '.join(BOARDS)}")
    return BOARDS[board_id]


def _holding(name: str) -> list[Path]:
    if sys.platform == "win32":
        places = [f"{letter}:\\" for letter in string.ascii_uppercase[2:]]
    else:
        places = [place for mount in MOUNTS for place in glob.glob(f"{mount}/*")]
    return sorted({Path(place).resolve() for place in places if os.path.isfile(os.path.join(place, name))})


def by_uid(paths: list[Path] | None = None) -> dict[str, Path]:
    """Return those drives, or else all that are mounted, by the UID that each board's console also has."""
    found = {}
    for path in paths or _holding("boot_out.txt"):
        with suppress(OSError):
            if uid := re.search(rb"UID:([0-9A-Fa-f]+)", (path / "boot_out.txt").read_bytes()):
                found[uid[1].decode().upper()] = path
    return found


def find_folder(given: Path | None) -> Path:
    """Return the top of a drive that can be written to."""
    found = [given] if given else _holding("boot_out.txt") or _holding(_BOOTLOADER)[:1]
    if not found:
        raise UsageError("no CIRCUITPY drive found; plug the board in with a data cable, or give the drive's path")
    if len(found) > 1:
        raise UsageError(f"found {len(found)} drives ({', '.join(map(str, found))}); give the path of the one you mean")
    path = found[0]
    if not path.is_dir():
        raise UsageError(f"there is no drive or folder at {path}")
    if (path / _BOOTLOADER).is_file() and not (path / "boot_out.txt").exists():
        raise UsageError(
            f"{path} is a board's bootloader, so install CircuitPython first. Get the board's .uf2 file from "
            "https://circuitpython.org/downloads, copy it to this drive, and wait for CIRCUITPY to appear. "
            "If the board has CircuitPython already, just reset it"
        )
    if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise UsageError(f"{path} is read-only; if its boot.py remounts it, take that out and reset the board")
    return path


def find_drive(given: Path | None) -> Drive:
    path = find_folder(given)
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
