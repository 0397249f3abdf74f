"""How often a board's review finds the move that a far deeper one thinks the worst."""

from collections.abc import Iterator

from tqdm import tqdm

from oware_core.chance import Chance
from oware_core.coaching.review import Review
from oware_core.coaching.reviewer import costliest, look, look_closer
from oware_core.engine.levels import LEVELS
from oware_core.game import Game
from oware_core.rules import NORTH, SOUTH
from oware_tools.strength.arena import processes
from oware_tools.strength.players import fastest_engine

_MIDDLING = LEVELS[5:11]
_DEEP_NODES = 50_000


def middling_game(seed: int) -> Game:
    game, chance = Game(), Chance(seed)
    levels = [_MIDDLING[chance.below(len(_MIDDLING))] for _ in (SOUTH, NORTH)]
    while not game.outcome:
        list(fastest_engine().think(game, levels[game.side], chance))
        game.play(fastest_engine().move)
    return game


def _finds_the_worst(seed: int) -> bool:
    game = middling_game(seed)
    deep, review = Review(game, len(game.moves) + 1), Review(game)
    list(look(deep, fastest_engine(), _DEEP_NODES))
    list(look(review, fastest_engine()))
    list(look_closer(review, fastest_engine(), (SOUTH, NORTH)))
    return any(ply == worst for worst, _ in costliest(deep)[:1] for ply, _ in costliest(review))


def report(games: int, seed: int, jobs: int | None) -> Iterator[str]:
    with processes(jobs) as pool:
        results = pool.map(_finds_the_worst, range(seed, seed + games))
        found = sum(tqdm(results, "reviewing", games, unit="game", disable=None, leave=False))
    yield f"A board's three worst moves include the worst by {_DEEP_NODES:,} nodes a move in {found} of {games} games."
