"""A sentence or two under the large board, which keeps its heading and its prompts, and always has its letters."""

from oware_handheld.display import widgets
from oware_handheld.display.style import CENTRED, PLAIN
from oware_host.large.layout import COLUMN, GAP, UPRIGHT

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_host.large.view import LargeView

_WIDEST = 560  # a longer line is hard to read


class LargeCaption:
    def __init__(self, view: "LargeView", heading: "Text", letters: tuple[bytes, bytes]) -> None:
        self._view, self.heading = view, heading
        self.board_y = view.layout.board_y

    def show(self, text: "Text", face: int = PLAIN, waits: bool = False) -> bool:
        view, layout = self._view, self._view.layout
        widgets.heading(view, self.heading, band=False)
        room = COLUMN if view.shape is UPRIGHT else min(_WIDEST, layout.width - 4 * GAP)
        lines = widgets.wrap(view, view.say(text), room)
        y = layout.message_y - layout.line_pitch // (2 if len(lines) == 1 else 1)
        view.strip(layout.message_y, None)
        for number, line in enumerate(lines):
            view.text(line, layout.width // 2, y + number * layout.line_pitch, face, CENTRED)
        return True
