"""What the computer does on the player's time: it sees whether the result is settled, and Master thinks of its reply.

Master's reply to a house is the search that it would make anyway, begun early. So the move is the same however long
the player takes, and whatever they point at.
"""

from micropython import const

from oware_core.engine.engine import SLICE_NODES
from oware_core.engine.search_constants import WIN
from oware_core.engine.search_flags import ENDGAME
from oware_handheld.kernel.loader import forget

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.game import Game
    from oware_handheld.screens.play.play import Play

_PACE = const(6)  # nodes, which take about as long as the loop would otherwise rest
_DWELL_MS = const(1200)  # a cursor that stays this long on a house is a better guess than the engine's own


def muse(play: "Play") -> "Iterator[int]":
    game, plies = play.game, len(play.game.moves)
    before, houses = game.ahead() if play.ponders() else None, game.legal_moves()
    yield from _glance(play, houses)
    if before:
        yield from _ponder(play, before, plies, houses)
    play.app.engine.rest()


def _glance(play: "Play", houses: list[int]) -> "Iterator[int]":
    """Put the likeliest house first, and tell the player, once, if the result is settled."""
    from oware_core.engine import adjudication  # not at the top, so that it is gone before the pondering begins

    match, engine, game, plies = play.match, play.app.engine, play.game, len(play.game.moves)
    yield 0
    engine.wake()
    yield 0
    if len(game.moves) > plies:
        return
    for _ in engine.analyse(game, adjudication.GLANCE, houses):
        engine.pace(_PACE)
        yield 0
        if len(game.moves) > plies:
            break
    houses.sort(key=lambda house: house != engine.move)
    if len(game.moves) > plies:
        return
    match.foreseen = result = adjudication.foreseen(engine, game)
    if result is None or result == match.told or engine.score >= WIN - 2:  # a win at hand is theirs to enjoy
        return
    assert play.level
    if result == adjudication.LOST and not play.level.parts & ENDGAME:  # it might yet throw its win away
        return
    if result != adjudication.DRAWN or adjudication.by_rows(game, play.seat) == adjudication.DRAWN:
        match.told = result
        play.app.go("Offer")


def _ponder(play: "Play", before: "Game", plies: int, houses: list[int]) -> "Iterator[int]":
    """Fill `play.replies` for the `houses`, the likeliest first. Once one is sown, only that one matters."""
    engine, moves = play.app.engine, play.game.moves
    cursor, since = play.cursors[play.seat], None
    while houses:
        house, after = houses[0], before.ahead()
        after.play(house)
        yield 0
        assert play.level
        forget("oware_core.engine.adjudication")  # no frame may come to tidy up, and this is when the heap is fullest
        slices = () if after.outcome else engine.think(after, play.level, play.chance(plies + 1))
        forget("oware_core.engine.book")
        for _ in slices:
            if len(moves) > plies:
                houses = [] if moves[plies] in play.replies else [moves[plies]]
            elif cursor != play.cursors[play.seat]:
                cursor, since = play.cursors[play.seat], play.app.handheld.ticks_ms()
            elif since is not None and cursor in houses and play.since(since) > _DWELL_MS:
                houses.remove(cursor)
                houses, since = [cursor] + houses, None
            if not houses or houses[0] != house:
                break
            engine.pace(SLICE_NODES if play.thinking else _PACE)
            yield 0
        else:
            houses.remove(house)
            if not after.outcome:
                play.replies[house] = engine.move
