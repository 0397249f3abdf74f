"""The save's file on the board's drive, opened so that a power cut can harm no other file.

Writing inside a file of the right length changes none of the drive's tables. Flushing or closing it would rewrite its
folder, so it stays open. docs/formats.md has the rest of the reasons.
"""

import gc
import os

import storage
import supervisor
from micropython import const

from oware_handheld.save.layout import FILE

if False:  # for the type checker alone
    from typing import Any

_MAP_OF_ONE_PIECE = const(48)  # bytes of heap: the firmware maps a file that is opened to read, at 16 more a piece


class Drive:
    def __init__(self, usable: bool) -> None:
        """It is `usable` if its flash is known to be erased 4 KB at a time."""
        # With that password the drive can be changed over Wi-Fi, and nothing would say so.
        self.usable = usable and not os.getenv("CIRCUITPY_WEB_API_PASSWORD")
        self._met_a_pc = False
        self._file: Any = None
        self.sync = os.sync

    def open_to_read(self) -> "Any":
        return open(FILE, "rb")

    def open_to_write(self) -> "Any":
        """Return the open file, or None if it is not safe to write until the next power-on."""
        if self.usable and not self._file:
            try:
                self._file = _open_in_one_piece()
            except (OSError, RuntimeError) as error:
                print("Oware cannot use", FILE, error)
            self.usable = bool(self._file)
        return self._file

    def notice_pc(self) -> bool:
        """Return True once, when a PC is first seen.

        The file is closed at once. If it stayed open while the PC moved or deleted it, the firmware would close it
        when the program ended, and write its size and place over those of some other file.
        """
        if self._met_a_pc or not supervisor.runtime.usb_connected:
            return False
        file, self._file, self.usable, self._met_a_pc = self._file, None, False, True
        if file:
            file.close()
        return True


def _open_in_one_piece() -> "Any":
    """Padding cannot protect the neighbours of a file that is in pieces. Only opening needs the drive remounted."""
    locked = storage.getmount("/").readonly
    if locked:
        storage.remount("/", False)
    try:
        file, plain = _weighed("r+b")
    finally:
        if locked:
            storage.remount("/", True)
    reader, mapped = _weighed("rb")
    reader.seek(-1, 2)
    if mapped - plain != _MAP_OF_ONE_PIECE or not reader.read(1):
        raise OSError("it is in pieces")
    return file


def _weighed(mode: str) -> "tuple[Any, int]":
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    file = open(FILE, mode)
    return file, gc.mem_alloc() - before  # type: ignore[attr-defined]
