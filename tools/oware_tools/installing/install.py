"""Putting the game on a drive without losing anything that the owner had there.

A manifest on the drive lists the digest of every file that we wrote. A file in our way that is not
listed there belongs to the owner, and is moved to the backup folder.
"""

import hashlib
import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tqdm import tqdm

from oware_tools.errors import UsageError
from oware_tools.files import PARTIAL, write_atomically
from oware_tools.installing.bundle import OUR_FOLDERS
from oware_tools.installing.drive import Drive

MANIFEST = "lib/oware_handheld/installed.txt"
BACKUP = "oware_backup"
_SPARE_CLUSTERS = 36  # for folders, and for the manifest while it lists old and new


@dataclass
class Plan:
    write: dict[str, bytes]
    delete: list[str]
    back_up: list[str]
    listed: set[str]  # the manifest's lines as found


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()[:16]} {name}"


def _entries(files: dict[str, bytes]) -> set[str]:
    return {_entry(name, content) for name, content in files.items()}


def _manifest(entries: set[str]) -> bytes:
    return "".join(f"{entry}\n" for entry in sorted(entries)).encode()


def with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    return {MANIFEST: _manifest(_entries(files))} | files


def _in_the_way(root: Path, files: dict[str, bytes], listed: set[str]) -> set[str]:
    """Return the files that we would replace, that would run in place of ours, or that we left before."""
    names = set(files) | ({"code.txt"} if "code.py" in files else set())
    for name in files:
        if name.startswith("lib/") and name.endswith((".py", ".mpy")):
            names |= {name.rsplit(".", 1)[0] + suffix for suffix in (".py", ".mpy")}
    for folder in OUR_FOLDERS:
        for path in (root / folder).rglob("*"):
            name = path.relative_to(root).as_posix()
            is_code = path.suffix in (".py", ".mpy") and not path.name.startswith("._")
            if is_code or any(entry.endswith(f" {name}") for entry in listed):
                names.add(name)
    return {name for name in names if (root / name).exists()}


def plan(root: Path, files: dict[str, bytes]) -> Plan:
    listed = set()
    if (root / MANIFEST).is_file():
        listed = set((root / MANIFEST).read_text("utf-8", "replace").splitlines())
    steps = Plan(dict(files), [], [], listed)
    for name in sorted(_in_the_way(root, files, listed)):
        content = (root / name).read_bytes() if (root / name).is_file() else None
        if content is not None and content == files.get(name):
            del steps.write[name]
        elif content is not None and (_entry(name, content) in listed or _is_our_data(name, files)):
            steps.delete.append(name)
        else:
            steps.back_up.append(name)
    return steps


def _is_our_data(name: str, files: dict[str, bytes]) -> bool:
    """A damaged table is nobody's work, and a small drive has no room to keep it."""
    return name in files and name.endswith(".bin")


def _bytes_needed(drive: Drive, steps: Plan) -> int:
    cluster = drive.cluster()
    freed = [drive.path / name for name in steps.delete] + _leftovers(drive.path)
    clusters = sum(-(-len(content) // cluster) for content in steps.write.values())
    clusters -= sum(-(-path.stat().st_size // cluster) for path in freed)
    return (clusters + _SPARE_CLUSTERS) * cluster if steps.write else 0


def has_room(drive: Drive, files: dict[str, bytes]) -> bool:
    return _bytes_needed(drive, plan(drive.path, files)) <= drive.free_bytes()


def _check_room(drive: Drive, steps: Plan) -> None:
    if drive.is_read_only():
        raise UsageError(f"{drive.path} is read-only; if its boot.py remounts it, take that out and reset the board")
    needed, free = _bytes_needed(drive, steps), drive.free_bytes()
    if needed > free:
        raise UsageError(
            f"{drive.path} is too full: Oware needs {-(-needed // 1024)} KB, and {free // 1024} KB is free"
        )


def _leftovers(root: Path) -> list[Path]:
    return [*root.glob(f"*{PARTIAL}"), *root.glob(f"lib/**/*{PARTIAL}")]


def _back_up(root: Path, name: str) -> Path:
    first = root / BACKUP / name
    numbered = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
    target = next(path for path in numbered if not path.exists()) if first.exists() else first
    target.parent.mkdir(parents=True, exist_ok=True)
    return (root / name).rename(target)


def install(drive: Drive, files: dict[str, bytes]) -> list[Path]:
    """Make the drive hold `files`, and return where the owner's files went."""
    root = drive.path
    try:
        steps = plan(root, files)
        _check_room(drive, steps)
        for path in _leftovers(root):
            path.unlink()
        # Listed before they are written, so that after an interruption they are known to be ours.
        write_atomically(root / MANIFEST, _manifest(steps.listed | _entries(files)))
        backups = [_back_up(root, name) for name in steps.back_up]
        for name in steps.delete:
            (root / name).unlink()
        total = sum(map(len, steps.write.values()))
        with tqdm(desc="copying", total=total, unit="B", unit_scale=True, disable=None) as bar:
            for name, content in steps.write.items():
                if name == "code.py":  # the last of all, since writing it starts the game
                    write_atomically(root / MANIFEST, _manifest(_entries(files)))
                write_atomically(root / name, content)
                bar.update(len(content))
        if "code.py" not in steps.write:
            write_atomically(root / MANIFEST, _manifest(_entries(files)))
    except OSError as error:
        raise UsageError(f"the install stopped at {error.filename or root}: {error.strerror}; run it again to mend it")
    if hasattr(os, "sync"):
        os.sync()
    return backups
