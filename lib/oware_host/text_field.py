"""A screen to write on. A browser lays its own field over it, and a window passes on the system's text input."""

from oware_core.records.remarks import one_line
from oware_handheld.devices.roles import START, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import CREAM, DIM, GOLD, LOSS, PLAIN
from oware_handheld.screens.base.menu import Choice, Item
from oware_handheld.screens.base.screen import Screen
from oware_host.large.layout import COLUMN
from oware_host.large.text import wrapped

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_host.large.view import Box

_SIZE, _INSET = 18, 10
_FEW = 40  # letters, which need only one line


class TextField(Screen):
    def __init__(
        self,
        app: "App",
        heading: str,
        advice: "Text",
        text: str,
        most: int,
        accept: "Callable[[str], str]",
        is_work: bool = False,
    ) -> None:
        """`accept` acts on the finished text, or returns the id of what is wrong with it.

        If the text `is_work`, the player is asked before going back loses it.
        """
        super().__init__(app)
        self.heading, self._advice, self._accept, self._before = heading, advice, accept, app.screen
        self.text, self.most, self._caret = text, max(most, len(text)), len(text)
        self._first, self._is_work = text, is_work
        self._composing = self._complaint = ""
        self.lines = 1 if most < _FEW else 4

    def box(self) -> "Box":
        """It is at the top, clear of a phone's keyboard."""
        layout = self.app.view.layout
        return layout.margin, layout.body_y, COLUMN, self.lines * layout.line_pitch + 2 * _INSET

    def set_text(self, text: str, caret: int = 0) -> None:
        self.text, self._caret = text[: self.most], max(0, min(caret, len(text), self.most))
        self._composing, self._complaint, self.stale = "", "", True

    def write(self, text: str) -> None:
        """Put in typed or pasted text, as far as there is room for it."""
        text, at = " ".join(text.replace("\r", "").split("\n"))[: self.most - len(self.text)], self._caret
        self.set_text(self.text[:at] + text + self.text[at:], at + len(text))

    def compose(self, text: str) -> None:
        """Show what a dead key or an input method has so far."""
        self._composing, self.stale = text, True

    def strike(self, key: str) -> None:
        text, at = self.text, self._caret
        if self._composing:  # the key is the input method's
            return
        if key in ("Enter", "Escape"):
            self.press(A if key == "Enter" else B)
        elif key == "Backspace" and at:
            self.set_text(text[: at - 1] + text[at:], at - 1)
        elif key == "Delete":
            self.set_text(text[:at] + text[at + 1 :], at)
        else:
            self.set_text(text, {"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": len(text)}.get(key, at))

    def press(self, key: str) -> None:
        if key == A:
            self._complaint, self.stale = self._accept(one_line(self.text)), True
        elif key in (B, START):
            self.leave_for(lambda: None)

    def leave_for(self, then: "Callable[[], None]") -> None:
        def keep() -> None:
            come_back()
            self.press(A)
            then()

        def leave() -> None:
            self.app.show(self._before)
            then()

        def come_back() -> None:
            self.app.show(self)

        if self.has_work_to_lose():
            answers = Item("ask.go_back", come_back), Item("do.done", keep), Item("study.leave", leave)
            self.app.show(Choice(self.app, "study.leave_heading", b"", come_back, *answers))
        else:
            leave()

    def has_work_to_lose(self) -> bool:
        return self._is_work and self.text != self._first

    def draw(self) -> None:
        view: Any = self.app.view
        (x, y, width, height), pitch = self.box(), view.layout.line_pitch
        widgets.heading(view, self.heading)
        view.strip(y, None)
        view.add(("box", x, y, width, height, view.art.fills[CREAM] + "1e", 10))
        if not view.has_own_field:
            self._draw_text(view, x + _INSET, y + _INSET + _SIZE)
        for number, line in enumerate(widgets.wrap(view, view.say(self._complaint or self._advice, count=self.most))):
            widgets.centred(view, int(y + height) + (number + 1) * pitch, line, LOSS if self._complaint else DIM)
        self.prompts((A, "do.done"), (B, "do.back"))

    def _draw_text(self, view: "Any", x: float, y: float) -> None:
        """Show the lines that end with the caret's."""
        caret, pitch = self._caret + len(self._composing), view.layout.line_pitch
        text = self.text[: self._caret] + self._composing + self.text[self._caret :]
        lines, row = wrapped(view.art, text, _SIZE, COLUMN - 2 * _INSET), 0
        while caret > len(lines[row]):
            caret, row = caret - len(lines[row]), row + 1
        first = max(0, row + 1 - self.lines)
        for number, line in enumerate(lines[first : first + self.lines]):
            view.add(view.words_at(line, x, y + number * pitch, _SIZE, PLAIN))
        x += view.art.measure(lines[row][:caret], _SIZE)
        view.add(("box", x, y + (row - first) * pitch - 16, 2, 21, view.art.fills[GOLD], 0))
