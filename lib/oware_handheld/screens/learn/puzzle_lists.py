"""The lists of puzzles: the grades, and the puzzles of one grade."""

from oware_handheld.display.style import TICK
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.learn.course import look_up
from oware_handheld.screens.learn.puzzle_progress import (
    GRADES,
    PER_GRADE,
    open_next,
    open_puzzle,
    progress,
    solved_in,
)

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App


def _streak(app: "App") -> bytes:
    streak = progress(app)[1]
    return app.say("puzzles.streak", count=streak) if streak else b""


class PuzzleGrades(Menu):
    def __init__(self, app: "App", grade: int = -1) -> None:
        """It points at that `grade`, or else at the row above them all."""
        super().__init__(app, "puzzles.heading", to.Learn("puzzles.heading"))
        self.chosen, self.corner = grade + 1, _streak(app)
        twins = look_up(app, "twins")  # pairs: a retired puzzle, and the one that inherits its solved mark
        for at in range(0, len(twins), 2):
            app.profile.shared_solved |= (app.profile.shared_solved >> twins[at] & 1) << twins[at + 1]
        self.begin(self._count())

    def list_items(self) -> list[Item]:
        label, open_chosen = self.app.say("puzzles.grade"), self._open
        grades = [Item(label.replace(b"{number}", b"%d" % (grade + 1)), open_chosen) for grade in range(GRADES)]
        return [Item("puzzles.next", lambda: open_next(self.app))] + grades

    def _count(self) -> "Iterator[int]":
        """A board takes a moment over each grade, so the list is drawn first and the counts are added later."""
        for grade in range(GRADES):
            self.items()[grade + 1].value = b"%d/%d" % (sum(solved_in(self.app, grade)), PER_GRADE)
            yield 0
        self.stale = True

    def _open(self) -> None:
        self.app.go(to.PuzzleGrade(self.chosen - 1))


class PuzzleGrade(Menu):
    def __init__(self, app: "App", grade: int, place: int = -1) -> None:
        """It points at the puzzle in that `place`, or else at the first that is unsolved."""
        super().__init__(app, app.say("puzzles.grade", number=grade + 1), to.PuzzleGrades(grade))
        self._first = grade * PER_GRADE
        self._solved = solved_in(app, grade) or [0] * PER_GRADE
        self.chosen = (self._solved + [0]).index(0) % PER_GRADE if place < 0 else place - self._first

    def list_items(self) -> list[Item]:
        label, open_chosen = self.app.say("puzzles.number"), self._open
        return [
            Item(label.replace(b"{number}", b"%d" % (self._first + at + 1)), open_chosen, TICK * solved)
            for at, solved in enumerate(self._solved)
        ]

    def _open(self) -> None:
        open_puzzle(self.app, self._first + self.chosen)
