"""A sentence or two under the board. On a handheld the heading gives way, and the board moves up to make room."""

from oware_handheld.display import widgets
from oware_handheld.display.style import CENTRED, COUNT, DIM, PLAIN, POINT_RIGHT, PORTRAITS

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text

LETTERED = (b"fedcba", b"ABCDEF")
UNLETTERED = (b"", b"")


class Caption:
    def __init__(self, view: "View", heading: "Text", letters: tuple[bytes, bytes]) -> None:
        """The `letters` go above the houses and below them. A single row of them gives way to three lines of words."""
        self._view, self.heading = view, heading
        self._place(letters)
        if not letters[1] and self.most_lines(False) < 3:  # one that is above must go now, or the board would move
            self._place(UNLETTERED)
        self._text: Text = b""
        self._middle = view.layout.width // 2
        self._lines: list[bytes] = []

    def _place(self, letters: tuple[bytes, bytes]) -> None:
        art, layout = self._view.art, self._view.layout
        gap = layout.stroke * (2 if layout.rim else 1)
        above, below = [art.above[DIM] + gap if row else 0 for row in letters]
        self.board_y = layout.stroke + above + (art.above[COUNT] - layout.top_counts if layout.rim else 0)
        self._top = self.board_y + (layout.bottom_counts + gap if layout.rim else 2 * layout.tile_height) + below
        self._letters = (letters[0], above), (letters[1], self._top)  # and each row's baseline

    def most_lines(self, prompted: bool) -> int:
        return (self._bottom(prompted) - self._top) // self._view.layout.line_pitch

    def add_portrait(self, level: int, texts: "list[Text]") -> None:
        """Draw an opponent's face at the left, if there is room beside the widest of some lines of text."""
        view, layout = self._view, self._view.layout
        size, height = view.art.picture(PORTRAITS)[1], self._bottom(True) - self._top
        if view.strip(-layout.message_y, level) and size <= height:
            widest = max([view.art.width(view.say(text), PLAIN) for text in texts])
            if size + widest + 2 * layout.stroke <= layout.width - 2 * layout.margin:
                view.picture(PORTRAITS + level, layout.margin, self._top + (height - size) // 2)
                self._middle = max(layout.width // 2, layout.margin + size + 2 * layout.stroke + widest // 2)

    def _bottom(self, prompted: bool) -> int:
        layout = self._view.layout
        return layout.message_y + layout.line_pitch - self._view.art.above[PLAIN] if prompted else layout.height

    def show(self, text: "Text", face: int = PLAIN, waits: bool = False) -> bool:
        """Return whether the prompts still have room. If not, and the screen `waits` for a press, an arrow says so."""
        view, layout = self._view, self._view.layout
        if text != self._text:
            self._text, self._lines = text, widgets.wrap(view, view.say(text))
        lines, pitch = self._lines, layout.line_pitch
        if len(lines) > self.most_lines(False) and not self._letters[0][0]:
            view.strip(-self._top, None)
            self._place(UNLETTERED)
        prompted = len(lines) <= self.most_lines(True)
        if not prompted:
            view.prompts([])
        for letters, baseline in self._letters:
            self._draw_letters(letters, baseline)
        if view.strip(layout.message_y, (text, face, waits and not prompted)):
            if waits and not prompted:
                signed = widgets.wrap(view, view.say(text) + POINT_RIGHT)
                lines = signed if len(signed) <= self.most_lines(False) else lines
            y = (self._top + self._bottom(prompted) - len(lines) * pitch) // 2 + view.art.above[face] + (not layout.bar)
            for number, line in enumerate(lines):
                view.text(line, self._middle, y + number * pitch, face, CENTRED)
        return prompted

    def _draw_letters(self, letters: bytes, y: int) -> None:
        view, width = self._view, self._view.layout.tile_width
        if letters and view.strip(-y, letters):
            for at in range(6):
                view.text(letters[at : at + 1], (at + 1) * width + (width + 1) // 2, y, DIM, CENTRED)


def open_caption(view: "View", heading: "Text", letters: tuple[bytes, bytes] = LETTERED) -> Caption:
    return (view.own_caption or Caption)(view, heading, letters)
