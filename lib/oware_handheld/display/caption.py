"""A sentence or two under the board. On a handheld the heading gives way, and the board moves up to make room."""

from oware_handheld.display import widgets
from oware_handheld.display.style import CENTRED, COUNT, DIM, PLAIN, POINT_RIGHT

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text


class Caption:
    def __init__(self, view: "View", heading: "Text", lettered: bool) -> None:
        """A `lettered` board has its houses' letters above and below it."""
        layout = view.layout
        self._view, gap = view, layout.stroke * (2 if layout.rim else 1)
        self._letters = lettered * (view.art.above[DIM] + gap)  # a row's height
        counts = view.art.above[COUNT] - layout.top_counts if layout.rim else 0
        self.board_y = layout.stroke + self._letters + counts
        end = self.board_y + (layout.bottom_counts + gap if layout.rim else 2 * layout.tile_height)
        self._top = end + self._letters
        self._text: Text = b""
        self._lines: list[bytes] = []

    def most_lines(self, prompted: bool) -> int:
        return (self._bottom(prompted) - self._top) // self._view.layout.line_pitch

    def _bottom(self, prompted: bool) -> int:
        layout = self._view.layout
        return layout.message_y + layout.line_pitch - self._view.art.above[PLAIN] if prompted else layout.height

    def show(self, text: "Text", face: int = PLAIN, waits: bool = False) -> bool:
        """Return whether the prompts still have room. If not, and the screen `waits` for a press, an arrow says so."""
        view, layout = self._view, self._view.layout
        if text != self._text:
            self._text, self._lines = text, widgets.wrap(view, view.say(text))
        lines, pitch = self._lines, layout.line_pitch
        prompted = len(lines) <= self.most_lines(True)
        if not prompted:
            view.prompts([])
        if self._letters:
            self._draw_letters(b"fedcba", self._letters)
            self._draw_letters(b"ABCDEF", self._top)
        if view.strip(layout.message_y, (text, face, waits and not prompted)):
            if waits and not prompted:
                signed = widgets.wrap(view, view.say(text) + POINT_RIGHT)
                lines = signed if len(signed) <= self.most_lines(False) else lines
            y = (self._top + self._bottom(prompted) - len(lines) * pitch) // 2 + view.art.above[face] + (not layout.bar)
            for number, line in enumerate(lines):
                view.text(line, layout.width // 2, y + number * pitch, face, CENTRED)
        return prompted

    def _draw_letters(self, letters: bytes, y: int) -> None:
        view, width = self._view, self._view.layout.tile_width
        if view.strip(-y, letters):
            for at in range(6):
                view.text(letters[at : at + 1], (at + 1) * width + (width + 1) // 2, y, DIM, CENTRED)


def open_caption(view: "View", heading: "Text", lettered: bool) -> Caption:
    return (view.own_caption or Caption)(view, heading, lettered)
