"""Puzzles: capture so many seeds in so many moves, against the best defence."""

from micropython import const

from oware_core.advice import capture
from oware_core.game import Game
from oware_core.puzzle import PER_GRADE, hauls
from oware_core.rules import NORTH
from oware_handheld.devices.buttons import START, A, B
from oware_handheld.display import widgets
from oware_handheld.display.shelf import Damaged
from oware_handheld.display.style import TICK
from oware_handheld.display.words import INSTALL_AGAIN
from oware_handheld.kernel import routes, sound
from oware_handheld.screens.menu import Choice, Item, Menu
from oware_handheld.screens.screen import GUARD_MS
from oware_handheld.screens.table import Table

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App

GRADES = ("puzzles.seedling", "puzzles.sapling", "puzzles.baobab")
_LOOK_MS = const(900)


class Grades(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        super().__init__(app, "puzzles.heading", lambda: app.go(routes.LEARN, 1))
        self.chosen = chosen

    def list_items(self) -> list[Item]:
        app, items = self.app, []
        for grade, title in enumerate(GRADES):
            solved = sum([app.profile.solved >> grade * PER_GRADE + at & 1 for at in range(PER_GRADE)])
            items.append(Item(title, lambda: app.show(Grade(app, self.chosen)), b"%d/%d" % (solved, PER_GRADE)))
        return items


class Grade(Menu):
    def __init__(self, app: "App", grade: int) -> None:
        super().__init__(app, GRADES[grade], lambda: app.go(routes.PUZZLES, grade))
        self._numbers = range(grade * PER_GRADE, (grade + 1) * PER_GRADE)
        unsolved = [at for at, number in enumerate(self._numbers) if not app.profile.solved >> number & 1]
        self.chosen = unsolved[0] if unsolved else 0

    def list_items(self) -> list[Item]:
        say, solved, open_chosen = self.app.say, self.app.profile.solved, self.open
        return [
            Item(say("puzzles.number", number=at + 1), open_chosen, TICK if solved >> number & 1 else b"")
            for at, number in enumerate(self._numbers)
        ]

    def open(self, step: int = 0) -> None:
        self.chosen = (self.chosen + step) % PER_GRADE
        number = self._numbers[self.chosen]
        try:
            position, goal, moves = self.app.course.read("puzzle %d" % number).decode().split()
        except Damaged:
            self.app.show(self)
            self.app.notice = INSTALL_AGAIN
        else:
            self.app.show(Puzzle(self, number, position, int(goal), int(moves)))


class Puzzle(Table):
    def __init__(self, grade: Grade, number: int, position: str, goal: int, moves: int) -> None:
        super().__init__(grade.app, Game(position))
        self._grade = grade
        self._number = number
        self._goal = goal
        self._moves = self._left = moves
        self._taken = 0
        self._task = self.app.say("puzzles.task", goal=goal, count=moves)

    def press(self, key: str) -> None:
        if key in (B, START):
            self.app.show(self._grade)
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
        self._conclude()

    def _conclude(self) -> None:
        app, grade = self.app, self._grade
        solved = self._taken >= self._goal
        answers = [Item("lessons.wrong", grade.open), Item("puzzles.next", lambda: grade.open(1))]
        if solved:
            app.profile.solved |= 1 << self._number
            app.soon(app.save)
            answers.reverse()
        text = app.say("puzzles.outcome", count=self._taken, goal=self._goal)
        app.show(Choice(app, "puzzles.solved" if solved else "puzzles.failed", text, lambda: app.show(grade), *answers))
        app.sound(sound.WIN if solved else sound.REFUSE)

    def status(self) -> bytes:
        if self.game.side == NORTH and self._left and self._taken < self._goal:
            return self.app.say("they.think", name="side.north")
        return (
            self.app.say("puzzles.progress", taken=self._taken, count=self._left) if self._left < self._moves else b""
        )

    def draw(self) -> None:
        widgets.heading(self.app.view, self._task, band=False)
        self.draw_table((A, "do.skip" if self.moving else "do.sow"), (self.back_button(), "do.back"))
