"""Finding puzzles in the computer's games against itself."""

from pathlib import Path

from tqdm import tqdm

from oware_core.advice import capture
from oware_core.chance import Chance
from oware_core.engine import Engine
from oware_core.game import Game
from oware_core.hint import KROO
from oware_core.levels import EXPERT, NORMAL
from oware_core.puzzle import hauls
from oware_core.rules import BOWL, MAJORITY, SOUTH
from oware_handheld.screens.puzzles import PER_GRADE

GRADES = {"Seedling": (2, 4), "Sapling": (3, 5), "Baobab": (4, 6)}  # moves, and the least worth asking for


def _sure_hauls(game: Game, moves: int) -> dict[int, int]:
    found: dict[int, int] = {}
    for _ in hauls(game.board, SOUTH, 2 * moves - 1, found):
        pass
    return found


def _goal(game: Game, moves: int, least: int, engine: Engine) -> int | None:
    """Return the seeds to ask for, if the position makes a good puzzle of so many moves."""
    if len(game.legal_moves()) < 4 or game.board[BOWL + 1] > 16:
        return None
    if moves == 2 and max(game.board[:12]) >= KROO:
        return None  # the first grade asks nobody to count laps
    found = _sure_hauls(game, moves)
    answer = max(found, key=found.__getitem__)
    goal, runner_up = sorted(found.values())[:-3:-1]
    if goal < max(least, runner_up + 2) or game.board[BOWL] + goal > MAJORITY:
        return None
    if capture(game.board, answer)[0] or max(_sure_hauls(game, moves - 1).values()) >= goal:
        return None  # too plain, or it can be done sooner
    for _ in engine.analyse(game, EXPERT, game.legal_moves()):
        pass
    return goal if engine.move == answer else None  # a greedy line that loses would teach the wrong thing


def _kept(path: Path, moves: int) -> dict[str, int]:
    """Return the positions in a file, each with its goal worked out afresh."""
    lines = path.read_text("utf-8-sig", "replace").splitlines() if path.is_file() else []
    games = [Game(line.split()[0]) for line in lines if line.strip()]
    return {game.position(): max(_sure_hauls(game, moves).values(), default=0) for game in games}


def find_puzzles(seed: int, folder: Path) -> list[str]:
    """Return the text of each grade's file. Those in `folder` keep their places, since a save knows them by that."""
    engine, chance = Engine(), Chance(seed)
    texts = []
    for number, (title, (moves, least)) in enumerate(GRADES.items(), 1):
        puzzles = _kept(folder / f"{number}.txt", moves)
        with tqdm(desc=title, total=PER_GRADE, initial=len(puzzles), disable=None) as bar:
            while len(puzzles) < PER_GRADE:
                game = Game()
                while not game.outcome and len(game.moves) < 80:
                    if game.side == SOUTH and len(game.moves) > 10 and (goal := _goal(game, moves, least, engine)):
                        puzzles[game.position()] = goal
                        bar.update()
                        break
                    for _ in engine.think(game, NORMAL._replace(whim=32), chance):
                        pass
                    game.play(engine.move)
        texts.append("".join(f"{position} {goal} {moves}\n" for position, goal in puzzles.items()))
    return texts
