"""What the engine works from: its data files, and small tables that spare the search some arithmetic."""

from array import array

from oware_core import evaluation
from oware_core.book import BOOK_KIND, Book
from oware_core.datafile import FOLDER, open_data
from oware_core.endgame import ENDGAME_KIND, MOST_SEEDS, Endgame
from oware_core.keys import NORTH_TO_MOVE, WEIGHTS
from oware_core.rules import SEEDS, landing


def load(folder: str) -> tuple[Endgame, Book, tuple, tuple, bool]:
    """Return the endgame table, the book, the houses' tables, the other tables, and whether they are learned."""
    folder = folder or FOLDER
    learned = evaluation.load(folder)
    houses, patterns = learned or ((bytes(12 * (SEEDS + 1)),), (b"",) * 6)
    # Too long to checksum at every start. A wrong entry costs strength, never legality.
    endgame = Endgame(open_data(folder + "endgame.bin", ENDGAME_KIND, verify=False), rank_steps())
    book = Book(open_data(folder + "book.bin", BOOK_KIND))
    return endgame, book, houses, (patterns, evaluation.house_shapes(), sowing_shifts()), bool(learned)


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
