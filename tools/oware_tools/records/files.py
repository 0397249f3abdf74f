"""Records as a PC's files."""

import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from oware_host.records.reading import MOST_BYTES, Record, read
from oware_tools.errors import UsageError


def content_of(path: str) -> bytes:
    """Return as much as the reader will look at of the file at `path`, or of standard input for `-`."""
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}")


def read_record(path: str, rule_set: str | None = None) -> Record:
    """Read a record for a command, and print its notes."""
    record = read(content_of(path), path, rule_set)
    for note in record.notes:
        print(f"oware: note: {note}", file=sys.stderr)
    return record


def save_record(lines: Iterator[str]) -> tuple[str, bytes]:
    """Write a game to a new file in the current folder, and say how that went."""
    text = "\n".join(lines) + "\n"
    path = next(path for number in count(1) if not (path := Path(f"oware-game-{number}.ogn")).exists())
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        print(f"{text}Cannot write {path.resolve()}: {error.strerror}")
        return "export.not_written", b""
    print(f"Saved {path.resolve()}")
    return "export.written", path.name.encode()
