"""What to do in a puzzle, or after it."""

import struct

from oware_core.game import Game
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.learn.course import look_up
from oware_handheld.screens.learn.puzzle_progress import FAILED, PER_GRADE, PUZZLE, note, open_next, open_puzzle

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class PuzzleMenu(Menu):
    def __init__(self, app: "App", place: int, attempt: bytes | None = None, fault: bytes = b"") -> None:
        """An `attempt` is the moves of one that can go on, and a `fault` says why one failed. Else it was solved."""
        self._place, self._attempt, self._fault = place, attempt, fault
        self._list = to.PuzzleGrade(place // PER_GRADE, place)
        heading = "puzzles.failed" if fault else app.say("puzzles.number", number=place + 1)
        super().__init__(app, heading, self._list if attempt is None else lambda: open_puzzle(app, place, attempt))
        if fault:
            self.explain(fault)

    def list_items(self) -> list[Item]:
        app, place, moves = self.app, self._place, self._attempt or b""
        again = Item("puzzles.again", lambda: open_puzzle(app, place))
        hint = Item("do.hint", lambda: open_puzzle(app, place, moves, hinted=True))
        solution, following = Item("puzzles.solution", self._show), Item("puzzles.next", lambda: open_next(app, place))
        if self._attempt is None:
            return [again, hint, solution, following] if self._fault else [following, solution, again]
        resume = Item("pause.resume", lambda: open_puzzle(app, place, moves))
        return [resume, hint] + [again] * bool(moves) + [solution, following, Item("puzzles.to_list", self._list)]

    def _show(self) -> None:
        app, place = self.app, self._place
        if record := look_up(app, "puzzle %d" % place):
            if self._attempt is not None:  # to look is to give up
                note(app, place, FAILED)
            line, back = list(record[struct.calcsize(PUZZLE) :]), to.PuzzleMenu(place, self._attempt, self._fault)
            app.go(to.LinePlayback(Game((record[:14], 0)), line, "puzzles.solution", [None, "side.north"], back))
