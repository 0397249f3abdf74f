"""Up to eight letters, arcade style or typed, for a new player or a renamed one."""

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import CENTRED, DIM, GOLD, HEADING, LOSS, PLAIN, POINT_DOWN, POINT_UP, TRACK
from oware_handheld.model.profile import MOST_LETTERS
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.kernel.app import App
    from oware_handheld.model.profile import Player

LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_END = b" "  # comes before A on the wheel, and ends the name


class NameEntry(Screen):
    def __init__(self, app: "App", player: "Player | None", then: "Callable[[bytes], None]") -> None:
        """`then` is given a name that no other player has."""
        super().__init__(app)
        self._player = player
        self._then = then
        self._before = app.screen
        self._name = player.name.upper() if player else b"A"
        self._at = 0  # the letter that is being chosen, which may be one past the last
        self._typed = b""
        self._taken = False

    def write(self, letter: bytes) -> None:
        """Take a typed letter, or with none rub out the last. What is typed takes the place of the whole name."""
        self._name = self._typed = (self._typed + letter)[:MOST_LETTERS] if letter else self._typed[:-1]
        self._at, self.stale, self._taken = min(MOST_LETTERS - 1, len(self._name)), True, False

    def press(self, key: str) -> None:
        self.stale, self._taken, name, at = True, False, self._name, self._at
        if key in (UP, DOWN):
            wheel = _END + LETTERS
            turned = (wheel.find(name[at : at + 1]) + (1 if key == DOWN else -1)) % len(wheel)
            self._name = name[:at] + wheel[turned : turned + 1] + name[at + 1 :]
        elif key == A and self._is_last():
            name = name.split(_END)[0]
            self._taken = name in [other.name for other in self.app.profile.players if other is not self._player]
            if name and not self._taken:
                self._then(name)
        elif key in (A, RIGHT):
            self._at = min(at + 1, MOST_LETTERS - 1, len(name.split(_END)[0]))
        elif key in (B, LEFT) and at:
            self._at -= 1
        elif key in (B, START):
            self.app.show(self._before)

    def _is_last(self) -> bool:
        """Whether A ends the name. Where letters are typed, it always does."""
        return self._at in (MOST_LETTERS - 1, len(self._name.split(_END)[0])) or self.app.view.layout.buttons

    def draw(self) -> None:
        view, layout, name = self.app.view, self.app.view.layout, self._name.split(_END)[0]
        widgets.heading(view, "players.rename" if self._player else "naming.heading")
        y = layout.body_y + layout.line_pitch if layout.buttons else (layout.body_y + layout.message_y) // 2 - 1
        pitch, stroke = (layout.width - 2 * layout.margin) // MOST_LETTERS, layout.stroke
        for at in range(MOST_LETTERS):
            if view.strip(y + at, (name[at : at + 1], at == self._at)):
                x = (layout.width + (2 * at + 1 - MOST_LETTERS) * pitch) // 2
                view.text(name[at : at + 1], x, y, HEADING, CENTRED)
                view.fill(GOLD if at == self._at else TRACK, x - pitch // 3, y + 3 * stroke, 2 * (pitch // 3), stroke)
                if at == self._at and not layout.buttons:
                    view.text(POINT_UP, x, y - layout.row_pitch + 2, PLAIN, CENTRED)
                    view.text(POINT_DOWN, x, y + layout.row_pitch - 1, PLAIN, CENTRED)
        widgets.centred(view, layout.message_y, *(("naming.taken", LOSS) if self._taken else ("naming.advice", DIM)))
        self.prompts((A, "do.done" if self._is_last() else "do.next"), (B, "do.back"))
