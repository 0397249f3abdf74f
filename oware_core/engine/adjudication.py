"""Whether a game's result can still change, and so whether the computer will resign it or agree to stop.

It is judged alike for every opponent, so that a weak one cannot be talked into a loss. docs/engine.md has how often
these margins have been wrong.
"""

from oware_core.constant import const
from oware_core.engine.levels import DEEPEST, EXPERT, effort
from oware_core.engine.search_constants import PROVEN, SEED
from oware_core.engine.search_flags import DEFENCE, EVERYTHING
from oware_core.rules import BOWL, row_seeds

if False:  # for the type checker alone
    from oware_core.engine.engine import Engine
    from oware_core.game import Game

GLANCE = effort(DEEPEST, 220, 320, EVERYTHING - DEFENCE)  # which fits in the pause after a sowing
STUDY = effort(DEEPEST, EXPERT.enough_nodes, EXPERT.most_nodes, GLANCE.parts)
WON = const(1)
DRAWN = const(0)
LOST = const(-1)

_SAFE_LEAD = const(6)  # by the endgame table, which can be two seeds out where play can cycle
_DRAGGING = const(24)  # plies with no capture


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def foreseen(engine: "Engine", game: "Game") -> int | None:
    """Return the mover's result by best play, if it is beyond doubt. The engine has just searched this position."""
    if abs(engine.score) > PROVEN:
        return engine.sure
    lead = engine.lead(game.board, game.side, game.no_slam)
    if lead is None:
        return engine.sure if engine.sure and abs(engine.score) >= _SAFE_LEAD * SEED else None
    if abs(lead) >= _SAFE_LEAD and lead * engine.score > 0:  # the search must agree: only it knows what would repeat
        return _sign(lead)
    return DRAWN if not lead and len(game.keys) > _DRAGGING else None


def by_rows(game: "Game", side: int) -> int:
    """Return a side's result if each took their own row."""
    return _sign(game.board[BOWL + side] + row_seeds(game.board, side) - 24)


def agrees_to_stop(engine: "Engine", game: "Game", side: int) -> bool:
    """Whether stopping now gives `side` no worse a result than it expects.

    Each side would take its own row. The engine must have just searched this position.
    """
    turn, left = 1 if side == game.side else -1, sum(game.board[:BOWL])
    result, lead = foreseen(engine, game), engine.lead(game.board, game.side, game.no_slam)
    if result is not None:
        expected = turn * result
    elif lead is not None:  # too close to call a loss
        expected = WON if turn * lead > 0 else DRAWN
    else:  # it hopes for a win until it is behind, and for a draw until it is hopelessly behind
        behind = -turn * engine.score // SEED
        expected = LOST if behind >= 5 + left // 2 else DRAWN if behind >= 2 else WON
    return by_rows(game, side) >= expected
