"""A keyboard, as people expect one to work. Keys are named as a browser names them."""

from oware_handheld.buttons import Buttons
from oware_handheld.devices.roles import BOTTOM_ROW, DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.menu import Menu

if False:  # for the type checker alone
    from typing import Any

    from oware_host.pointer import Pointer

_ROLES = {"ArrowUp": UP, "ArrowDown": DOWN, "ArrowLeft": LEFT, "ArrowRight": RIGHT, "Enter": A, " ": A, "Escape": START}
_DIGITS = dict(zip("123456", BOTTOM_ROW))  # which is the mover's row, to a game that has no `two_rows`


class Presses(Buttons):
    """Stands for the buttons: the keyboard and the pointer put roles in, and the game takes them out."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self.two_rows = False

    def name(self, role: str, mode: int) -> str:
        return role  # `large.buttons` finds the key

    def poll(self, elapsed_ms: int, mode: int) -> str | None:
        return self.waiting.pop(0) if self.waiting else None


def strike(key: str, pointer: "Pointer", prompts: "list[tuple[Any, Any]]") -> None:
    screen = pointer.app.screen
    if key in _ROLES:
        pointer.press(_ROLES[key])
    elif isinstance(screen, BoardScreen) and screen.takes_moves():
        if key in _DIGITS:
            pointer.press(_DIGITS[key])
        elif key == "h" and SELECT in dict(prompts):
            pointer.press(SELECT)
        elif key in ("u", "Backspace") and (B, "do.undo") in prompts:
            pointer.press(B)
        elif key == "Backspace" and (B, "do.back") in prompts:
            pointer.press(B)
    elif key == "Backspace":
        pointer.press(B)
    elif isinstance(screen, Menu) and key in ("Home", "End"):
        screen.point_at(0 if key == "Home" else len(screen.items()) - 1)
    elif isinstance(screen, Menu) and key == "PageDown":
        pointer.turn_page()
    elif key in ("PageUp", "PageDown"):
        pointer.scroll((screen.rows if isinstance(screen, Menu) else 1) * (1 if key == "PageDown" else -1))
