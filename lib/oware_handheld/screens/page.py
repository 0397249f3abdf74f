"""Text to read, a screenful at a time."""

from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display.colours import PLAIN
from oware_handheld.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.screen import Action


def wrap(text: str, columns: int) -> list[bytes]:
    """Break text into lines, kept as bytes since a board is slow to make strings."""
    lines = []
    for paragraph in text.encode().split(b"\n"):
        start = 0
        while len(paragraph) - start > columns:
            space = paragraph.rfind(b" ", start, start + columns + 1)
            lines.append(paragraph[start : space if space > start else start + columns])
            start += len(lines[-1]) + (space > start)
        lines.append(paragraph[start:])
    return lines


class Page(Screen):
    def __init__(self, app: "App", heading: str, text: str, then: "Action", back: "Action | None" = None) -> None:
        super().__init__(app)
        self._heading = heading
        self._lines = wrap(text, app.view.layout.columns)
        self._then = then
        self._back = back or then
        self._page = 0
        self._pages = (len(self._lines) - 1) // app.view.layout.lines + 1

    def press(self, key: str) -> None:
        self.stale = True
        if key in (B, START):
            self._back()
        elif key in (UP, LEFT):
            self._page = max(0, self._page - 1)
        elif key in (A, DOWN, RIGHT) and self._page + 1 < self._pages:
            self._page += 1
        elif key == A:
            self._then()

    def draw(self) -> None:
        view = self.app.view
        top = self._page * view.layout.lines
        view.heading(self._heading, "%d/%d" % (self._page + 1, self._pages) if self._pages > 1 else "")
        view.page([(line, PLAIN) for line in self._lines[top : top + view.layout.lines]])
        view.footer(self.prompts((A, "more" if self._page + 1 < self._pages else "ok"), (B, "back")))
