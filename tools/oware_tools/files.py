"""Writing files so that an interruption leaves the old one or the new one, never half of either."""

import os
import struct
import zlib
from itertools import count
from pathlib import Path

from oware_core.datafile import HEADER

PARTIAL = ".oware-part"


def framed(kind: bytes, body: bytes) -> bytes:
    """Return a data file, as `oware_core.datafile` opens it."""
    return struct.pack(HEADER, kind, len(body), zlib.crc32(body)) + body


def write_atomically(path: Path, content: bytes, shared: bool = False) -> None:
    """If `shared`, other processes may be writing the same file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + (f".{os.getpid()}" if shared else "") + PARTIAL)
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """Return the first of name-1.ext, name-2.ext and so on that is not there."""
    return next(other for number in count(1) if not (other := path.with_stem(f"{path.stem}-{number}")).exists())


def write_keeping(path: Path, content: bytes) -> Path | None:
    """Write a file. If that replaces something else, keep it under another name, and return that."""
    earlier = unused(path) if path.is_file() and path.read_bytes() not in (content, b"") else None
    if earlier:
        write_atomically(earlier, path.read_bytes())
    write_atomically(path, content)
    return earlier


def sync_drives() -> None:
    """Windows has no such call, and writes to a removable drive at once."""
    if hasattr(os, "sync"):
        os.sync()
