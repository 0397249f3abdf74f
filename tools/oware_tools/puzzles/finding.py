"""Finding puzzles in the computer's games against itself."""

from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from oware_core.captures import capture, threats
from oware_core.chance import Chance
from oware_core.coaching.puzzle_solver import FINISH, GUARD, TAKE
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EXPERT, NORMAL
from oware_core.game import Game
from oware_core.rules import BOWL, MAJORITY, NORTH, SOUTH
from oware_tools.puzzles import listing
from oware_tools.puzzles.listing import Puzzle
from oware_tools.puzzles.solving import are_twins, solve, worths
from oware_tools.strength.players import fastest_engine

# How many there are to be, by kind and moves.
WANTED = {
    (TAKE, 1): 40, (TAKE, 2): 56, (TAKE, 3): 56, (TAKE, 4): 40,
    (GUARD, 1): 24, (GUARD, 2): 24, (GUARD, 3): 16,
    (FINISH, 2): 24, (FINISH, 3): 24, (FINISH, 4): 16,
}  # fmt: skip
_ENDING = 16  # seeds in play, or fewer


def _answer(game: Game, kind: int, moves: int) -> int | None:
    """Return the one first move that does it, if the position makes a good puzzle of that kind and length."""
    ending = sum(game.board[:BOWL]) <= _ENDING
    if len(game.legal_moves()) < (3 if kind == FINISH else 4) or ending != (kind == FINISH):
        return None
    if kind == GUARD and moves == 1 and threats(game.board, NORTH)[0] < 3:
        return None
    found = worths(game, kind, moves)
    answer = max(found, key=found.__getitem__)
    best, second = sorted(found.values())[:-3:-1]
    sooner = worths(game, kind, moves - 1).values() if moves > 1 else ()
    if moves > 1 and capture(game.board, answer)[0]:
        return None  # too plain
    if kind == TAKE:
        clear = best >= max(second + 2, 2 + moves * (moves > 1)) and game.board[BOWL] + best <= MAJORITY
        return answer if clear and max(sooner, default=0) < best else None
    if kind == GUARD:  # a shorter look must leave a choice
        return answer if best == 0 > second and (moves == 1 or sum(worth == 0 for worth in sooner) > 1) else None
    return answer if best > 0 == second and not any(sooner) else None


def _positions(kind: int, moves: int, engine: Engine, chance: Chance) -> Iterator[Game]:
    """Yield good puzzles for ever, at most one from a game."""
    while True:
        game, first = Game(), 10 + chance.below(40)
        while not game.outcome and len(game.moves) < 200:
            if game.side == SOUTH and len(game.moves) > first and (answer := _answer(game, kind, moves)) is not None:
                here = Game(game.position())
                for _ in engine.analyse(here, EXPERT, here.legal_moves()):
                    pass
                if engine.move == answer:  # a greedy line that loses would teach the wrong thing
                    yield here
                    break
            for _ in engine.think(game, NORMAL._replace(whim=32), chance):
                pass
            game.play(engine.move)


def find_puzzles(seed: int, path: Path) -> str:
    """Return the text of the listing. Those already at `path` keep their numbers, since a save knows them by those."""
    engine, chance = fastest_engine(), Chance(seed)
    listed, heirs = listing.read(path) if path.is_file() else ([], {})
    puzzles: list[Puzzle] = []
    for puzzle in sorted(listed, key=lambda puzzle: puzzle.number):
        if not puzzle.solution:
            solve(puzzle, engine)
            if twin := next((other for other in puzzles if are_twins(puzzle, other)), None):
                heirs[puzzle.number] = twin.number
                continue
        puzzles.append(puzzle)
    with tqdm(total=sum(WANTED.values()), initial=len(puzzles), unit="puzzle", disable=None) as bar:
        for (kind, moves), wanted in WANTED.items():
            found = _positions(kind, moves, engine, chance)
            while sum((puzzle.kind, puzzle.moves) == (kind, moves) for puzzle in puzzles) < wanted:
                number = max([-1, *heirs, *(puzzle.number for puzzle in puzzles)]) + 1
                puzzle = Puzzle(number, next(found).position(), kind, moves)
                solve(puzzle, engine)
                if not any(are_twins(puzzle, other) for other in puzzles):
                    puzzles.append(puzzle)
                    bar.update()
    return listing.text(sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.moves, puzzle.number)), heirs)
