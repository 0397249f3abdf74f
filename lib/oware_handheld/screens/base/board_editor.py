"""Setting out the seeds. A seed only ever moves from one place to another, so there are always 48."""

from micropython import const

from oware_core.rules import BOWL, LETTERS
from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, ROW, START, UP, A, B
from oware_handheld.display.board import open_board
from oware_handheld.display.caption import UNLETTERED, open_caption
from oware_handheld.display.style import CHOSEN, GAIN, LAST_SOWN, PLAIN, POINT_LEFT, POINT_RIGHT
from oware_handheld.kernel import tunes
from oware_handheld.save.storage import DETAIL
from oware_handheld.screens import to
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

_ROUND = const(b"\0\1\2\3\4\5\x0c\x0d\x0b\x0a\x09\x08\7\6")  # the slots from left to right, the bottom row first


class BoardEditor(Screen):
    """Up and down change a count. So do left and right after A, for a board that has only a knob."""

    mode = ROW

    def __init__(self, app: "App", position: bytes, seat: int) -> None:
        """The arguments are `Setup`'s, to go back with. Once a seed is moved, the profile keeps the position."""
        super().__init__(app)
        self.board, self._mover, self._seat = bytearray(position[:14]), position[14:], seat
        self._changed = False
        self.slot = 0
        self._counting = False
        self._caption = open_caption(app.view, "setup.edit", UNLETTERED)
        self._view = open_board(app.view, self._caption.board_y, bowl_counts=True)

    def point_at(self, slot: int) -> None:
        self.slot, self.stale = slot, True

    def press(self, key: str) -> None:
        self.stale = True
        if key == A or (key == B and self._counting):
            self._counting = not self._counting
        elif key in (B, START):
            self.app.go(to.Setup(bytes(self.board) + self._mover, self._seat))
        elif key in (UP, DOWN) or (self._counting and key in (LEFT, RIGHT)):
            self._move_a_seed(key in (UP, RIGHT))
        elif key in (LEFT, RIGHT):
            self.slot = _ROUND[(list(_ROUND).index(self.slot) + (1 if key == RIGHT else -1)) % 14]

    def leave(self) -> None:
        if self._changed:
            self.app.save_soon(DETAIL)

    def _move_a_seed(self, inwards: bool) -> None:
        """It comes from the fuller bowl, or else from the last house that has one. It goes to the emptier bowl."""
        board, slot = self.board, self.slot
        bowls = sorted([bowl for bowl in (BOWL, BOWL + 1) if bowl != slot], key=lambda bowl: (-board[bowl], bowl))
        givers = bowls + [house for house in reversed(list(_ROUND)) if house != slot] if inwards else [slot]
        for giver in givers:
            if board[giver]:
                board[giver] -= 1
                board[slot if inwards else bowls[-1]] += 1
                self.app.profile.position, self._changed = bytes(board) + self._mover, True
                return
        self.app.sound(tunes.REFUSE)

    def described(self, slot: int) -> bytes:
        if slot < BOWL:
            return self.app.say("editor.house", house=LETTERS[slot].encode(), count=self.board[slot])
        return self.app.say("editor.south_bowl" if slot == BOWL else "editor.north_bowl", count=self.board[slot])

    def draw(self) -> None:
        app, slot, marks = self.app, self.slot, bytearray(14)
        marks[slot] = (GAIN if self._counting else CHOSEN) + LAST_SOWN
        self._view.show(self.board, marks)
        text = self.described(slot)
        self._caption.show(POINT_LEFT + text + POINT_RIGHT if self._counting else text, PLAIN)
        if app.view.layout.buttons:
            self.prompts((B, "do.done"), (DOWN, "do.fewer"), (UP, "do.more_seeds"))
        else:
            self.prompts((A, "do.okay" if self._counting else "do.change"), (B, "do.done"))
