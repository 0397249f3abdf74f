"""How good a move is: by a search, by the book or by the endgame table."""

from oware_core.engine.book import SCORE_UNIT
from oware_core.engine.levels import DEEPEST, effort
from oware_core.engine.search_constants import PROVEN, SEED, TABLE_BONUS
from oware_core.engine.search_flags import DEFENCE, EVERYTHING, MARGINS
from oware_core.rules import BOWL

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.engine.engine import Engine
    from oware_core.game import Game

    Weighed = tuple[int, int, int]  # a house, and the engine's score and standing after it

JUDGING = EVERYTHING - DEFENCE | MARGINS


def chance(standing: int) -> int:
    """Return the percent chance of winning. Between middling players, the odds about double with every two seeds."""
    return round(100 / (1 + 2 ** (-max(-20, min(20, standing / SEED)) / 2)))


def weigh(engine: "Engine", game: "Game", houses: list[int], nodes: int, found: "list[Weighed]") -> "Iterator[int]":
    """Add the best of the `houses` to `found`. This yields after each slice of search."""
    yield from engine.analyse(game, effort(DEEPEST, nodes // 2, nodes, JUDGING), houses)
    found.append((engine.move, engine.score, engine.standing))


def advise(engine: "Engine", game: "Game", houses: list[int], nodes: int, found: "list[Weighed]") -> "Iterator[int]":
    """Add the best of the `houses` to `found`, by the book if it has them."""
    if scores := engine.book_scores(game):
        found.append(best_of([by_the_book(scores, house) for house in houses]))
    else:
        yield from weigh(engine, game, houses, nodes, found)
        if abs(engine.standing) < PROVEN and is_in_the_table(engine, game):  # which knows better than an estimate
            found[-1] = by_the_table(engine, game, engine.move)


def best_of(moves: "list[Weighed]") -> "Weighed":
    return max(moves, key=lambda move: move[2])


def by_the_book(scores: tuple[int, ...], house: int) -> "Weighed":
    return house, scores[house % 6] * SCORE_UNIT, scores[house % 6] * SCORE_UNIT


def is_in_the_table(engine: "Engine", game: "Game") -> bool:
    return engine.lead(game.board, game.side, game.no_slam) is not None


def by_the_table(engine: "Engine", game: "Game", house: int) -> "Weighed":
    after = game.ahead()
    after.play(house)
    lead = after.board[BOWL + game.side] - after.board[BOWL + after.side]
    if not after.outcome:
        lead = -(engine.lead(after.board, after.side, after.no_slam) or 0)
    return house, lead * SEED, lead * SEED + TABLE_BONUS * ((lead > 0) - (lead < 0))
