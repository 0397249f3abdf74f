"""The buttons along the bottom, which stand for a screen's prompts."""

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from oware_handheld.display.style import CENTRED, CREAM, DIM, PLAIN
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.menu import Menu
from oware_handheld.screens.base.page import Page
from oware_handheld.screens.base.screen import Screen
from oware_handheld.screens.play.offer import Offer
from oware_host.large.layout import GAP
from oware_host.targets import Target

if False:  # for the type checker alone
    from typing import Any

    from oware_host.large.view import LargeView, Stroke
    from oware_host.pointer import Pointer

# In a game each button keeps its place, so that a tap meant to hurry the seeds cannot land on another.
_IN_A_GAME = ((A, "do.sow"), (START, "do.pause"), (B, "do.undo"), (SELECT, "do.hint"))
_SCROLL = "scroll"  # a role that no handheld has
_IN_ORDER = (START, B, LEFT, RIGHT, DOWN, UP, SELECT, _SCROLL, A)
_KEYS = {
    A: "key.enter", START: "key.escape", B: "key.back", SELECT: "key.hint", LEFT: "key.left", RIGHT: "key.right",
    UP: "key.up", DOWN: "key.down", _SCROLL: "key.page_down",
}  # fmt: skip
_WIDEST = 132
_WIDEST_OF_TWO = 176  # for the answers to an offer


class Button(Target):
    key = ""  # the id of the key that does the same


def _prompts(view: "LargeView", screen: Screen, typing: bool) -> list[tuple[str, str, bool]]:
    """Return each button's role, its label and whether it works. Esc goes back, unless START has its own use."""
    pairs: dict[Any, Any] = dict(view.pairs)
    if B in pairs and START not in pairs:
        pairs[START] = pairs.pop(B)
    if pairs.get(START) == "do.pause":
        return [(role, pairs.get(role, label), role in pairs) for role, label in _IN_A_GAME]
    if isinstance(screen, Menu):
        if not typing:  # a tap on a row chooses it
            del pairs[A]
        if screen.rows < len(screen.items()):
            pairs[_SCROLL] = "do.scroll"
    elif isinstance(screen, Page) and screen.page:
        pairs[LEFT] = "do.earlier"
    return [(role, pairs[role], True) for role in _IN_ORDER if role in pairs]


def along_the_bottom(view: "LargeView", pointer: "Pointer", typing: bool) -> list[Button]:
    screen, layout, buttons = pointer.app.screen, view.layout, []
    prompts = _prompts(view, screen, typing) if view.pairs else []
    pitch = min(_WIDEST_OF_TWO if isinstance(screen, Offer) else _WIDEST, (layout.width - GAP) // max(1, len(prompts)))
    left = (layout.width - len(prompts) * pitch) / 2
    for at, (role, label, works) in enumerate(prompts):
        box = (left + at * pitch, layout.prompts_y, pitch, layout.height - layout.prompts_y)
        button = Button(view.say(label), box, pointer.turn_page if role == _SCROLL else pointer.presser(role))
        sows = label == "do.sow" and isinstance(screen, BoardScreen) and screen.takes_moves()
        button.key = "key.sow" if sows else "key.undo" if label == "do.undo" else _KEYS[role]
        button.works = works
        buttons.append(button)
    return buttons


def strokes(view: "LargeView", button: Button, lit: bool, typing: bool) -> "list[Stroke]":
    (x, y, width, height), art, gap = button.box, view.art, GAP
    faint = "" if button.works else "50"  # a colour's last two digits are how solid it is
    plate = art.fills[CREAM] + ("08" if faint else "3c" if lit else "1e")

    def line(text: bytes, drop: int, size: int, face: int) -> "Stroke":
        ink = art.inks[face] + faint
        return "text", x + width / 2, y + height / 2 + drop, art.spelled(text), "medium", size, ink, CENTRED

    drawn: list[Stroke] = [("box", x + gap, y + gap, width - 2 * gap, height - 2 * gap, plate, 10)]
    if typing:
        return drawn + [line(button.label, 0, 17, PLAIN), line(view.say(button.key), 14, 12, DIM)]
    return drawn + [line(button.label, 6, 17, PLAIN)]
