"""A puzzle: capture so many seeds in so many moves, against the best defence."""

from micropython import const

from oware_core.advice import capture
from oware_core.game import Game
from oware_core.puzzle import hauls
from oware_core.rules import NORTH
from oware_handheld.devices.buttons import START, A, B
from oware_handheld.display import widgets
from oware_handheld.kernel import routes
from oware_handheld.screens.screen import GUARD_MS
from oware_handheld.screens.table import Table

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App

_LOOK_MS = const(900)


class Puzzle(Table):
    def __init__(self, app: "App", number: int, record: bytes) -> None:
        position, goal, moves = record.decode().split()
        super().__init__(app, Game(position))
        self._number = number
        self._goal = int(goal)
        self._moves = self._left = int(moves)
        self._taken = 0
        self._task = app.say("puzzles.task", goal=self._goal, count=self._moves)

    def press(self, key: str) -> None:
        if key in (B, START):
            self.app.go(routes.GRADE, self._number)
        else:
            super().press(key)

    def sow(self, house: int) -> None:
        self._taken += capture(self.game.board, house)[0]
        self._left -= 1
        self.begin(self._answer(self.play(house)))

    def _answer(self, sowing: "Iterator[int]") -> "Iterator[int]":
        game = self.game
        yield from sowing
        if self._taken < self._goal and self._left and not game.outcome:
            yield _LOOK_MS if game.before_capture() else 0
            found: dict[int, int] = {}
            yield from hauls(game.board, NORTH, 2 * self._left, found)
            # Give up the least; among equals, take the most.
            yield from self.play(min([(found[reply], -capture(game.board, reply)[0], reply) for reply in found])[2])
            if not game.outcome:
                yield GUARD_MS
                return
        yield _LOOK_MS
        self.app.go(routes.SOLVED, self._number, self._taken, self._goal)

    def status(self) -> bytes:
        if self.game.side == NORTH and self._left and self._taken < self._goal:
            return self.app.say("they.think", name="side.north")
        return (
            self.app.say("puzzles.progress", taken=self._taken, count=self._left) if self._left < self._moves else b""
        )

    def draw(self) -> None:
        widgets.heading(self.app.view, self._task, band=False)
        self.draw_table((A, "do.skip" if self.moving else "do.sow"), (self.back_button(), "do.back"))
