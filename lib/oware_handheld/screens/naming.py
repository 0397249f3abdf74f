"""Three letters, arcade style or typed, for a new player or a renamed one."""

from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import DIM, GOLD, HEADING, LOSS, PLAIN, POINT_DOWN, POINT_UP, TRACK
from oware_handheld.display.view import CENTRED
from oware_handheld.screens.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.kernel.app import App
    from oware_handheld.save.profile import Player

LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


class Naming(Screen):
    def __init__(self, app: "App", player: "Player | None", then: "Callable[[bytes], None]") -> None:
        """`then` is given a name that no other player has."""
        super().__init__(app)
        self._player = player
        self._then = then
        self._before = app.screen
        self._letters = bytearray(((player.name.upper() if player else b"") + b"AAA")[:3])
        self.at = 0  # the letter that is being chosen
        self._typed = b""
        self._taken = False

    def write(self, letter: bytes) -> None:
        """Take a typed letter, or with none rub out the last. What is typed takes the place of the whole name."""
        self._typed = (self._typed + letter)[:3] if letter else self._typed[:-1]
        self._letters, self.at = bytearray((self._typed + b"   ")[:3]), min(2, len(self._typed))
        self.stale, self._taken = True, False

    def press(self, key: str) -> None:
        self.stale, self._taken = True, False
        if key in (UP, DOWN):
            at = LETTERS.find(bytes([self._letters[self.at]])) + (1 if key == DOWN else -1)
            self._letters[self.at] = LETTERS[at % len(LETTERS)]
        elif self.at < 2 and (key == RIGHT or (key == A and not self._is_last())):
            self.at += 1
        elif key in (B, LEFT) and self.at:
            self.at -= 1
        elif key in (B, START):
            self.app.show(self._before)
        elif key == A and (name := bytes(self._letters).replace(b" ", b"")):
            self._taken = name in [other.name for other in self.app.profile.players if other is not self._player]
            if not self._taken:
                self._then(name)

    def _is_last(self) -> bool:
        """Whether A ends the name. Where letters are typed, it always does."""
        return self.at == 2 or self.app.view.layout.buttons

    def draw(self) -> None:
        view, layout = self.app.view, self.app.view.layout
        widgets.heading(view, "players.rename" if self._player else "naming.heading")
        y = layout.body_y + layout.line_pitch if layout.buttons else (layout.body_y + layout.message_y) // 2 - 1
        pitch, stroke = 3 * layout.row_pitch // 2, layout.stroke
        for at, letter in enumerate(self._letters):
            if view.strip(y + at, (letter, at == self.at)):
                x = layout.width // 2 + (at - 1) * pitch
                view.text(bytes([letter]), x, y, HEADING, CENTRED)
                view.fill(GOLD if at == self.at else TRACK, x - pitch // 3, y + 3 * stroke, 2 * (pitch // 3), stroke)
                if at == self.at and not layout.buttons:
                    view.text(POINT_UP, x, y - layout.row_pitch + 2, PLAIN, CENTRED)
                    view.text(POINT_DOWN, x, y + layout.row_pitch - 1, PLAIN, CENTRED)
        widgets.centred(view, layout.message_y, *(("naming.taken", LOSS) if self._taken else ("naming.advice", DIM)))
        self.prompts((A, "do.done" if self._is_last() else "do.next"), (B, "do.back"))
