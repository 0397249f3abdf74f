"""The menus around a puzzle: the grades, one grade, and what to do in or after a puzzle."""

import struct

from oware_core.game import Game
from oware_handheld.display.style import TICK
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.learn.course import look_up
from oware_handheld.screens.learn.puzzle_progress import (
    GRADES,
    PER_GRADE,
    PUZZLE,
    count,
    open_next,
    open_puzzle,
    progress,
    solved_in,
)

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


def _streak(app: "App") -> bytes:
    streak = progress(app)[1]
    return app.say("puzzles.streak", count=streak) if streak else b""


class PuzzleGrades(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        super().__init__(app, "puzzles.heading", lambda: app.go("Learn", 1))
        self.chosen, self.corner = chosen, _streak(app)
        twins = look_up(app, "twins")  # each released puzzle that was retired, and the one that takes over its mark
        for at in range(0, len(twins), 2):
            app.profile.solved |= (app.profile.solved >> twins[at] & 1) << twins[at + 1]
        self.begin(self._count())

    def list_items(self) -> list[Item]:
        label, open_chosen = self.app.say("puzzles.grade"), self._open
        grades = [Item(label.replace(b"{number}", b"%d" % (grade + 1)), open_chosen) for grade in range(GRADES)]
        return [Item("puzzles.next", lambda: open_next(self.app))] + grades

    def _count(self) -> "Iterator[int]":
        """A board takes a moment over each grade, so their counts follow the list."""
        for grade in range(GRADES):
            self.items()[grade + 1].value = b"%d/%d" % (sum(solved_in(self.app, grade)), PER_GRADE)
            yield 0
        self.stale = True

    def _open(self) -> None:
        self.app.show(PuzzleGrade(self.app, self.chosen - 1))


class PuzzleGrade(Menu):
    def __init__(self, app: "App", grade: int, chosen: int = -1) -> None:
        """Unless one is `chosen`, it points at the first that is unsolved."""
        super().__init__(
            app, app.say("puzzles.grade", number=grade + 1), lambda: app.show(PuzzleGrades(app, grade + 1))
        )
        self._first = grade * PER_GRADE
        self._solved = solved_in(app, grade) or [0] * PER_GRADE
        self.chosen = (self._solved + [0]).index(0) % PER_GRADE if chosen < 0 else chosen

    def list_items(self) -> list[Item]:
        label, open_chosen = self.app.say("puzzles.number"), self._open
        return [
            Item(label.replace(b"{number}", b"%d" % (self._first + at + 1)), open_chosen, TICK * solved)
            for at, solved in enumerate(self._solved)
        ]

    def _open(self) -> None:
        open_puzzle(self.app, self._first + self.chosen)


class PuzzleMenu(Menu):
    """How a puzzle went, or with nothing `solved` either way, the help that there is for it."""

    def __init__(self, app: "App", place: int, solved: bool | None, text: "Text" = b"", unaided: bool = False) -> None:
        heading = "puzzles.solved" if solved else "puzzles.failed"
        super().__init__(
            app,
            app.say("puzzles.number", number=place + 1) if solved is None else heading,
            lambda: app.go("PuzzleGrade", place // PER_GRADE, place % PER_GRADE),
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
            line, back = list(record[struct.calcsize(PUZZLE) :]), ("PuzzleMenu", place, self._solved or None)
            app.go("LinePlayback", Game((record[:14], 0)), line, "puzzles.solution", [None, "side.north"], back)
