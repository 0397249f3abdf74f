"""The list, kept on the drive, of each file that an install wrote there and its digest."""

import hashlib
from pathlib import Path, PurePosixPath

MANIFEST = "lib/oware_handheld/installed.txt"
OUR_FOLDERS = ("lib/oware/", "lib/oware_core/", "lib/oware_handheld/")
BACKUP = "oware_backup"


def entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()[:16]} {name}"


def entries(files: dict[str, bytes]) -> set[str]:
    return {entry(name, content) for name, content in files.items()}


def names(listed: set[str]) -> set[str]:
    return {line.partition(" ")[2] for line in listed}


def text(listed: set[str]) -> bytes:
    return "".join(f"{line}\n" for line in sorted(listed)).encode()


def with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    return {MANIFEST: text(entries(files))} | files


def read(root: Path) -> set[str]:
    """A damaged line that names a place where we never write is left out."""
    lines = (root / MANIFEST).read_text("utf-8-sig", "replace").splitlines() if (root / MANIFEST).is_file() else []
    return {line.strip() for line in lines if _may_be_ours(line.strip().partition(" ")[2])}


def _may_be_ours(name: str) -> bool:
    plain = ".." not in PurePosixPath(name).parts and name.isprintable() and "\\" not in name
    return plain and (name == "code.py" or name.startswith("lib/"))


def is_a_remnant(content: bytes, whole: bytes) -> bool:
    """Whether a file holds only the start of a `whole` one, or nothing at all, as an early unplug leaves it.

    Flash that was never written reads as zeros or as erased bytes.
    """
    return whole.startswith(content.rstrip(b"\0\xff"))
