"""Text to read, a screenful at a time."""

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.words import INSTALL_AGAIN, UNREADABLE
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action


class Page(Screen):
    def __init__(self, app: "App", heading: "Text", text: "Text", then: "Action", back: "Action | None" = None) -> None:
        """A on the last page leads to `then`, and so does B unless there is a way `back`."""
        super().__init__(app)
        self._heading = heading
        self._text = text
        self._then = then
        self._back = back or then
        self._lines: list[bytes] = []  # made at the first drawing, when the press has been answered
        self.page = 0
        self._pages = 1

    def make_lines(self) -> list[bytes]:
        view = self.app.view
        text = view.say(self._text)
        return widgets.wrap(view, view.say(INSTALL_AGAIN) if text is UNREADABLE else text)

    def press(self, key: str) -> None:
        self.stale = True
        if key in (B, START):
            self.app.do(self._back)
        elif key in (UP, LEFT):
            self.page = max(0, self.page - 1)
        elif key in (A, DOWN, RIGHT) and self.page + 1 < self._pages:
            self.page += 1
        elif key == A:
            self.app.do(self._then)

    def draw(self) -> None:
        view, layout = self.app.view, self.app.view.layout
        room = (layout.body_end - layout.body_y) // layout.line_pitch
        self._lines = self._lines or self.make_lines()
        self._pages = (len(self._lines) - 1) // room + 1
        self.page = min(self.page, self._pages - 1)  # a window can grow
        widgets.heading(view, self._heading, b"%d/%d" % (self.page + 1, self._pages) if self._pages > 1 else b"")
        for number in range(room):
            at = self.page * room + number
            widgets.line(view, number, self._lines[at] if at < len(self._lines) else b"")
        self.prompts((A, "do.more" if self.page + 1 < self._pages else "do.okay"), (B, "do.back"))
