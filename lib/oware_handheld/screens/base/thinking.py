"""A bare screen, on which the engine has the heap to itself while it works out what the next screen will show."""

from oware_handheld.devices.roles import START, B
from oware_handheld.display import widgets
from oware_handheld.display.style import DIM
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link


class Thinking(Screen):
    def __init__(self, app: "App", heading: str, work: "Iterator[int] | None", back: "Link", then: "Link") -> None:
        """With no `work`, it only loads the next screen's code."""
        super().__init__(app)
        self._heading, self._back = heading, back
        self.begin(self._do(work, then))

    def _do(self, work: "Iterator[int] | None", then: "Link") -> "Iterator[int]":
        if work:
            self.app.engine.wake()
            yield 0
            for _ in work:
                yield 0
            self.app.engine.rest()
        yield from self.app.loader.prepare(then)
        self.app.go(then)

    def press(self, key: str) -> None:
        if key in (B, START):
            self.app.go(self._back)

    def draw(self) -> None:
        widgets.heading(self.app.view, self._heading)
        widgets.line(self.app.view, 0, self.app.say("hint.thinking"), DIM)
        self.prompts((B, "do.back"))
