"""Records as a PC's files."""

import sys
from argparse import Namespace
from pathlib import Path

from oware_core.library import english
from oware_core.records.reading import MOST_BYTES, Record, read
from oware_core.records.remarks import Remark
from oware_host.exporting import Outlet
from oware_host.saves.reading import is_a_save
from oware_tools.errors import UsageError
from oware_tools.files import unused

# The page's text.js has the same list.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252".split()
_OPTIONS = {
    "reader.more_games": "; --game N picks another",
    "reader.one_or_two": "; --notation suite reads a game to a line, and --notation letters reads one game",
    "reader.other_variant": "; --rules can override it",
    "reader.two_ways": "; --notation {notation} or --notation {rival} says which",
    "reader.second_choice": "; --notation {notation} says that this is right",
}


def text_of(content: bytes) -> str:
    """Return a file's text, or "" if it is not text, as a picture is not."""
    import chardet  # only now: it is slow to load, and most commands read no record

    if len(content) > MOST_BYTES:
        raise Remark("reader.too_large")
    content = content.removesuffix(b"\x1a")  # DOS's Ctrl+Z, with which a short file would not seem to be text
    encoding = chardet.detect(content, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)["encoding"]
    return content.decode(encoding, "replace") if encoding else ""


def read_text(path: str) -> str:
    """Return the text of the file at `path`, or of standard input for `-`."""
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}")
    if content and is_a_save("", content):
        raise UsageError(f"{path} is a save, and not a record; oware save {path} --games games.ogn writes its games")
    return text_of(content)


def in_english(remark: Remark) -> str:
    """Return a remark as the command says it, with any option that helps."""
    return english.in_english(remark, _OPTIONS)


def read_record(path: str, options: Namespace, counts_the_rest: bool = False) -> Record:
    """Read a record for a command, and print its notes. One that `counts_the_rest` tells of moves after the end."""
    try:
        record = read(read_text(path), options.rules, options.game or 0, options.notation)
    except Remark as fault:
        raise UsageError(in_english(fault))
    for note in record.notes:
        if not (counts_the_rest and note.message == "reader.after_the_end"):
            print(f"oware: note: {in_english(note)}", file=sys.stderr)
    return record


class CurrentFolder(Outlet):
    def save(self, name: str, text: str) -> tuple[str, str]:
        path = unused(Path(name)) if Path(name).exists() else Path(name)
        try:
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            print(f"{text}Cannot write {path.resolve()}: {error.strerror}")
            return "export.not_written", ""
        print(f"Saved {path.resolve()}")
        return "export.written", path.name
