"""A lesson, played on the real board. The course holds its positions, and the catalogue its words."""

from micropython import const

from oware_core import rules
from oware_core.advice import threats
from oware_core.game import Game
from oware_core.rules import LETTERS, NORTH
from oware_handheld.devices.buttons import START, A, B
from oware_handheld.display import widgets
from oware_handheld.kernel import routes, sound
from oware_handheld.screens.page import Page
from oware_handheld.screens.table import Table

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App

_LOOK_MS = const(900)  # to take in what a move did, before the page that explains it


def what_happens(app: "App", board: bytearray, house: int) -> bytes:
    """Describe one of South's moves, for a learner who chose it."""
    seeds, last = board[house], rules.landing(house, board[house])
    after = bytearray(board)
    taken = rules.play(after, house)
    if taken:
        text = app.say("mistake.captures", count=taken)
    elif rules.is_slam(board, house):
        text = app.say("mistake.slam")
    else:
        text = app.say("mistake.own_row" if last < 6 else "mistake.their_row", count=seeds, making=after[last])
    danger = threats(after, NORTH)[0]
    return text + b" " + app.say("mistake.danger", count=danger) if danger else text


class Lesson(Table):
    def __init__(self, app: "App", number: int, name: str, steps: bytes) -> None:
        super().__init__(app, Game())
        self._number = number
        self._name = name
        self._steps = steps.split(b"\n")  # each a position, the right moves, and any reply
        self._at = 0

    def shows_preview(self) -> bool:
        return False  # it would give the answer away

    def _words(self, part: str) -> str:
        return "%s.%d.%s" % (self._name, self._at + 1, part)

    def introduction(self) -> Page:
        return Page(self.app, self._name + ".title", self._words("say"), self._set_up, self._back)

    def _go_on(self) -> None:
        self._at += 1
        if self._at < len(self._steps):
            self.app.show(self.introduction())
        else:
            self.app.go(routes.LESSONS, self._number + 1)

    def _page(self, heading: str, text: "Text", then: "Callable[[], None]") -> None:
        self.app.show(Page(self.app, heading, text, then, self._back))

    def _back(self) -> None:
        self.app.go(routes.LESSONS, self._number)

    def _set_up(self) -> None:
        self.app.show(self)
        self.game = Game(self._steps[self._at].decode().split()[0])
        self.tell(b"")

    def press(self, key: str) -> None:
        if key in (B, START):
            self._back()
        else:
            super().press(key)

    def sow(self, house: int) -> None:
        before = bytearray(self.game.board)
        self.begin(self._answer(before, house, self.play(house)))

    def _answer(self, before: bytearray, house: int, sowing: "Iterator[int]") -> "Iterator[int]":
        app, (_, answers, *reply) = self.app, self._steps[self._at].decode().split()
        right = LETTERS[house] in answers
        yield from sowing
        if right and reply:
            yield from self.play(LETTERS.index(reply[0]))
        yield _LOOK_MS
        if right:
            self._page("lessons.right", self._words("then"), self._go_on)
        else:
            self._page(
                "lessons.wrong", what_happens(app, before, house) + b" " + app.say(self._words("wrong")), self._set_up
            )
        app.sound(sound.WIN if right else sound.REFUSE)

    def draw(self) -> None:
        widgets.heading(self.app.view, self._words("task"), band=False)
        self.draw_table((A, "do.skip" if self.moving else "do.sow"), (self.back_button(), "do.back"))


def begin(app: "App", number: int, name: str, steps: bytes) -> Page:
    """A lesson opens on its first page."""
    return Lesson(app, number, name, steps).introduction()
