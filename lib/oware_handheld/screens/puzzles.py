"""The menus around a puzzle: its grade, its number, and how it went."""

from oware_handheld.display.style import TICK
from oware_handheld.kernel import routes, sound
from oware_handheld.screens.menu import Choice, Item, Menu

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

PER_GRADE = 24
GRADES = ("puzzles.seedling", "puzzles.sapling", "puzzles.baobab")


class Grades(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        super().__init__(app, "puzzles.heading", lambda: app.go(routes.LEARN, 1))
        self.chosen = chosen

    def list_items(self) -> list[Item]:
        items = []
        for grade, title in enumerate(GRADES):
            solved = sum([self.app.profile.solved >> grade * PER_GRADE + at & 1 for at in range(PER_GRADE)])
            items.append(Item(title, self._open, b"%d/%d" % (solved, PER_GRADE)))
        return items

    def _open(self) -> None:
        first = self.chosen * PER_GRADE
        unsolved = [number for number in range(first, first + PER_GRADE) if not self.app.profile.solved >> number & 1]
        self.app.show(Grade(self.app, unsolved[0] if unsolved else first))


class Grade(Menu):
    def __init__(self, app: "App", number: int) -> None:
        """It is the grade of the puzzle with this `number`, which is pointed at."""
        grade = number // PER_GRADE
        super().__init__(app, GRADES[grade], lambda: app.show(Grades(app, grade)))
        self._numbers = range(grade * PER_GRADE, (grade + 1) * PER_GRADE)
        self.chosen = number % PER_GRADE

    def list_items(self) -> list[Item]:
        say, solved, open_chosen = self.app.say, self.app.profile.solved, self._open
        return [
            Item(say("puzzles.number", number=at + 1), open_chosen, TICK if solved >> number & 1 else b"")
            for at, number in enumerate(self._numbers)
        ]

    def _open(self) -> None:
        _open(self.app, self._numbers[self.chosen])


class Solved(Choice):
    """Or not solved, if too few seeds were `taken`."""

    def __init__(self, app: "App", number: int, taken: int, goal: int) -> None:
        following = number // PER_GRADE * PER_GRADE + (number + 1) % PER_GRADE
        answers = [
            Item("lessons.wrong", lambda: _open(app, number)),
            Item("puzzles.next", lambda: _open(app, following)),
        ]
        if taken >= goal:
            app.profile.solved |= 1 << number
            app.soon(app.save)
            answers.reverse()
        heading = "puzzles.solved" if taken >= goal else "puzzles.failed"
        text = app.say("puzzles.outcome", count=taken, goal=goal)
        super().__init__(app, heading, text, lambda: app.show(Grade(app, number)), *answers)
        app.sound(sound.WIN if taken >= goal else sound.REFUSE)


def _open(app: "App", number: int) -> None:
    if record := app.study("puzzle %d" % number):
        app.go(routes.PUZZLE, number, record)
    else:
        app.show(Grade(app, number))
