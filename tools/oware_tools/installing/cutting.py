"""Cutting the engine's data to fit a drive. What adds the most strength for its size is the last to go."""

import struct
from collections.abc import Callable

from oware_core.datafile import HEADER_SIZE
from oware_core.engine import evaluation
from oware_core.engine.book import ENTRY, RARITY
from oware_core.engine.endgame import MOST_SEEDS
from oware_core.engine.engine import BROAD_STAGES, NARROW_STAGES
from oware_core.engine.tables import BOOK, BOOK_KIND, ENDGAME_KIND, EVALUATION, SHARES, WAYS, table_bytes
from oware_tools.files import framed

DATA = "lib/oware_core/data/"
NARROW_FROM = 10  # seeds in the endgame table. The evaluation's narrow stages have not learned to judge fewer

_FEWEST_SEEDS = 5  # in Abapa's endgame table
_SHORTER_BY = dict(zip(SHARES + WAYS, (0, 2, 3, 5)))  # the seeds by which each table then falls short of that one
_LEAST_RARITY = 8  # which keeps the book's 256 likeliest positions. Each one more keeps twice as many

Files = dict[str, bytes]


def _body(files: Files, name: str) -> bytes:
    return files[DATA + name][HEADER_SIZE:]


def _tables(files: Files, seeds: int) -> Files:
    if seeds == MOST_SEEDS:
        return {}
    return {
        DATA + name: framed(ENDGAME_KIND, _body(files, name)[: table_bytes(name, seeds - fewer)])
        for name, fewer in _SHORTER_BY.items()
    }


def _book(files: Files, rarity: int) -> Files:
    entries = [entry for entry in struct.iter_unpack(ENTRY, _body(files, BOOK)) if entry[RARITY] <= rarity]
    return {DATA + BOOK: framed(BOOK_KIND, b"".join(struct.pack(ENTRY, *entry) for entry in entries))}


def least(files: Files, seeds: int) -> Files:
    """Return the files with the least book and evaluation, and endgame tables that stop at so many seeds in Abapa's."""
    sets = _body(files, EVALUATION)
    broad = sets[: len(sets) // len(BROAD_STAGES + NARROW_STAGES) * len(BROAD_STAGES)]
    return (
        files
        | _tables(files, seeds)
        | _book(files, _LEAST_RARITY)
        | {DATA + EVALUATION: framed(evaluation.KIND, broad)}
    )


def cut_to_fit(files: Files, fits: Callable[[Files], bool]) -> tuple[Files, int]:
    """Return the files with the most data that fits, or else the least, and the seeds in Abapa's endgame table."""
    seeds = next((seeds for seeds in range(MOST_SEEDS, _FEWEST_SEEDS, -1) if fits(least(files, seeds))), _FEWEST_SEEDS)
    cut, rarest = least(files, seeds), max(entry[RARITY] for entry in struct.iter_unpack(ENTRY, _body(files, BOOK)))
    extras = [{DATA + EVALUATION: files[DATA + EVALUATION]}] if seeds >= NARROW_FROM else []
    for extra in extras + [_book(files, rarity + 1) for rarity in range(_LEAST_RARITY, rarest)]:
        if fits(cut | extra):
            cut |= extra
    return cut, seeds
