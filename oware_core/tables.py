"""What the engine works with: its data files, small tables that spare the search some arithmetic, and its memory."""

from array import array

from oware_core import evaluation, search
from oware_core.datafile import FOLDER, HEADER_SIZE, open_data
from oware_core.endgame import MOST_SEEDS, Endgame
from oware_core.keys import NORTH_TO_MOVE, WEIGHTS
from oware_core.rules import SEEDS, landing

if False:  # for the type checker alone
    from typing import BinaryIO

BOOK_KIND = b"BOK1"
ENDGAME_KIND = b"END1"


def load(folder: str) -> "tuple[Endgame, BinaryIO | None, BinaryIO | None, tuple, tuple, tuple]":
    """Return the endgame table, the files of the book and the evaluation, the houses' tables, and a search's
    `tables` and `buffers`. Their lists of None are for `Engine.wake` to fill.
    """
    folder = folder or FOLDER
    learned = open_data(folder + "evaluation.bin", evaluation.KIND)
    houses, patterns = evaluation.load(learned) if learned else ((bytes(12 * (SEEDS + 1)),), (b"",) * 6)
    phases = [None] * (SEEDS + 1)  # for each number of seeds left, a table for each house
    tables = (phases, patterns, evaluation.house_shapes(), sowing_shifts())
    slots = range(search.MEMORY_SIZE)  # what they hold does not matter: each search wipes them
    checks, notes, marks = array("H", slots), array("i", slots), bytearray(search.MARKS_SIZE)
    buffers = ([None] * search.MOST_PLIES, [None] * search.MOST_PLIES, checks, notes, marks, [0] * 6, [0] * 4)
    return _endgame(folder), open_data(folder + "book.bin", BOOK_KIND), learned, houses, tables, buffers


def _endgame(folder: str) -> Endgame:
    # Too long to checksum at every start. A wrong entry costs strength, never legality.
    file = open_data(folder + "endgame.bin", ENDGAME_KIND, verify=False)
    seeds, length = MOST_SEEDS, file.seek(0, 2) - HEADER_SIZE if file else 0
    while seeds >= 0 and table_bytes(seeds) > length:
        seeds -= 1
    return Endgame(file, rank_steps(), seeds)


def table_bytes(seeds: int) -> int:
    """Return the length of an endgame table of up to so many seeds, which is the start of any longer one."""
    positions = 1
    for house in range(1, 13):
        positions = positions * (seeds + house) // house
    return (positions + 1) // 2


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
