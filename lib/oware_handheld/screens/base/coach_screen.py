"""A board with words under it, on which moves can be shown. Lessons, hints and a review's lines share it."""

from micropython import const

from oware_handheld.devices.roles import HOUSES, ROW, START, A, B
from oware_handheld.display.caption import LETTERED, open_caption
from oware_handheld.display.style import GAIN, LOSS, PLAIN
from oware_handheld.screens.base.board_screen import BoardScreen

if False:  # for the type checker alone
    from collections.abc import Iterator, Sequence

    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link
    from oware_handheld.screens.base.board_screen import Prompts

LOOK_MS = const(900)  # to take in what a move did


class CoachScreen(BoardScreen):
    """Its mode is ROW while there is something to read or watch, and HOUSES while the player is to sow."""

    mode = ROW

    def __init__(
        self, app: "App", game: "Game", heading: "Text", back: "Link", letters: tuple[bytes, bytes] = LETTERED
    ) -> None:
        self.caption = open_caption(app.view, heading, letters)
        super().__init__(app, game, self.caption.board_y)
        self.back = back
        self.words: tuple[Text, int] = (b"", PLAIN)  # and their face. With none, each move is told as it is shown

    def go_on(self, key: str) -> None:
        """A button was pressed by someone who has read the words."""

    def shows_preview(self) -> bool:
        return False  # it would give the answer away

    def explain(self, text: "Text", face: int = PLAIN) -> None:
        self.words = (text, face)
        self.tell(b"")

    def press(self, key: str) -> None:
        if key in (B, START):
            self.app.go(self.back)
        elif self.moving or self.mode == HOUSES:
            super().press(key)
        elif self.task:
            self.wait_ms = 0
        else:
            self.go_on(key)

    def play_line(self, line: "Sequence[int]") -> "Iterator[int]":
        for house in line:
            yield from self.play(house)
            self.stale = True
            yield LOOK_MS
        if line:  # a press that was meant to hurry it must not pass over what comes next
            self.app.guard()

    def list_prompts(self) -> "Prompts":
        """`draw` adds `ways_back` to these."""
        return ((A, "do.skip" if self.task else "do.sow" if self.mode == HOUSES else "do.next"),)

    def ways_back(self) -> "Prompts":
        return ((self.back_button(), "do.back"),)

    def draw(self) -> None:
        self.draw_caption(self.draw_board()[0])

    def draw_caption(self, took: bytes) -> None:
        text, face = self.words
        if self.note[0] and not (self.moving and text):
            text, face = self.note
        elif refusal := self.refusal():
            text, face = refusal, LOSS
        elif not text:
            text, face = took, GAIN + 1 - self.game.side
        if self.caption.show(text, face, self.mode == ROW):
            self.app.view.prompts(self.named(self.list_prompts() + self.ways_back()))
