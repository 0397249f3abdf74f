"""A board's NeoPixels. A colour is its green, red and blue, of 255. All are dim, since they dazzle and use power."""

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_handheld.screens.base.board_screen import BoardScreen


class Lights:
    def __init__(self, write: "Callable[[Any, bytes], None]", pin: "Any", count: int) -> None:
        if count == 5:  # each kind is a module, so that only one stays in the heap
            from oware_handheld.devices.race_lights import colours
        else:
            from oware_handheld.devices.key_lights import colours
        self._write, self._pin, self._count, self._colours, self._shown = write, pin, count, colours, b""

    def show(self, screen: "BoardScreen | None") -> None:
        """With no board to show, they are off."""
        colours = self._colours(screen) if screen else bytes(3 * self._count)
        if colours != self._shown:
            self._shown = colours
            self._write(self._pin, colours)
