"""A board's save, worked on from a PC by the board's own code for reading and writing it.

nvm is reached through the console. So is the file, to read it. While a PC holds the drive, only the PC can write there.
"""

import io
import os
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

from oware_handheld.model.match import Match
from oware_handheld.model.profile import Profile
from oware_handheld.save.flash import FlashStorage
from oware_handheld.save.layout import FILE, NVM_BYTES
from oware_handheld.save.storage import DAMAGED
from oware_handheld.save.writing import write_snapshot
from oware_host.saves.archive import Contents
from oware_host.saves.reading import read
from oware_tools.errors import UsageError
from oware_tools.saves.console import GARBLED, Console

_AT_ONCE = 1024  # bytes over the console
_MOST_FILE_BYTES = 128 * 1024
_SMALL_FILE = "/lib/oware_handheld/assets/language.txt"
_PRELUDE = """
import binascii, gc, microcontroller, os, supervisor
def send(data):
    print(binascii.crc32(data), binascii.hexlify(data.rstrip(bytes(1))).decode(), len(data))
def heap_for(path):
    path = "/" * (64 - len(path)) + path  # opening copies it to the heap, so all must be as long
    gc.collect()
    before = gc.mem_alloc()
    with open(path, "rb"):
        return gc.mem_alloc() - before
def size_of(path):
    try:
        return os.stat(path)[6]
    except OSError:
        return 0
print(len(microcontroller.nvm or ""), os.uname().sysname, binascii.hexlify(microcontroller.cpu.uid).decode())
"""


def _fetch(console: Console, expression: str) -> bytes:
    check, digits, size = console.run(f"send(bytes({expression}))", r"(\d+) ((?:[0-9a-f]{2})*) (\d{1,4})\s")
    data = bytes.fromhex(digits).ljust(int(size), b"\0")
    if zlib.crc32(data) != int(check):
        raise UsageError(GARBLED)
    return data


class _Nvm:
    def __init__(self, console: Console, size: int) -> None:
        self._console, self._size = console, size
        self._read()

    def _read(self) -> None:
        starts = range(0, self._size, _AT_ONCE)
        self.cells = b"".join(_fetch(self._console, f"microcontroller.nvm[{at}:{at + _AT_ONCE}]") for at in starts)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, where: slice) -> bytes:
        return self.cells[where]

    def __setitem__(self, where: slice, value: bytes) -> None:
        """Nothing is written until the board has all of it, whole."""
        self._console.run("data = bytearray()")
        for at in range(0, len(value), _AT_ONCE):
            self._console.run(f"data.extend(binascii.unhexlify('{value[at : at + _AT_ONCE].hex()}'))")
        self._console.run(
            f"if binascii.crc32(data) == {zlib.crc32(value)}: microcontroller.nvm[{where.start}:{where.stop}] = data"
        )
        self._read()


class _Drive:
    def __init__(self, console: Console, root: Path | None, files: ExitStack) -> None:
        self._console, self._files = console, files
        self._path = root / FILE.lstrip("/") if root else None
        self._file: BinaryIO | None = None
        self.usable = bool(root)

    def open_to_read(self) -> BinaryIO:
        size = min(_MOST_FILE_BYTES, int(*self._console.run(f"print(size_of({FILE!r}))", r"(\d+)\s")))
        if size:
            self._console.run(f"file = open({FILE!r}, 'rb')")
        return io.BytesIO(b"".join(_fetch(self._console, f"file.read({_AT_ONCE})") for _ in range(0, size, _AT_ONCE)))

    def open_to_write(self) -> BinaryIO | None:
        """It is written in place, so that it stays in one piece."""
        try:
            if self._path and not self._file:
                self._file = self._files.enter_context(self._path.open("r+b", buffering=0))
        except OSError:
            self.usable = False
        return self._file

    def sync(self) -> None:
        assert self._file
        os.fsync(self._file.fileno())
        self._console.run("os.sync()")


class Board:
    def __init__(self, console: Console) -> None:
        self._console = console
        size, chip, uid = console.run(_PRELUDE, r"(\d+) (.+) ([0-9a-f]*)\s")
        self.uid = uid.upper()
        if not int(size):
            raise UsageError("this board has no nvm, so Oware cannot save on it")
        self._appends, self._nvm = chip.startswith("rp2"), _Nvm(console, min(NVM_BYTES, int(size)))
        self._files = ExitStack()

    def close(self) -> None:
        self._files.close()

    def open(self, root: Path | None) -> Contents:
        """Read the save as the game would at power-on. `root` is the board's drive, if the PC has mounted it."""
        drive: Any = _Drive(self._console, root, self._files)
        self.storage, contents = FlashStorage(self._nvm, self._appends, drive), Contents()
        contents.profile, contents.match = self.storage.open()
        if self.storage.newer:
            raise UsageError("a newer Oware wrote the board's save, and this one cannot read it")
        if DAMAGED in self.storage.notices:
            return read(self._nvm.cells)
        contents.found = bool(self.storage.in_nvm or self.storage.number)
        return contents

    def update_file(self, contents: Contents) -> bool:
        """Bring the second copy up to date with what `open` gave. Return whether it is."""
        room = memoryview(bytearray(self.storage.size))
        if not (self.storage.in_file and self.storage.content) and self.storage.has_file():
            write_snapshot(self.storage, contents.profile, contents.match, room, to_nvm=False)
        return bool(self.storage.in_file)

    def write(self, profile: Profile, match: Match | None) -> bool:
        """Return whether nvm has the new save. The file comes first, so a cut leaves the old one or the new."""
        self.storage.save(profile, match)
        return bool(self.storage.chain)

    def last_words(self) -> str:
        """Return the traceback that the game stopped with, unless it was only interrupted."""
        text = _fetch(self._console, f"(supervisor.get_previous_traceback() or '').encode()[-{_AT_ONCE}:]")
        return "" if b"KeyboardInterrupt" in text or b'"oware' not in text else text.decode(errors="replace")

    def is_in_one_piece(self, path: str) -> bool:
        """The firmware's map of an open file grows with its pieces, and the small language.txt has one."""
        ours, small = self._console.run(f"print(heap_for({path!r}), heap_for({_SMALL_FILE!r}))", r"(\d+) (\d+)\s")
        return ours == small
