"""What the computer does on the player's time: it sees whether the result is settled, and Master thinks of its reply.

Master's reply to a house is the search that it would make anyway, begun early. So the move is the same however long
the player takes, and whatever they point at.
"""

from micropython import const

from oware_core.engine import SLICE_NODES
from oware_core.prospects import DRAWN, GLANCE, LOST, by_rows, foreseen
from oware_core.search import ENDGAME, WIN

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.game import Game
    from oware_handheld.screens.play import Play

_PACE = const(6)  # nodes, which take about as long as the loop would otherwise rest
_DWELL_MS = const(1200)  # a cursor that stays this long on a house is a better guess than the engine's own


def muse(play: "Play") -> "Iterator[int]":
    engine, game, plies = play.app.engine, play.game, len(play.game.moves)
    before, houses = game.ahead() if play.ponders() else None, game.legal_moves()
    engine.wake()
    yield 0
    if len(game.moves) == plies:
        for _ in engine.analyse(game, GLANCE, houses):
            engine.pace(_PACE)
            yield 0
            if len(game.moves) > plies:
                break
        else:
            _speak_up(play)
        houses.sort(key=lambda house: house != engine.move)
    if before:
        yield from _ponder(play, before, plies, houses)
    engine.rest()


def _speak_up(play: "Play") -> None:
    """Tell the player, once, that the result is settled."""
    match, engine = play.match, play.app.engine
    match.foreseen = result = foreseen(engine, play.game)
    if result is None or result == match.told or engine.score >= WIN - 2:  # a win at hand is theirs to enjoy
        return
    assert play.level
    if result == LOST and not play.level.parts & ENDGAME:  # it might yet throw its win away
        return
    if result != DRAWN or by_rows(play.game, play.seat) == DRAWN:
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
        for _ in () if after.outcome else engine.think(after, play.level, play.chance(plies + 1)):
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
