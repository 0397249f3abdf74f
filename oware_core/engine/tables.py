"""What the engine works with: its data files, small tables that spare the search some arithmetic, and its memory."""

from array import array

from oware_core import game
from oware_core.constant import const
from oware_core.datafile import HEADER_SIZE, open_data
from oware_core.engine import evaluation, search_constants
from oware_core.engine.endgame import MOST_SEEDS, SPARES, Endgame
from oware_core.position_keys import NORTH_TO_MOVE, WEIGHTS
from oware_core.rules import landing

if False:  # for the type checker alone
    from typing import BinaryIO

EVALUATION = const("evaluation.bin")
BOOK = const("book.bin")
BOOK_KIND = const(b"BOK3")
ENDGAME_KIND = const(b"END1")
# The endgame tables, each for Abapa and then for No slam.
SHARES = const(("endgame.bin", "endgame-no-slam.bin"))
WAYS = const(("ways.bin", "ways-no-slam.bin"))


def data_folder() -> str:
    """A board has no os.path, and has this file elsewhere. `game` is public, and so keeps its place."""
    return game.__file__.rsplit("game", 1)[0] + "data/"


def open_files(folder: str) -> tuple[str, str, list[Endgame], list[Endgame]]:
    """Return the evaluation, the book, and the tables of shares and of ways.

    An open file takes some heap. Only the shares are read more than once a move, so the others are kept as paths.
    """
    folder, steps, pair = folder or data_folder(), rank_steps(), bytearray(1)
    shares, ways = [[_endgame(folder, name, steps, pair) for name in names] for names in (SHARES, WAYS)]
    learned, book = [
        _closed(open_data(folder + name, kind, verify=False), folder + name)
        for name, kind in ((EVALUATION, evaluation.KIND), (BOOK, BOOK_KIND))
    ]
    ways = [Endgame(_closed(table.file, folder + name), *table[1:]) for table, name in zip(ways, WAYS)]
    return learned, book, shares, ways


def _closed(file: "BinaryIO | None", path: str) -> str:
    if file:
        file.close()
    return path if file else ""


def make_room() -> tuple[bytearray, array, tuple, tuple]:
    """Return room for a set of the evaluation's bytes and for its words, and a search's `tables` and `buffers`.

    The last word is the set's checksum. The lists of None are for `Engine.wake` to fill.
    """
    small, words = bytearray(sum(evaluation.BYTE_TABLES)), array("i", range(sum(evaluation.WORD_TABLES) + 1))
    by_word, by_byte = evaluation.split(words, evaluation.WORD_TABLES), evaluation.split(small, evaluation.BYTE_TABLES)
    tables = (by_word, by_byte, evaluation.house_shapes(), sowing_shifts())
    lent = [[None] * length for length in (search_constants.MOST_PLIES,) * 2 + (search_constants.MEMORY_PAGES,) * 2]
    return small, words, tables, tuple(lent + [bytearray(search_constants.MARKS_SIZE), [0] * 12, [0] * 5])


def _endgame(folder: str, name: str, steps: array, pair: bytearray) -> Endgame:
    # Too long to checksum at every start. A wrong entry costs strength, never legality.
    file = open_data(folder + name, ENDGAME_KIND, verify=False)
    seeds, length = MOST_SEEDS, file.seek(0, 2) - HEADER_SIZE if file else 0
    while seeds >= 0 and table_bytes(name, seeds) > length:
        seeds -= 1
    return Endgame(file, seeds, steps, pair)


def table_bytes(name: str, seeds: int) -> int:
    """Return the length of an endgame table of up to so many seeds, which is the start of any longer one."""
    positions = 1
    for house in range(1, 13):
        positions = positions * (seeds + house) // house
    return (positions * (SPARES if name in WAYS else 1) + 1) // 2


def sowing_shifts() -> array:
    """Return what sowing 1-11 seeds and passing the turn adds to a key, at 12 * (seeds - 1) + house.

    A twelfth row has what each further lap adds.
    """
    shifts = array("i")
    for seeds in range(1, 12):
        for house in range(12):
            before = shifts[-12] if seeds > 1 else NORTH_TO_MOVE if house < 6 else -NORTH_TO_MOVE
            shifts.append(before + WEIGHTS[landing(house, seeds)] - WEIGHTS[house])
    for house in range(12):
        shifts.append(sum(WEIGHTS[:12]) - 12 * WEIGHTS[house])
    return shifts


def rank_steps() -> array:
    """Return the terms of an endgame position's rank: C(seeds so far + houses so far - 1, houses so far)."""
    width = MOST_SEEDS + 1
    steps = array("i", range(width))
    for at in range(width, 12 * width):
        steps.append(steps[at - 1] + steps[at - width] if at % width else 0)
    return steps
