"""A word of up to eight letters, chosen a letter at a time from a wheel."""

from micropython import const

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import CENTRED, DIM, GOLD, HEADING, LOSS, PLAIN, POINT_DOWN, POINT_UP, TRACK
from oware_handheld.model.profile import MOST_LETTERS
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from oware_handheld.display.art import Art
    from oware_handheld.kernel.app import App

_END = const(b" ")  # comes before A on the wheel, and ends the text


def wheel(art: "Art") -> bytes:
    return _END + b"ABCDEFGHIJKLMNOPQRSTUVWXYZ" + art.accents + b"0123456789"


class TextEntry(Screen):
    def __init__(self, app: "App", heading: str, advice: str, text: bytes) -> None:
        """Going back returns to the screen that is up now."""
        super().__init__(app)
        self._heading, self._advice = heading, advice
        self._before = app.screen
        self._text = text
        self._at = 0  # the letter that is being chosen, which may be one past the last
        self._complaint = ""

    def accept(self, text: bytes) -> str:
        """Act on the finished text, or return the id of what is wrong with it."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        self.stale, self._complaint, text, at = True, "", self._text, self._at
        if key in (UP, DOWN):
            letters = wheel(self.app.view.art)
            turned = (letters.find(text[at : at + 1]) + (1 if key == DOWN else -1)) % len(letters)
            self._text = text[:at] + letters[turned : turned + 1] + text[at + 1 :]
        elif key == A and self._is_last():
            if text := text.split(_END)[0]:
                self._complaint = self.accept(text)
        elif key in (A, RIGHT):
            self._at = min(at + 1, MOST_LETTERS - 1, len(text.split(_END)[0]))
        elif key in (B, LEFT) and at:
            self._at -= 1
        elif key in (B, START):
            self.app.show(self._before)

    def _is_last(self) -> bool:
        """Whether A ends the text."""
        return self._at in (MOST_LETTERS - 1, len(self._text.split(_END)[0]))

    def draw(self) -> None:
        view, layout, text = self.app.view, self.app.view.layout, self._text.split(_END)[0]
        widgets.heading(view, self._heading)
        y = (layout.body_y + layout.message_y) // 2 - 1
        pitch, stroke = (layout.width - 2 * layout.margin) // MOST_LETTERS, layout.stroke
        for at in range(MOST_LETTERS):
            if view.strip(y + at, (text[at : at + 1], at == self._at)):
                x = (layout.width + (2 * at + 1 - MOST_LETTERS) * pitch) // 2
                view.text(text[at : at + 1], x, y, HEADING, CENTRED)
                view.fill(GOLD if at == self._at else TRACK, x - pitch // 3, y + 3 * stroke, 2 * (pitch // 3), stroke)
                if at == self._at:
                    view.text(POINT_UP, x, y - layout.row_pitch + 2, PLAIN, CENTRED)
                    view.text(POINT_DOWN, x, y + layout.row_pitch - 1, PLAIN, CENTRED)
        widgets.centred(view, layout.message_y, self._complaint or self._advice, LOSS if self._complaint else DIM)
        self.prompts((A, "do.done" if self._is_last() else "do.next"), (B, "do.back"))
