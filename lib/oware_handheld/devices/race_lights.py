"""The race to 25, on five lights in a row."""

from micropython import const

from oware_core.rules import BOWL, MAJORITY

if False:  # for the type checker alone
    from oware_handheld.screens.base.board_screen import BoardScreen

_PER_LIGHT = const(12)  # seeds


def colours(screen: "BoardScreen") -> bytes:
    """As on the screen, each side fills from its own end in its own colour. The middle light is for 25."""
    board, lights = screen.moving or screen.game.board, [bytes(3)] * 5
    for side in (0, 1):
        seeds = board[BOWL + side]
        for step in range(2 + (seeds >= MAJORITY)):
            glow = min(_PER_LIGHT, seeds - step * _PER_LIGHT) if step < 2 else _PER_LIGHT
            if glow > 0:
                lights[4 - step if side == screen.turned else step] = bytes([0 if side else (glow + 1) // 2, glow, 0])
    return b"".join(lights)
