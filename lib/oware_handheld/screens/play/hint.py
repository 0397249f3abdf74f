"""A hint: Expert's move, the point of it, and the line that it expects."""

from micropython import const

from oware_core.chance import Chance
from oware_core.engine.levels import EXPERT
from oware_handheld.devices.roles import RIGHT, SELECT, A
from oware_handheld.display.style import CHOSEN, DIM, ENDANGERED, GAIN, THREATENED
from oware_handheld.screens import to
from oware_handheld.screens.base.coach_screen import CoachScreen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.board_screen import Prompts

_NODES = const(1500)  # for the reply, and for the next best move


class Hint(CoachScreen):
    def __init__(self, app: "App") -> None:
        assert app.match
        self.match = match = app.match
        super().__init__(app, match.game, "do.hint", to.Play(), lettered=False)
        self.names = match.names()
        self.sit_at(match)
        self._line: list[int] = []
        self.explain("hint.thinking", DIM)
        self.begin(self._think())

    def _think(self) -> "Iterator[int]":
        engine, game = self.app.engine, self.game
        yield 0
        engine.wake()
        yield 0
        for _ in engine.think(game, EXPERT, Chance(self.app.luck + len(game.moves))):
            yield 0
        house = self.match.cursors[self.seat] = engine.move
        self._light(house, 0)
        line, others = [house], [move for move in game.legal_moves() if move != house]
        other: list[int] = []
        yield 0
        from oware_core.coaching.best_lines import follow  # not at the top, so that the screen opens sooner

        for _ in follow(engine, game, _NODES, line):
            yield 0
        for _ in follow(engine, game, _NODES, other, others) if others else ():
            yield 0
        engine.rest()
        from oware_core.coaching.hint_reasons import reason  # when the engine has made room

        message, count, second, houses = reason(game, line, other)
        yield from self.app.loader.prepare(to.Play())
        self._line = line
        self._light(house, houses)
        self.explain(self.app.say(message, count=count, other=second), GAIN)

    def _light(self, house: int, houses: int) -> None:
        """Those `houses` that are the player's own are in danger, and the others are there to take."""
        marks = bytearray(14)
        for at in range(12):
            if houses >> at & 1:
                marks[at] = ENDANGERED if at // 6 == self.seat else GAIN
        marks[house] = marks[house] & THREATENED | CHOSEN
        self.lit, self.stale = bytes(marks), True

    def go_on(self, key: str) -> None:
        if key == A:
            self.app.go(to.Play(press=A))
        elif key in (RIGHT, SELECT):
            self.begin(self._show())

    def _show(self) -> "Iterator[int]":
        lit, words, self.game = self.lit, self.words, self.game.ahead()
        self.explain(b"")
        yield from self.play_line(self._line)
        self.game, self.lit = self.match.game, lit
        self.explain(*words)

    def list_prompts(self) -> "Prompts":
        if not self._line:
            return ()
        return ((A, "do.skip"),) if self.task else ((A, "do.sow"), (RIGHT, "do.show"))
