"""Seeded games between the opponents, and the strong search's opinion of their moves."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from oware_core.chance import Chance
from oware_core.coaching.weighing import weigh
from oware_core.engine.engine import Engine
from oware_core.engine.levels import LEVELS, Level
from oware_core.game import Game
from oware_core.rules import NORTH, SOUTH
from oware_tools.strength.players import fastest_engine, strong_engine

if TYPE_CHECKING:
    from oware_core.coaching.weighing import Weighed

BANDS = {"weak": LEVELS[:5], "middling": LEVELS[5:11], "strong": LEVELS[11:]}

strong = cache(strong_engine)


def game_between(levels: Sequence[Level], seed: int) -> Game:
    game, chance = Game(), Chance(seed)
    seated = [levels[chance.below(len(levels))] for _ in (SOUTH, NORTH)]
    while not game.outcome:
        list(fastest_engine().think(game, seated[game.side], chance))
        game.play(fastest_engine().move)
    return game


def middling_game(seed: int) -> Game:
    return game_between(BANDS["middling"], seed)


def band_of(seed: int) -> str:
    return [*BANDS][seed % len(BANDS)]


def best_of(engine: Engine, game: Game, houses: list[int], nodes: int) -> "Weighed":
    found: list[Weighed] = []
    list(weigh(engine, game, houses, nodes, found))
    return found[0]
