"""The window's save, as files in a folder."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from oware_host.saves.keeper import Keeper, Place
from oware_host.saves.reading import MOST_BYTES
from oware_tools.errors import UsageError
from oware_tools.files import write_atomically

COPIES = ("oware.save", "oware-copy.save")


def default_folder() -> Path:
    return user_data_path("oware", appauthor=False)


class Folder(Place):
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[bytes | None]:
        """One that cannot be read counts as empty, so long as the other can be."""
        copies: list[bytes | None] = []
        failure = ""
        for name in COPIES:
            try:
                copies.append((self.path / name).read_bytes())
            except FileNotFoundError:
                copies.append(None)
            except OSError as error:
                copies.append(b"")
                failure = failure or f"cannot read {self.path / name}: {error.strerror}"
        if failure and not any(copies):
            raise UsageError(failure)
        return copies

    def write(self, base: bytes, last: bytes) -> int:
        """The second is written only after the first, and so is never the newer."""
        for written, name in enumerate(COPIES):
            try:
                self.put(name, base + last)
            except OSError:
                return written
        return len(COPIES)

    def names(self) -> list[str]:
        return [path.name for path in self.path.glob("*.save") if re.fullmatch(r"oware-[a-z]+-[0-9]+\.save", path.name)]

    def get(self, name: str) -> bytes:
        with suppress(OSError):
            return (self.path / name).read_bytes()
        return b""

    def put(self, name: str, content: bytes) -> None:
        try:
            write_atomically(self.path / name, content)
        except OSError as error:
            print(f"Cannot write {self.path / name}: {error.strerror}", file=sys.stderr)
            raise


@contextmanager
def claimed(folder: Path) -> Iterator[Keeper]:
    """Open a save for this game alone. Each writes the whole file, so two would erase each other's work."""
    lock = FileLock(folder / "oware.lock", blocking=False)
    with suppress(OSError):  # where no lock can be made, the save cannot be written either, and the game says so
        try:
            lock.acquire()
        except Timeout:
            raise UsageError(
                f"another Oware is already using the save in {folder}; close it, or give this one its own --state DIR"
            )
    try:
        yield Keeper(Folder(folder))
    finally:
        lock.release()


def read_file(path: Path) -> bytes:
    """Return a save that someone has named."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}")
    if len(content) > MOST_BYTES:
        raise UsageError(f"{path} is over {MOST_BYTES // 1_000_000} MB, which is too large for a save")
    return content
