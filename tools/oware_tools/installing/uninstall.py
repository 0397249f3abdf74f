"""Taking the game off a drive, and putting back what its owner had there."""

import re
from contextlib import suppress
from pathlib import Path

from oware_tools.errors import UsageError
from oware_tools.files import PARTIAL, sync_drives
from oware_tools.installing import manifest
from oware_tools.installing.bundle import outside_our_folders, root_file
from oware_tools.installing.drive import shadows
from oware_tools.installing.manifest import BACKUP, MANIFEST, OUR_FOLDERS


def _latest_backups(folder: Path) -> dict[Path, Path]:
    """Return the last that was made of each file, by where it came from. The second of code.py is code-2.py."""
    versions = []
    for path in folder.rglob("*"):
        numbered = re.fullmatch(r"(.+)-([0-9]+)", path.stem)
        later = numbered and path.with_stem(numbered[1]).exists()
        if path.is_file() and not path.name.startswith("."):
            versions.append(
                (int(numbered[2]), path.with_stem(numbered[1]), path) if numbered and later else (1, path, path)
            )
    return {first.relative_to(folder): path for _, first, path in sorted(versions)}


def _remove(root: Path, name: str) -> None:
    """Remove a file if it is there, and any folder that this leaves empty, but for `lib`."""
    for path in (root / name, root / (name + PARTIAL), *shadows(root, name)):
        path.unlink(missing_ok=True)
    for folder in Path(name).parents[:-1]:
        if folder != Path("lib"):
            with suppress(OSError):
                (root / folder).rmdir()


def _is_ours(name: str, content: bytes, listed: set[str]) -> bool:
    """Whether a listed file holds none of the owner's work."""
    if manifest.entry(name, content) in listed or (name.startswith(OUR_FOLDERS) and not name.endswith(".py")):
        return True
    return manifest.is_a_remnant(content, outside_our_folders(name))


def uninstall(root: Path) -> list[str]:
    """Return what to tell the owner. The manifest goes last, so that an interrupted run can be finished."""
    listed, said = manifest.read(root), []
    if not listed:
        raise UsageError(f"Oware is not on {root}, or its list of files, {MANIFEST}, has been deleted")
    try:
        for name in sorted(manifest.names(listed)):
            path = root / name
            if not path.exists() or (path.is_file() and _is_ours(name, path.read_bytes(), listed)):
                _remove(root, name)
            else:
                said.append(f"Left {name}, which has been changed since it was installed.")
        for backup in (root / BACKUP).glob("code-*.py"):  # an earlier release took these for the owner's
            if backup.is_file() and manifest.is_a_remnant(backup.read_bytes(), root_file("code.py")):
                _remove(root, backup.relative_to(root).as_posix())
        for name_there, backup in _latest_backups(root / BACKUP).items():
            if not (root / name_there).exists():
                (root / name_there).parent.mkdir(parents=True, exist_ok=True)
                backup.rename(root / name_there)
                _remove(root, backup.relative_to(root).as_posix())
                said.append(f"Put back your {name_there.as_posix()}.")
        _remove(root, MANIFEST)
    except OSError as error:
        raise UsageError(f"the uninstall stopped at {error.filename or root}: {error.strerror}; run it again to finish")
    sync_drives()
    return said + [f"Your other files are still in {root / BACKUP}."] * (root / BACKUP).exists()
