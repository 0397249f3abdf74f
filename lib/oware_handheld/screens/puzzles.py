"""Puzzles: capture so many seeds in so many moves, against the best defence."""

from oware_core.advice import capture
from oware_core.game import Game
from oware_core.puzzle import PER_GRADE, hauls
from oware_core.rules import NORTH
from oware_handheld.devices.buttons import START, A, B
from oware_handheld.kernel import sound
from oware_handheld.screens.menu import Menu
from oware_handheld.screens.screen import GUARD_MS
from oware_handheld.screens.table import Table
from oware_handheld.texts import section, titles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App

_LOOK_MS = 700


class Grades(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        items, self._titles = [], titles("puzzles")
        for grade, title in enumerate(self._titles):
            solved = sum([app.profile.is_solved(grade * PER_GRADE + at) for at in range(PER_GRADE)])
            items.append(("%s\t%d/%d " % (title, solved, PER_GRADE), self._open))
        super().__init__(app, "Puzzles", lambda: app.go("learn", "Learn", 1), items)
        self.chosen = chosen

    def _open(self) -> None:
        self.app.show(Grade(self.app, self.chosen, self._titles[self.chosen]))


class Grade(Menu):
    def __init__(self, app: "App", grade: int, title: str) -> None:
        super().__init__(app, title, lambda: app.go("puzzles", "Grades", grade))
        self._grade = grade
        self._first = grade * PER_GRADE
        unsolved = [at for at in range(PER_GRADE) if not app.profile.is_solved(self._first + at)]
        self.chosen = unsolved[0] if unsolved else 0

    def items(self) -> list[tuple]:
        solved, open_chosen = self.app.profile.is_solved, self.open
        return [
            ("Puzzle %d%s" % (at + 1, "\tsolved " * solved(self._first + at)), open_chosen) for at in range(PER_GRADE)
        ]

    def open(self, step: int = 0) -> None:
        self.chosen = (self.chosen + step) % PER_GRADE
        position, goal, moves = section("puzzles", self._grade).split(b"\n")[self.chosen].decode().split()
        self.app.show(Puzzle(self, self._first + self.chosen, position, int(goal), int(moves)))


class Puzzle(Table):
    def __init__(self, grade: Grade, number: int, position: str, goal: int, moves: int) -> None:
        super().__init__(grade.app, Game(position))
        self._grade = grade
        self._number = number
        self._goal = goal
        self._moves = self._left = moves
        self._taken = 0

    def press(self, key: str) -> None:
        if key in (B, START):
            self.app.show(self._grade)
        else:
            super().press(key)

    def sow(self, house: int) -> None:
        self.begin(self._answer(house))

    def _answer(self, house: int) -> "Iterator[int]":
        game, before = self.game, bytearray(self.game.board)
        self._taken += game.play(house)
        self._left -= 1
        yield from self.animate(before, house, "You")
        if self._taken < self._goal and self._left and not game.outcome:
            self.say("North thinks...")
            found: dict[int, int] = {}
            before = bytearray(game.board)
            yield from hauls(before, NORTH, 2 * self._left, found)
            # Give up the least; among equals, take the most.
            house = min([(found[reply], -capture(before, reply)[0], reply) for reply in found])[2]
            game.play(house)
            yield from self.animate(before, house, "North", True)
            if not game.outcome:
                yield GUARD_MS
                return
        yield _LOOK_MS
        self._conclude()

    def _conclude(self) -> None:
        app, grade = self.app, self._grade
        solved = self._taken >= self._goal
        items = [("Try again", grade.open), ("Next puzzle", lambda: grade.open(1))]
        if solved:
            app.profile.mark_solved(self._number)
            app.save()
            items.reverse()
        app.play(sound.WIN if solved else sound.REFUSE)
        menu = Menu(app, "Solved!" if solved else "Not this time", lambda: app.show(grade), items)
        menu.explain("You captured %d.\nThe goal was %d." % (self._taken, self._goal))
        app.show(menu)

    def draw(self) -> None:
        self.app.view.heading("Take %d in %d moves" % (self._goal, self._moves))
        progress = "Got %d, %d to play" % (self._taken, self._left) if self._left < self._moves else ""
        self.draw_table(self.prompts((A, "sow"), (B, "back")), progress)
