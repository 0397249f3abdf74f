"""What to do in a puzzle, or after it."""

import struct

from oware_core.game import Game
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.learn.course import look_up
from oware_handheld.screens.learn.puzzle_progress import (
    PER_GRADE,
    PUZZLE,
    count,
    open_next,
    open_puzzle,
    progress,
)

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


class PuzzleMenu(Menu):
    """It says how a puzzle went. If `solved` is None, the puzzle is not over, and the menu offers help."""

    def __init__(self, app: "App", place: int, solved: bool | None, text: "Text" = b"", unaided: bool = False) -> None:
        heading = "puzzles.solved" if solved else "puzzles.failed"
        super().__init__(
            app,
            app.say("puzzles.number", number=place + 1) if solved is None else heading,
            to.PuzzleGrade(place // PER_GRADE, place),
        )
        self._place, self._solved, self._unaided = place, solved, unaided
        _, streak, best = progress(app)
        if text or (solved and streak):
            self.explain(text or app.say("puzzles.streaks", count=streak, best=best))

    def list_items(self) -> list[Item]:
        app, place = self.app, self._place
        again = Item("puzzles.again", lambda: open_puzzle(app, place, self._unaided))
        hint = Item("do.hint", lambda: open_puzzle(app, place, False, True))
        solution, following = Item("puzzles.solution", self._show), Item("puzzles.next", lambda: open_next(app, place))
        return [following, solution, again] if self._solved else [again, hint, solution, following]

    def _show(self) -> None:
        app, place = self.app, self._place
        if record := look_up(app, "puzzle %d" % place):
            count(app, place, False, self._unaided)  # to look is to give up
            line, back = list(record[struct.calcsize(PUZZLE) :]), to.PuzzleMenu(place, self._solved or None)
            app.go(to.LinePlayback(Game((record[:14], 0)), line, "puzzles.solution", [None, "side.north"], back))
