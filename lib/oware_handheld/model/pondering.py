"""What the computer does on a person's time: it sees whether the result is settled, and Master thinks of its reply.

Master's reply to a house is the search that it would make anyway, begun early. So the move is the same however long
the person takes, and whatever they point at.
"""

from micropython import const

from oware_core.chance import Chance
from oware_core.engine.adjudication import DRAWN, GLANCE, LOST, by_rows, foreseen
from oware_core.engine.engine import IDLE_NODES, SLICE_NODES
from oware_core.engine.search_constants import WIN
from oware_core.engine.search_flags import ENDGAME
from oware_handheld.kernel.sound import TICKS_MASK

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    from oware_core.engine.engine import Engine
    from oware_core.engine.levels import Level
    from oware_core.game import Game
    from oware_handheld.model.match import Match

_DWELL_MS = const(1200)  # a cursor that stays this long on a house is a better guess than the engine's own


class Pondering:
    """It lasts for one of the person's turns, and then until the computer has its reply."""

    def __init__(
        self, match: "Match", engine: "Engine", level: "Level", seed: int | None, ticks_ms: "Callable[[], int]"
    ) -> None:
        """`seed` is the one that the reply's search would have. With none, no replies are looked for."""
        self._match, self._engine, self._level, self._ticks_ms = match, engine, level, ticks_ms
        self._plies = len(match.game.moves)
        self._pace = IDLE_NODES
        self.finds_replies = seed is not None
        self.replies: dict[int, int] = {}  # to each of the person's houses, as far as it has got
        self.has_offer = False  # the result is settled, and the person is to be told
        self.has_glanced = self.done = False
        self._work = self._ponder(match.game.ahead(), seed)

    def step(self, hurry: bool = False) -> None:
        """Work for a few milliseconds, or in a `hurry` for a whole slice of a search."""
        self._pace = SLICE_NODES if hurry else IDLE_NODES
        try:
            next(self._work)
        except (StopIteration, MemoryError):  # pondering is optional, so a full heap just ends it
            self.done = True
            self._engine.rest()

    def _has_moved(self) -> bool:
        return len(self._match.game.moves) > self._plies

    def _ponder(self, before: "Game", seed: int | None) -> "Iterator[int]":
        houses = before.legal_moves()
        yield 0  # wait until the previous screen has left the heap
        self._engine.wake()
        yield 0
        yield from self._glance(houses)
        self.has_glanced = True
        if seed is not None:
            yield 0  # the engine is between two searches, and so can be borrowed
            yield from self._find_replies(before, houses, seed)

    def _glance(self, houses: list[int]) -> "Iterator[int]":
        """Put the likeliest house first, and make an offer, once, if the result is settled."""
        match, engine, game = self._match, self._engine, self._match.game
        if self._has_moved():
            return
        for _ in engine.analyse(game, GLANCE, houses):
            engine.pace(IDLE_NODES)
            yield 0
            if self._has_moved():
                break
        houses.sort(key=lambda house: house != engine.move)
        if self._has_moved():
            return
        match.foreseen = result = foreseen(engine, game)
        if result is None or result == match.told or engine.score >= WIN - 2:  # let the person play a win at hand
            return
        if result == LOST and not self._level.parts & ENDGAME:  # without the tables, it may not win
            return
        if result != DRAWN or by_rows(game, match.own_side) == DRAWN:
            match.told, self.has_offer = result, True

    def _find_replies(self, before: "Game", houses: list[int], seed: int) -> "Iterator[int]":
        """Search after each of the `houses` in turn. Once one is sown, only that one matters."""
        engine, cursors, side = self._engine, self._match.cursors, self._match.own_side
        cursor, since = cursors[side], None
        while houses:
            house, after = houses[0], before.ahead()
            after.play(house)
            yield 0
            for _ in () if after.outcome else engine.think(after, self._level, Chance(seed)):
                if self._has_moved():
                    sown = self._match.game.moves[self._plies]
                    houses = [] if sown in self.replies else [sown]
                elif cursor != cursors[side]:
                    cursor, since = cursors[side], self._ticks_ms()
                elif since is not None and cursor in houses and (self._ticks_ms() - since) & TICKS_MASK > _DWELL_MS:
                    houses.remove(cursor)
                    houses, since = [cursor] + houses, None
                if not houses or houses[0] != house:
                    break
                engine.pace(self._pace)
                yield 0
            else:
                houses.remove(house)
                if not after.outcome:
                    self.replies[house] = engine.move
