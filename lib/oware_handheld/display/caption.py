"""A sentence or two under the board. On a handheld the heading gives way, and the board moves up to make room."""

from oware_handheld.display import widgets
from oware_handheld.display.style import CENTRED, COUNT, DIM, PLAIN, POINT_RIGHT

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text


class Caption:
    def __init__(self, view: "View", heading: "Text", lettered: bool) -> None:
        """A `lettered` board has its houses' letters above and below it. A large one always has them."""
        layout = view.layout
        self._view, self._heading, gap = view, heading, layout.stroke * (2 if layout.rim else 1)
        self._letters = lettered * (view.art.above[DIM] + gap) * (not layout.buttons)  # a row's height
        counts = view.art.above[COUNT] - layout.top_counts if layout.rim else 0
        self.board_y = layout.board_y if layout.buttons else gap + self._letters + counts
        self._end = self.board_y + (layout.bottom_counts + layout.stroke if layout.rim else 2 * layout.tile_height)
        self._text: Text = b""
        self._lines: list[bytes] = []

    def show(self, text: "Text", face: int = PLAIN, waits: bool = False) -> bool:
        """Return whether the prompts still have room. If not, and the screen `waits` for a press, an arrow says so."""
        view, layout = self._view, self._view.layout
        above, pitch, top = view.art.above[face], layout.line_pitch, self._end + self._letters
        if text != self._text:
            self._text, self._lines = text, widgets.wrap(view, view.say(text))
        lines, end = self._lines, layout.message_y + pitch - above
        prompted = layout.buttons or len(lines) * pitch <= end - top
        if layout.buttons:
            widgets.heading(view, self._heading, band=False)
            top = end - 2 * pitch
        elif not prompted:
            view.prompts([])
            end = layout.height
        if self._letters:
            self._draw_letters(b"fedcba", self._letters)
            self._draw_letters(b"ABCDEF", top)
        if view.strip(layout.message_y, (text, face, waits and not prompted)):
            if waits and not prompted:
                signed = widgets.wrap(view, view.say(text) + POINT_RIGHT)
                lines = signed if len(signed) * pitch <= end - top else lines
            y = (top + end - len(lines) * pitch) // 2 + above + (not layout.bar)
            for number, line in enumerate(lines):
                view.text(line, layout.width // 2, y + number * pitch, face, CENTRED)
        return bool(prompted)

    def _draw_letters(self, letters: bytes, y: int) -> None:
        view, width = self._view, self._view.layout.tile_width
        if view.strip(-y, letters):
            for at in range(6):
                view.text(letters[at : at + 1], (at + 1) * width + (width + 1) // 2, y, DIM, CENTRED)
