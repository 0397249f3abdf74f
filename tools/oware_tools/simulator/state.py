"""The simulator's save: a board's nvm, kept in a file."""

import sys
from pathlib import Path

from platformdirs import user_data_path

from oware_tools.errors import UsageError
from oware_tools.files import write_atomically
from oware_tools.rig.flash import Flash


def default_folder() -> Path:
    return user_data_path("oware", appauthor=False)


class SavedFlash(Flash):
    def __init__(self, folder: Path) -> None:
        super().__init__("rp2040")
        self._path = folder / "oware.save"
        try:
            saved = self._path.read_bytes()[: len(self.cells)]
        except FileNotFoundError:
            saved = b""
        except OSError as error:
            raise UsageError(f"cannot read {self._path}: {error.strerror}")
        self.cells[: len(saved)] = saved

    def __setitem__(self, where: slice, value: bytes) -> None:
        super().__setitem__(where, value)
        try:
            write_atomically(self._path, bytes(self.cells))
        except OSError as error:
            print(f"Cannot write {self._path}: {error.strerror}", file=sys.stderr)
            raise
