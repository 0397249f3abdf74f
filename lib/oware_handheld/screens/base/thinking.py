"""Thinking on the way to another screen. The heap has no room for the engine beside a menu or a board, and a review."""

from oware_handheld.devices.roles import START, B
from oware_handheld.display import widgets
from oware_handheld.display.style import DIM
from oware_handheld.kernel.loader import borrow_one
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App


class Thinking(Screen):
    def __init__(self, app: "App", heading: str, work: "Iterator[int] | None", back: tuple, then: tuple) -> None:
        """`back` and `then` are each a route and its arguments. With no `work`, it only loads code."""
        super().__init__(app)
        self._heading, self._back = heading, back
        self.begin(self._do(work, then))

    def _do(self, work: "Iterator[int] | None", then: tuple) -> "Iterator[int]":
        if work:
            self.app.engine.wake()
            yield 0
            for _ in work:
                yield 0
            self.app.engine.rest()
        needed = self.app.route(then[0])[0]
        while borrow_one(needed):
            yield 0
        self.app.go(*then)

    def press(self, key: str) -> None:
        if key in (B, START):
            self.app.go(*self._back)

    def draw(self) -> None:
        widgets.heading(self.app.view, self._heading)
        widgets.line(self.app.view, 0, self.app.say("hint.thinking"), DIM)
        self.prompts((B, "do.back"))
