"""What a GUI is told of a search."""

from functools import cache

from oware_core.engine import search_constants
from oware_core.engine.engine import Engine
from oware_core.game import Game
from oware_core.library.engines import best_line
from oware_core.rules import SEEDS

_helper = cache(Engine)


def line_of(engine: Engine, game: Game, whole: bool) -> str:
    return best_line(engine, game, _helper() if whole else None)


def info(engine: Engine, game: Game, ms: int, whole: bool) -> str:
    """Auale reads only `cp`, so a proven result has that too, as if it were worth every seed."""
    score = f"score cp {round(100 * engine.score / search_constants.SEED)} "
    if abs(engine.score) >= search_constants.PROVEN:
        moves, sign = (search_constants.WIN - abs(engine.score)) // 2 + 1, 1 if engine.score > 0 else -1
        score = f"score mate {sign * moves} cp {sign * 100 * SEEDS} "
    facts = f"depth {engine.depth} {score if engine.depth else ''}nodes {engine.nodes} time {ms}"
    return f"info {facts} pv {line_of(engine, game, whole)}"
