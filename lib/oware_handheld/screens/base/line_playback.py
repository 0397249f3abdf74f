"""A line of play, shown move by move and then summed up."""

from oware_core.rules import BOWL
from oware_handheld.devices.roles import A
from oware_handheld.display.style import DIM, GAIN, PLAIN
from oware_handheld.screens.base.coach_screen import LOOK_MS, CoachScreen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link
    from oware_handheld.screens.base.board_screen import Prompts


class LinePlayback(CoachScreen):
    def __init__(
        self,
        app: "App",
        start: "Game",
        line: list[int],
        heading: "Text",
        names: "list[Text | None]",
        back: "Link",
        sums_up: bool = True,
    ) -> None:
        """Unless it `sums_up`, it goes back as soon as the line has been shown."""
        super().__init__(app, start.ahead(), heading, back)
        self._start, self._line, self.names, self._sums_up = start, line, names, sums_up
        self.explain(heading, DIM)
        self.begin(self._show())

    def go_on(self, key: str) -> None:
        if key == A:
            self.game = self._start.ahead()
            self.begin(self._show())

    def _show(self) -> "Iterator[int]":
        yield LOOK_MS
        self.explain(b"")
        yield from self.play_line(self._line)
        if self._sums_up:
            self._sum_up()
        else:
            self.app.go(self.back)

    def _sum_up(self) -> None:
        board, before, outcome = self.game.board, self._start.board, self.game.outcome
        gain = board[BOWL] - before[BOWL] - board[BOWL + 1] + before[BOWL + 1]
        side = outcome.winner if outcome else int(gain < 0) if gain else None
        if side is None:
            self.explain("result.draw" if outcome else "line.even", PLAIN)
        elif outcome:
            self.explain(self.deed(side, "result.you_win", "result.computer_wins", 0), GAIN + side)
        else:
            self.explain(self.deed(side, "you.gain", "they.gain", abs(gain)), GAIN + side)

    def list_prompts(self) -> "Prompts":
        return ((A, "do.skip" if self.task else "do.again"),)
