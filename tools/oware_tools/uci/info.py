"""What a GUI is told of a search."""

from functools import cache

from oware_core.engine import search, search_constants
from oware_core.engine.engine import Engine
from oware_core.engine.levels import effort
from oware_core.game import Game
from oware_core.rules import LETTERS, SEEDS

_FILLING_NODES = 120
_LONGEST_LINE = 21  # plies. A greater depth is mostly spent on lines with few choices
_helper = cache(Engine)


def _remembered(engine: Engine, game: Game) -> int | None:
    """Return the move that the search's memory has for a position, as `search` lays that out."""
    checks, notes = getattr(engine, "_scratch", engine._buffers)[2:4]
    key = game.keys[-1]
    page, at = divmod(key % (len(notes) * search_constants.PAGE_SIZE), search_constants.PAGE_SIZE)
    house = 6 * game.side + int(notes[page][at]) % 8 - 1
    return house if checks[page][at] == key >> search._CHECK_SHIFT and house in game.legal_moves() else None


def best_line(engine: Engine, game: Game, whole: bool) -> str:
    """A small memory loses some of the line. For the `whole` of it, short searches fill those gaps."""
    ahead, house = game.ahead(), engine.move
    while True:
        ahead.play(house)
        left = min(engine.depth, _LONGEST_LINE) - len(ahead.moves)
        known = None if ahead.outcome or left <= 0 else _remembered(engine, ahead)
        if known is None and whole and left > 0 and not ahead.outcome:
            list(_helper().analyse(ahead, effort(min(left, 8), _FILLING_NODES, _FILLING_NODES), ahead.legal_moves()))
            known = _helper().move
        if known is None:
            return "".join(LETTERS[house] for house in ahead.moves)
        house = known


def info(engine: Engine, game: Game, ms: int, whole: bool) -> str:
    """Auale reads only `cp`, so a proven result has that too, as if it were worth every seed."""
    score = f"score cp {round(100 * engine.score / search_constants.SEED)} "
    if abs(engine.score) >= search_constants.PROVEN:
        moves, sign = (search_constants.WIN - abs(engine.score)) // 2 + 1, 1 if engine.score > 0 else -1
        score = f"score mate {sign * moves} cp {sign * 100 * SEEDS} "
    facts = f"depth {engine.depth} {score if engine.depth else ''}nodes {engine.nodes} time {ms}"
    return f"info {facts} pv {best_line(engine, game, whole)}"
