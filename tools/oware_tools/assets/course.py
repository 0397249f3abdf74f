"""The records of the lessons and the puzzles. Their words are in the catalogue."""

import struct
from itertools import chain
from pathlib import Path

from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.screens.learn.puzzle_progress import GRADES, PER_GRADE, PUZZLE
from oware_tools.assets.lessons import lessons
from oware_tools.assets.shelves import shelf
from oware_tools.puzzles import listing

PUZZLES = Path(__file__).with_name("puzzles.txt")  # which `oware puzzles` writes


def build() -> bytes:
    records = {step.name: step.record(step is steps[-1]) for steps in lessons().values() for step in steps}
    puzzles, heirs = listing.read(PUZZLES)
    for place, puzzle in enumerate(puzzles):
        board, hint = bytes(Game(puzzle.position).board), sum(1 << LETTERS.index(letter) for letter in puzzle.hint)
        record = struct.pack(PUZZLE, board, puzzle.kind, puzzle.goal, puzzle.moves, hint)
        records[f"puzzle {place}"] = record + bytes(map(LETTERS.index, puzzle.solution))
    for grade in range(GRADES):
        numbers = [puzzle.number for puzzle in puzzles[grade * PER_GRADE :][:PER_GRADE]]
        records[f"grade {grade}"] = struct.pack(f"<{PER_GRADE}H", *numbers)
    return shelf(records | {"twins": bytes(chain(*heirs.items()))})
