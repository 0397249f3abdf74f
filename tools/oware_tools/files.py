"""Writing files so that an interruption leaves the old one or the new one, never half of either."""

import os
import struct
import zlib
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
