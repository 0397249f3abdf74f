"""Making the engine's data files: the endgame tables, the evaluation and the book. Each builds on those before it."""

from pathlib import Path

from oware_core.datafile import open_data
from oware_core.engine import evaluation, tables
from oware_tools.errors import UsageError
from oware_tools.files import framed, write_atomically
from oware_tools.lab import solve
from oware_tools.lab.distil import distil
from oware_tools.lab.openings import make_book
from oware_tools.lab.self_play import taught

# How far each endgame table goes, for Abapa and for No slam.
SHARES_SEEDS = (12, 10)
WAYS_SEEDS = (solve.WAYS_SEEDS, 9)


def write_data(path: Path, kind: bytes, body: bytes) -> None:
    write_atomically(path, framed(kind, body))
    print(f"Wrote {path}")


def train(folder: Path, only: str | None, games: int, book_nodes: int, book_positions: int, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if only != "book":
        shares, ways = zip(*map(solve.solve, SHARES_SEEDS, (False, True)))
    if only in (None, "endgame"):
        for name, entries, seeds in zip(tables.SHARES + tables.WAYS, shares + ways, SHARES_SEEDS + WAYS_SEEDS):
            write_data(folder / name, tables.ENDGAME_KIND, solve.pack(entries)[: tables.table_bytes(name, seeds)])
    if only in (None, "evaluation"):
        teacher = taught(games, seed, shares, SHARES_SEEDS)
        write_data(
            folder / tables.EVALUATION, evaluation.KIND, distil(teacher, games, seed, shares[0], SHARES_SEEDS[0])
        )
    if only in (None, "book"):
        if not open_data(str(folder / tables.EVALUATION), evaluation.KIND):
            raise UsageError(f"the book needs a whole evaluation.bin in {folder}; train that first")
        write_data(folder / tables.BOOK, tables.BOOK_KIND, make_book(f"{folder}/", book_nodes, book_positions))
