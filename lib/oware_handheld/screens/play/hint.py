"""A hint: the best move, why it is better than the next best, and the line that is expected to follow.

The player can sow any house as soon as the move is known, so the rest is worked out between their presses.
"""

from oware_core.coaching.verdicts import FIRST_LOOK
from oware_core.rules import LETTERS
from oware_handheld.devices.roles import HOUSES, ROW, SELECT, START, A
from oware_handheld.display.style import DIM, GAIN
from oware_handheld.model.settings import PREVIEW, TURNING
from oware_handheld.screens import to
from oware_handheld.screens.base.coach_screen import CoachScreen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.weighing import Weighed
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.board_screen import Prompts


class Hint(CoachScreen):
    def __init__(self, app: "App") -> None:
        assert app.match
        self.match = match = app.match
        on_top = match.game.side and not (match.computer or app.profile.settings[TURNING])
        letters = (b"fedcba", b"") if on_top else (b"", b"abcdef" if match.game.side else b"ABCDEF")
        super().__init__(app, match.game, "do.hint", to.Play(), letters)
        self.cursors, self.names = match.cursors, match.names()
        self.sit_at(match)
        self._line: list[int] = []
        self._shows_with = ""  # the button that plays it out
        self._work: Iterator[int] | None = self._think()
        self.explain("hint.thinking", DIM)

    def make_room(self) -> None:
        """The search starts again afterwards, and finds the same."""
        if self._work and not self._line:
            self._work = self._think()
            self.app.engine.rest()

    def has_idle_work(self) -> bool:
        return bool(self._work)

    def do_idle_work(self) -> None:
        assert self._work
        try:
            next(self._work)
        except StopIteration:
            self._work = None

    def _think(self) -> "Iterator[int]":
        """Each part imports its own code, which a board can then unload to make room for the next."""
        moves: list[Weighed] = []
        lines: list[list[int]] = []
        yield from self._search(moves, lines)
        yield from self._give_reason(moves, lines)
        yield from self.app.loader.prepare(to.Play())

    def _search(self, moves: "list[Weighed]", lines: list[list[int]]) -> "Iterator[int]":
        engine = self.app.engine
        engine.wake()
        yield 0
        from oware_core.coaching.best_lines import best_two

        for _ in best_two(engine, self.game, self.app.handheld.effort * FIRST_LOOK, moves, lines):
            if moves and self.mode == ROW:
                self._advise(moves[0][0])
            yield 0
        engine.rest()

    def _give_reason(self, moves: "list[Weighed]", lines: list[list[int]]) -> "Iterator[int]":
        from oware_core.coaching.reasons import point, warning

        yield 0
        app, (reason, count) = self.app, point(self.game, moves, lines)
        house, other = [LETTERS[move[0]].encode() for move in (moves[0], moves[-1])]
        words = app.say(reason, house=house, other=other, count=count)
        yield 0
        if reason != "why.all_lose" and (loss := warning(self.game, moves[0], lines[0])):
            words += b" " + app.say(loss[0], house=house, count=loss[1])
        self._line = lines[0]
        self.explain(words, GAIN)
        yield 0

    def _advise(self, house: int) -> None:
        letter = LETTERS[house].encode()
        self.cursors[self.seat], self.mode = house, HOUSES
        self._shows_with = SELECT if self.app.buttons.name(SELECT, HOUSES) else START
        self.caption.heading = self.app.say("hint.heading", house=letter)
        self.explain(self.app.say("hint.working", house=letter), DIM)

    def shows_preview(self) -> bool:
        return bool(self.app.profile.settings[PREVIEW])

    def sow(self, house: int) -> None:
        self.app.go(to.Play(press=A))

    def press(self, key: str) -> None:
        if key == self._shows_with and not self.task:
            self._shows_with = SELECT  # START may be the only way back, so it shows the line just once
            self.begin(self._show())
        else:
            super().press(key)

    def _show(self) -> "Iterator[int]":
        while self._work:
            self.do_idle_work()
            yield 0
        words, self.game, self.mode = self.words, self.game.ahead(), ROW
        self.explain(b"")
        yield from self.play_line(self._line)
        self.game, self.mode = self.match.game, HOUSES
        self.explain(*words)

    def list_prompts(self) -> "Prompts":
        if self.mode == ROW:
            return ((A, "do.skip"),) if self.task else ()
        return ((A, "do.sow"), (self._shows_with, "do.show"))

    def ways_back(self) -> "Prompts":
        return () if self._shows_with == self.back_button() else super().ways_back()
