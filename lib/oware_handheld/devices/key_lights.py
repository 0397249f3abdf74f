"""The moves, on a light under each house's key."""

from micropython import const

from oware_core.rules import play
from oware_handheld.display.style import GAIN, LOSS

if False:  # for the type checker alone
    from oware_handheld.screens.base.board_screen import BoardScreen

_OFF = const(b"\0\0\0")
_WHITE = const(b"\6\6\4")
_GREEN = const(b"\x10\0\0")
_RED = const(b"\0\x10\0")
_KEYS = const(12)


def colours(screen: "BoardScreen") -> bytes:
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
