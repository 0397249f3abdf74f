"""Three letters, arcade style, for a new player or a renamed one."""

from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import DIM, GOLD, HEADING, LOSS, PLAIN, POINT_DOWN, POINT_UP, TRACK
from oware_handheld.display.view import CENTRED
from oware_handheld.screens.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.kernel.app import App
    from oware_handheld.save.profile import Player

_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


class Naming(Screen):
    def __init__(self, app: "App", player: "Player | None", then: "Callable[[bytes], None]") -> None:
        """`then` is given a name that no other player has."""
        super().__init__(app)
        self._player = player
        self._then = then
        self._before = app.screen
        self._letters = bytearray(((player.name.upper() if player else b"") + b"AAA")[:3])
        self._at = 0
        self._taken = False

    def press(self, key: str) -> None:
        self.stale, self._taken = True, False
        if key in (UP, DOWN):
            at = _LETTERS.find(bytes([self._letters[self._at]])) + (1 if key == DOWN else -1)
            self._letters[self._at] = _LETTERS[at % len(_LETTERS)]
        elif key in (A, RIGHT) and self._at < 2:
            self._at += 1
        elif key in (B, LEFT) and self._at:
            self._at -= 1
        elif key in (B, START):
            self.app.show(self._before)
        elif key == A:
            name = bytes(self._letters)
            self._taken = name in [other.name for other in self.app.profile.players if other is not self._player]
            if not self._taken:
                self._then(name)

    def draw(self) -> None:
        view, layout = self.app.view, self.app.view.layout
        widgets.heading(view, "players.rename" if self._player else "naming.heading")
        y, pitch, stroke = (layout.body_y + layout.message_y) // 2 - 1, 3 * layout.row_pitch // 2, layout.stroke
        for at, letter in enumerate(self._letters):
            if view.strip(y + at, (letter, at == self._at)):
                x = layout.width // 2 + (at - 1) * pitch
                view.text(bytes([letter]), x, y, HEADING, CENTRED)
                view.fill(GOLD if at == self._at else TRACK, x - pitch // 3, y + 3 * stroke, 2 * (pitch // 3), stroke)
                if at == self._at:
                    view.text(POINT_UP, x, y - layout.row_pitch + 2, PLAIN, CENTRED)
                    view.text(POINT_DOWN, x, y + layout.row_pitch - 1, PLAIN, CENTRED)
        widgets.centred(view, layout.message_y, *(("naming.taken", LOSS) if self._taken else ("naming.advice", DIM)))
        self.prompts((A, "do.next" if self._at < 2 else "do.done"), (B, "do.back"))
