"""Looking ahead for a learner: the best moves, and the line of best play that follows one."""

from oware_core.coaching.verdicts import SECOND_LOOK
from oware_core.coaching.weighing import advise
from oware_core.constant import const

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.weighing import Weighed
    from oware_core.engine.engine import Engine
    from oware_core.game import Game

LINE = const(6)  # plies, and more while captures go on


def follow(engine: "Engine", game: "Game", nodes: int, line: list[int], plies: int = LINE) -> "Iterator[int]":
    """Lengthen a `line` with the best play, to so many plies and then until a move captures nothing."""
    ahead = game.ahead()
    while not ahead.outcome and (len(ahead.moves) < max(plies, len(line)) or ahead.before_capture()):
        if len(ahead.moves) == len(line):
            found: list[Weighed] = []
            yield from advise(engine, ahead, ahead.legal_moves(), nodes * 2 if len(line) == 1 else nodes, found)
            line.append(found[0][0])
        ahead.play(line[len(ahead.moves)])
        yield 0


def best_two(
    engine: "Engine", game: "Game", nodes: int, moves: "list[Weighed]", lines: list[list[int]]
) -> "Iterator[int]":
    """Fill `moves` with the move to advise and any next best, and then `lines` with theirs.

    The first search is just what a review's second look will be, so no review faults a hint's move.
    """
    houses = game.legal_moves()
    while houses and len(moves) < 2:
        yield from advise(engine, game, houses, SECOND_LOOK * nodes, moves)
        houses.remove(moves[-1][0])
    for move in moves:
        lines.append([move[0]])
        yield from follow(engine, game, nodes * 2 // 3, lines[-1])
