"""The text file that lists the puzzles, from the easiest."""

from dataclasses import dataclass
from pathlib import Path

from oware_core.game import Game
from oware_tools.errors import UsageError

KINDS = ("take", "guard", "finish")  # by their numbers in `oware_core.coaching.puzzle_solver`
_HEADER = """\
# Written by `oware puzzles`. The columns are the number that a save knows a puzzle by, its position, its kind, the
# moves allowed, the goal, the solution, the houses that the hint lights, and the percentage of tries that fail.
# "20 twin 17" retires a released puzzle that was too like another, which then inherits its solved mark.
"""


@dataclass
class Puzzle:
    number: int
    position: str
    kind: int
    moves: int
    goal: int = 0
    solution: str = ""  # until it has been solved
    hint: str = ""
    difficulty: int = 0

    def __str__(self) -> str:
        solved = f"{self.goal} {self.solution} {self.hint} {self.difficulty}"
        return f"{self.number} {self.position} {KINDS[self.kind]} {self.moves} {solved}"


def read(path: Path) -> tuple[list[Puzzle], dict[int, int]]:
    """Return the puzzles, and the heir of each retired one. A line may stop after its moves, to be solved afresh."""
    puzzles, heirs = [], {}
    for at, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        try:
            match line.partition("#")[0].split():
                case []:
                    pass
                case [number, "twin", heir]:
                    heirs[int(number)] = int(heir)
                case [number, position, kind, moves, *solved] if len(solved) in (0, 4) and 0 < int(moves) < 5:
                    puzzle = Puzzle(int(number), Game(position).position(), KINDS.index(kind), int(moves))
                    if solved:
                        puzzle.goal, puzzle.difficulty = int(solved[0]), int(solved[3])
                        puzzle.solution, puzzle.hint = solved[1:3]
                    puzzles.append(puzzle)
                case _:
                    raise ValueError
        except ValueError:
            raise UsageError(f"line {at} of {path} is not a puzzle; the file's first lines say what one is")
    return puzzles, heirs


def text(puzzles: list[Puzzle], heirs: dict[int, int]) -> str:
    lines = [*puzzles, *(f"{number} twin {heir}" for number, heir in heirs.items())]
    return _HEADER + "".join(f"{line}\n" for line in lines)
