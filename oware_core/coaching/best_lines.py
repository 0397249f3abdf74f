"""Looking ahead for a learner: how good each move is, and the line of best play that follows one."""

from micropython import const

from oware_core.engine.levels import DEEPEST, effort
from oware_core.engine.search_constants import SEED
from oware_core.engine.search_flags import DEFENCE, EVERYTHING, MARGINS

if False:  # for the type checker alone
    from collections.abc import Iterator, Sequence

    from oware_core.engine.engine import Engine
    from oware_core.game import Game

    Weighed = tuple[int, int, int]  # a house, its score, and the mover's chance of winning with it

# The nodes that a board spends on a quick search of a position, and on a close one.
QUICK = const(300)
CLOSE = const(7000)
JUDGING = EVERYTHING - DEFENCE | MARGINS

_SHORT_LINE = const(4)  # plies, if nothing is captured
_LONG_LINE = const(8)  # and more while the captures go on


def chance(score: int) -> int:
    """Return the percent chance of winning. Between middling players, the odds about double with every two seeds."""
    return round(100 / (1 + 2 ** (-max(-20, min(20, score / SEED)) / 2)))


def _search(engine: "Engine", game: "Game", houses: list[int], depth: int, enough: int, most: int) -> "Iterator[int]":
    return engine.analyse(game, effort(depth, enough, most, JUDGING), houses)


def _weighed(engine: "Engine") -> "Weighed":
    return engine.move, engine.score, chance(engine.standing)


def weigh(engine: "Engine", game: "Game", nodes: int, houses: list[int], found: "list[Weighed]") -> "Iterator[int]":
    """Add the best move to `found`, and then the other `houses`. This yields after each slice of search."""
    yield from _search(engine, game, game.legal_moves(), DEEPEST, nodes // 2, nodes)
    found.append(_weighed(engine))
    depth = max(1, engine.depth)  # every move gets this depth, so that their scores can be compared
    for house in houses:
        if house != found[0][0]:
            yield from _search(engine, game, [house], depth, nodes, nodes)
            found.append(_weighed(engine))


def follow(engine: "Engine", game: "Game", nodes: int, line: list[int], among: "Sequence[int]" = ()) -> "Iterator[int]":
    """Lengthen a `line` with the best play, as far as its last capture. Each move gets half the last one's nodes.

    If `line` is empty and `among` is given, the first move is one of those houses.
    """
    ahead, end = game.ahead(), _SHORT_LINE
    while not ahead.outcome and (len(ahead.moves) < _LONG_LINE or ahead.before_capture()):
        if len(ahead.moves) == len(line):
            houses = ahead.legal_moves() if line or not among else list(among)
            yield from _search(engine, ahead, houses, DEEPEST, nodes // 2, nodes)
            line.append(engine.move)
            nodes = max(QUICK, nodes // 2)
        if ahead.play(line[len(ahead.moves)]) or ahead.outcome:
            end = max(end, len(ahead.moves))
    line[end:] = []


def rank(engine: "Engine", game: "Game", nodes: int, moves: "list[Weighed]", line: list[int]) -> "Iterator[int]":
    """Fill `moves` with every move, the best first, and `line` with the best play."""
    yield from weigh(engine, game, nodes, game.legal_moves(), moves)
    moves.sort(key=lambda move: (-move[2], -move[1], move[0]))
    line.append(moves[0][0])
    yield from follow(engine, game, nodes // 2, line)
