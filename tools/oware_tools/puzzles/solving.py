"""Working out a puzzle's goal, solution and hint, and measuring how hard it is."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from oware_core.captures import capture
from oware_core.chance import Chance
from oware_core.coaching.puzzle_solver import FINISH, GUARD, TAKE, defence, hauls, plies_for
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EXPERT, LEVELS
from oware_core.game import Game
from oware_core.rules import BOWL, LETTERS, NORTH, SEEDS, SOUTH
from oware_tools.puzzles.listing import Puzzle

_PANEL = LEVELS[: LEVELS.index(EXPERT)]
_TRIES = 8


@cache
def _worths(board: bytes, side: int, plies: int, kind: int, need: int) -> dict[int, int]:
    found: dict[int, int] = {}
    for _ in hauls(bytearray(board), side, plies, found, kind, need):
        pass
    return found


def worths(game: Game, kind: int, moves: int, goal: int = SEEDS) -> dict[int, int]:
    """Return what South is sure of after each move, with so many of its own moves still to come."""
    need = goal - (game.board[BOWL] - game.start[0][BOWL])
    return _worths(bytes(game.board), game.side, plies_for(kind, moves) + game.side, kind, need)


def _attempt(puzzle: Puzzle, choose: Callable[[Game, int], int]) -> tuple[Game, bool]:
    """Play South's choices against the best defence, and return whether they did it."""
    game, taken, lost = Game(puzzle.position), 0, 0
    for left in range(puzzle.moves, 0, -1):
        taken += game.play(choose(game, left))
        if game.outcome or (puzzle.kind == TAKE and (taken >= puzzle.goal or left == 1)):
            break
        lost += game.play(defence(game.board, worths(game, puzzle.kind, left - 1, puzzle.goal)))
        if game.outcome or (puzzle.kind == GUARD and lost):
            break
    won = bool(game.outcome and game.outcome.winner == SOUTH)
    return game, {TAKE: taken >= puzzle.goal, GUARD: not lost, FINISH: won}[puzzle.kind]


def _captured(game: Game, side: int) -> list[tuple[int, int]]:
    """Return the seeds and the houses of each capture that a side made."""
    replay, found = Game(game.start), []
    for house in game.moves:
        found.append(capture(replay.board, house))
        replay.play(house)
    return [each for each in found[side::2] if each[0]]


def solve(puzzle: Puzzle, engine: Engine) -> None:
    def best(game: Game, left: int) -> int:
        found = worths(game, puzzle.kind, left, puzzle.goal)
        return max(found, key=lambda house: (found[house], capture(game.board, house)[0]))

    start = Game(puzzle.position)
    puzzle.goal = {TAKE: max(worths(start, TAKE, puzzle.moves).values()), GUARD: 0, FINISH: 1}[puzzle.kind]
    game = _attempt(puzzle, best)[0]
    puzzle.solution = "".join(LETTERS[house] for house in game.moves)
    if puzzle.kind == GUARD:  # the houses that the wrong moves most often lose
        wrong = [house for house in start.legal_moves() if house != game.moves[0]]
        tries = [_attempt(puzzle, lambda g, left, h=house: best(g, left) if g.moves else h)[0] for house in wrong]  # type: ignore[misc]
        houses = Counter(_captured(each, NORTH)[0][1] for each in tries).most_common(1)[0][0]
    else:  # the biggest capture, or else the seeds that South keeps
        kept = sum(1 << house for house in range(6) if start.board[house])
        houses = max(_captured(game, SOUTH), default=(0, kept))[1]
    puzzle.hint = "".join(letter for house, letter in enumerate(LETTERS) if houses >> house & 1)
    puzzle.difficulty = difficulty(puzzle, engine)


def difficulty(puzzle: Puzzle, engine: Engine) -> int:
    """Return the percentage of tries that fail, when each opponent below Expert plays South."""
    failed = 0
    for level in _PANEL:
        chance = Chance(level.rating)

        def choose(game: Game, left: int, level=level, chance=chance) -> int:  # type: ignore[no-untyped-def]
            for _ in engine.think(game, level, chance):
                pass
            return engine.move

        failed += sum(not _attempt(puzzle, choose)[1] for _ in range(_TRIES))
    return round(100 * failed / (_TRIES * len(_PANEL)))


def are_twins(one: Puzzle, other: Puzzle) -> bool:
    """Whether moving two seeds makes one into the other, or moving four does and they start with the same move."""
    apart = sum(abs(a - b) for a, b in zip(Game(one.position).board[:BOWL], Game(other.position).board))
    return apart <= 4 or (apart <= 8 and (one.kind, one.solution[0]) == (other.kind, other.solution[0]))
