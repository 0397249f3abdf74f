"""Looking for a better move than the one that was played."""

from micropython import const

from oware_core.coaching.weighing import chance
from oware_core.rules import LETTERS
from oware_handheld.devices.roles import HOUSES, ROW, A
from oware_handheld.display.style import GAIN, LOSS
from oware_handheld.kernel import tunes
from oware_handheld.screens.base.coach_screen import CoachScreen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.weighing import Weighed
    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link

_AS_GOOD = const(3)  # percent, of the chance of winning


class FindBetterMove(CoachScreen):
    def __init__(
        self,
        app: "App",
        start: "Game",
        played: int,
        best: int,
        moves: "list[Weighed]",
        names: "list[Text | None]",
        back: "Link",
    ) -> None:
        """The review's `best` will do, and so will any of the `moves` that seems as good."""
        super().__init__(app, start, "moment.find", back)
        self._start, self._played, self._best, self.names, self.seat = start, played, best, names, start.side
        self._chances = {house: chance(standing) for house, _, standing in moves}
        self._found = False
        self._ask()

    def _ask(self) -> None:
        self.game, self.mode = self._start.ahead(), HOUSES
        self.explain(self.app.say("finding.task", played=LETTERS[self._played].encode()))

    def sow(self, house: int) -> None:
        self.mode = ROW
        self.begin(self._judge(house, self.play(house)))

    def _judge(self, house: int, sowing: "Iterator[int]") -> "Iterator[int]":
        yield from sowing
        self.app.guard()
        chances = self._chances
        better = chances[house] > chances[self._played] + _AS_GOOD
        self._found = house == self._best or (better and chances[house] >= chances[self._best] - _AS_GOOD)
        self.app.sound(tunes.WIN if self._found else tunes.REFUSE)
        if self._found:
            self.explain("finding.found", GAIN)
        else:
            self.explain("finding.better" if better else "finding.no_better", LOSS)

    def go_on(self, key: str) -> None:
        if key == A and self._found:
            self.app.go(self.back)
        elif key == A:
            self._ask()
