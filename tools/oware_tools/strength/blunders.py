"""Finding the positions in which a board's closest look prefers a move that the strong search finds far worse."""

from collections.abc import Iterator
from functools import cache

from tqdm import tqdm

from oware_core.coaching.best_lines import CLOSE, JUDGING, chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import DEEPEST, effort
from oware_core.engine.search_constants import SEED
from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_tools.strength.arena import processes
from oware_tools.strength.players import fastest_engine, strong_engine
from oware_tools.strength.review_accuracy import middling_game

BLUNDER = 20  # points of the percent chance of winning, as a review reckons it
SURE_NODES = 3_000_000
_SIFTING_NODES = 100_000
_OPEN = 8 * SEED  # with a larger lead the game is decided

_strong = cache(strong_engine)


def _best(engine: Engine, game: Game, houses: list[int], nodes: int) -> tuple[int, int]:
    list(engine.analyse(game, effort(DEEPEST, nodes // 2, nodes, JUDGING), houses))
    return engine.move, engine.standing


def board_s_choice(game: Game) -> tuple[int, int]:
    return _best(fastest_engine(), game, game.legal_moves(), CLOSE)


def gives_away(game: Game, house: int, better: int, nodes: int = SURE_NODES) -> int:
    """Return how much less chance of winning a house leaves than a better one, by the strong search."""
    return chance(_best(_strong(), game, [better], nodes)[1]) - chance(_best(_strong(), game, [house], nodes)[1])


def _blunders(seed: int) -> tuple[int, list[str]]:
    """Return how many open positions a game has, and a line about each blunder among them."""
    positions, lines, game = 0, [], Game()
    for played in middling_game(seed).moves:
        here = Game(game.position())  # without its history, so that the printed position is all there is to it
        game.play(played)
        house, score = board_s_choice(here)
        if len(here.legal_moves()) > 1 and abs(score) < _OPEN:
            positions += 1
            better = _best(_strong(), here, here.legal_moves(), _SIFTING_NODES)[0]
            suspect = better != house and gives_away(here, house, better, _SIFTING_NODES) >= BLUNDER // 2
            if suspect and (lost := gives_away(here, house, better)) >= BLUNDER:
                lines.append(f"{here.position()} {LETTERS[house]} gives away {lost} points beside {LETTERS[better]}")
    return positions, lines


def report(games: int, seed: int, jobs: int | None) -> Iterator[str]:
    _strong()  # to say at once if it is not installed
    positions = blunders = 0
    with processes(jobs) as pool:
        results = pool.map(_blunders, range(seed, seed + games))
        for count, lines in tqdm(results, "searching", games, unit="game", disable=None, leave=False):
            positions, blunders = positions + count, blunders + len(lines)
            yield from lines
    yield f"In {blunders} of {positions:,} open positions, a board's choice gives away {BLUNDER} points or more."
