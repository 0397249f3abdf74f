"""Scoring every move of a position."""

from oware_core.coaching.weighing import JUDGING, weigh
from oware_core.constant import const
from oware_core.engine.levels import effort

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.weighing import Weighed
    from oware_core.engine.engine import Engine
    from oware_core.game import Game

CLOSE = const(7000)  # the nodes that a board spends on a position whose every move is to be scored


def rank(engine: "Engine", game: "Game", nodes: int, moves: "list[Weighed]") -> "Iterator[int]":
    """Fill `moves` with every move, the best first."""
    yield from weigh(engine, game, game.legal_moves(), nodes, moves)
    level = effort(max(1, engine.depth), nodes, nodes, JUDGING)  # one depth for all, so that their scores compare
    for house in game.legal_moves():
        if house != moves[0][0]:
            yield from engine.analyse(game, level, [house])
            moves.append((house, engine.score, engine.standing))
    moves.sort(key=lambda move: (-move[2], move[0]))
