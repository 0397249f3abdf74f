"""The simulator's save: a board's nvm, kept in a file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from oware_tools.errors import UsageError
from oware_tools.files import write_atomically
from oware_tools.rig.flash import Flash


def default_folder() -> Path:
    return user_data_path("oware", appauthor=False)


class SavedFlash(Flash):
    def __init__(self, folder: Path) -> None:
        super().__init__("rp2040")
        self.path = folder / "oware.save"
        try:
            with self.path.open("rb") as file:
                saved = file.read(len(self.cells))
        except FileNotFoundError:
            saved = b""
        except OSError as error:
            raise UsageError(f"cannot read {self.path}: {error.strerror}")
        self.cells[: len(saved)] = saved

    def __setitem__(self, where: slice, value: bytes) -> None:
        super().__setitem__(where, value)
        try:
            write_atomically(self.path, bytes(self.cells))
        except OSError as error:
            print(f"Cannot write {self.path}: {error.strerror}", file=sys.stderr)
            raise


@contextmanager
def claimed(folder: Path) -> Iterator[SavedFlash]:
    """Open a save for this simulator alone. Each writes the whole file, so two would erase each other's work."""
    lock = FileLock(folder / "oware.lock", blocking=False)
    with suppress(OSError):  # where no lock can be made, the save cannot be written either, and the game says so
        try:
            lock.acquire()
        except Timeout:
            raise UsageError(
                f"another Oware is already using the save in {folder}; close it, or give this one its own --state DIR"
            )
    try:
        yield SavedFlash(folder)
    finally:
        lock.release()
