"""Records as a PC's files."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from oware_host.records.reading import MOST_BYTES, Record, read
from oware_host.records.remarks import Remark
from oware_tools.errors import UsageError

_OPTIONS = {
    "reader.more_games": "; --game N picks another",
    "reader.one_or_two": "; --notation suite reads a game to a line, and --notation letters reads one game",
    "reader.other_variant": "; --rules can override it",
    "reader.two_ways": "; --notation {notation} or --notation {rival} says which",
}


def content_of(path: str) -> bytes:
    """Return as much as the reader will look at of the file at `path`, or of standard input for `-`."""
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}")


def in_english(remark: Remark) -> str:
    """Return it as the command says it: in lower case, and with any option that helps."""
    from oware_tools.assets import catalogue  # only now: Babel is slow to load

    texts = catalogue.messages(True)[remark.message]
    text = texts[min(int(remark.values.get("count", 0)), len(texts) - 1)].format(**remark.values).removesuffix(".")
    return text[0].lower() + text[1:] + _OPTIONS.get(remark.message, "").format(**remark.values)


def read_record(path: str, options: Namespace) -> Record:
    """Read a record for a command, and print its notes."""
    try:
        record = read(content_of(path), options.rules, options.game or 0, options.notation)
    except Remark as fault:
        raise UsageError(in_english(fault))
    for note in record.notes:
        print(f"oware: note: {in_english(note)}", file=sys.stderr)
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
