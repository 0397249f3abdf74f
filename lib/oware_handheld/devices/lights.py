"""A board's NeoPixels. Five in a row show the race to 25, and those under a key for each house show the moves."""

from micropython import const

from oware_core.rules import BOWL, MAJORITY, play
from oware_handheld.display.style import GAIN, LOSS

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_handheld.screens.base.board_screen import BoardScreen

# Green, red and blue, of 255. They are dim, since these lights dazzle and drain a battery.
_OFF = const(b"\0\0\0")
_WHITE = const(b"\6\6\4")
_GREEN = const(b"\x10\0\0")
_RED = const(b"\0\x10\0")
_KEYS = const(12)
_PER_LIGHT = const(12)  # seeds


class Lights:
    def __init__(self, write: "Callable[[Any, bytes], None]", pin: "Any", count: int) -> None:
        self._write, self._pin, self._count = write, pin, count
        self._shown = b""

    def show(self, screen: "BoardScreen | None") -> None:
        """With no board to show, they are off."""
        colours = _OFF * self._count if not screen else _keys(screen) if self._count == _KEYS else _race(screen)
        if colours != self._shown:
            self._shown = colours
            self._write(self._pin, colours)


def _race(screen: "BoardScreen") -> bytes:
    """As on the screen, each side fills from its own end in its own colour. The middle light is for 25."""
    board, lights = screen.moving or screen.game.board, [_OFF] * 5
    for side in (0, 1):
        seeds = board[BOWL + side]
        for step in range(2 + (seeds >= MAJORITY)):
            glow = min(_PER_LIGHT, seeds - step * _PER_LIGHT) if step < 2 else _PER_LIGHT
            if glow > 0:
                lights[4 - step if side == screen.turned else step] = bytes([0 if side else (glow + 1) // 2, glow, 0])
    return b"".join(lights)


def _keys(screen: "BoardScreen") -> bytes:
    """A house that can be sown is white, or green if that would capture. A house that is being captured is lit too."""
    game, lights = screen.game, [_OFF] * _KEYS
    legal = game.legal_moves() if game.side == screen.seat and screen.takes_moves() else []
    for key in range(_KEYS):
        house = ((11 - key if key < 6 else key - 6) + 6 * screen.turned) % 12
        if screen.moving:
            lights[key] = _GREEN if screen.marks[house] == GAIN else _RED if screen.marks[house] == LOSS else _OFF
        elif house in legal:
            lights[key] = _GREEN if screen.shows_preview() and play(bytearray(game.board), house) else _WHITE
    return b"".join(lights)
