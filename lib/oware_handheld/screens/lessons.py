"""Lessons, played on the real board. data/lessons holds them, and docs/formats.md says how."""

from oware_core import rules
from oware_core.advice import threats
from oware_core.game import Game
from oware_core.notation import LETTERS
from oware_core.rules import NORTH
from oware_handheld.devices.buttons import START, A, B
from oware_handheld.kernel import sound
from oware_handheld.screens.menu import Menu
from oware_handheld.screens.page import Page
from oware_handheld.screens.table import Table
from oware_handheld.texts import section, titles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from oware_handheld.kernel.app import App

_LOOK_MS = 900  # to take in what a move did, before the page that explains it


def read_step(lesson: int, number: int) -> dict[str, str]:
    """Return a step's fields, or none if the lesson has no such step."""
    step = {}
    for block in section("lessons", lesson).split(b"\n\n")[number : number + 1]:
        for line in block.strip().split(b"\n"):
            field, text = line.split(b": ", 1)
            step[field.decode()] = text.decode()
    return step


def what_happens(board: bytearray, house: int) -> str:
    """Describe one of South's moves, for a learner who chose it."""
    seeds, last = board[house], rules.landing(house, board[house])
    after = bytearray(board)
    taken = rules.play(after, house)
    if taken:
        text = "That captures %d." % taken
    elif rules.is_slam(board, house):
        text = "That is a grand slam, so it takes nothing."
    elif last < 6:
        text = "That house of %d ends in your own row." % seeds
    else:
        text = "That house of %d ends in their row, making %d." % (seeds, after[last])
    danger = threats(after, NORTH)[0]
    return text + (" North could then capture %d." % danger if danger else "")


class Lessons(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        self._titles = titles("lessons")
        items = [("%2d %s" % (at + 1, title), self._begin) for at, title in enumerate(self._titles)]
        super().__init__(app, "Lessons", lambda: app.go("learn", "Learn"), items)
        self.chosen = chosen

    def _begin(self) -> None:
        Lesson(self.app, self.chosen, self._titles[self.chosen]).introduce(0)


class Lesson(Table):
    def __init__(self, app: "App", number: int, title: str) -> None:
        super().__init__(app, Game())
        self._number = number
        self._title = title
        self._step: dict[str, str] = {}
        self._at = 0

    def shows_preview(self) -> bool:
        return False  # it would give the answer away

    def introduce(self, at: int) -> None:
        self._at, self._step = at, read_step(self._number, at)
        if self._step:
            self._tell(self._title, self._step.pop("say"), self._set_up)
        else:
            self.app.go("lessons", "Lessons", self._number + 1)

    def _tell(self, heading: str, text: str, then: "Callable[[], None]") -> None:
        self.app.show(Page(self.app, heading, text, then, self._back))

    def _back(self) -> None:
        self.app.go("lessons", "Lessons", self._number)

    def _set_up(self) -> None:
        self.game = Game(self._step["board"])
        self.say("")
        self.app.show(self)

    def press(self, key: str) -> None:
        if key in (B, START):
            self._back()
        else:
            super().press(key)

    def sow(self, house: int) -> None:
        self.begin(self._answer(house))

    def _answer(self, house: int) -> "Iterator[int]":
        step, before = self._step, bytearray(self.game.board)
        right = LETTERS[house] in step["right"]
        complaint = what_happens(before, house) + " " + step.get("wrong", "")
        self.game.play(house)
        yield from self.animate(before, house, "You")
        if right and "reply" in step:
            before, house = bytearray(self.game.board), LETTERS.index(step["reply"])
            self.game.play(house)
            yield from self.animate(before, house, "North", True)
        yield _LOOK_MS
        self.app.play(sound.WIN if right else sound.REFUSE)
        if right:
            self._tell("Well done", step["then"], lambda: self.introduce(self._at + 1))
        else:
            self._tell("Try again", complaint, self._set_up)

    def draw(self) -> None:
        self.app.view.heading(self._step["task"])
        self.draw_table(self.prompts((A, "sow"), (B, "back")))
