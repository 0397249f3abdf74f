"""An analogue stick as four direction buttons."""

from micropython import const

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, UP

if False:  # for the type checker alone
    from analogio import AnalogIn

_CENTRE = const(32768)
_PUSHED = const(17000)  # from the centre; it must come well back before it counts as let go
_RELEASED = const(10000)


class Stick:
    def __init__(self, across: "AnalogIn", down: "AnalogIn") -> None:
        self._across, self._down = across, down
        self._leaning: str | None = None

    def change(self) -> tuple[str, bool] | None:
        """Return a direction and whether it is now pressed, if that has just changed."""
        x, y, leaning = self._across.value - _CENTRE, self._down.value - _CENTRE, self._leaning
        if leaning:
            along = x if leaning in (LEFT, RIGHT) else y
            if (along if leaning in (RIGHT, DOWN) else -along) < _RELEASED:
                self._leaning = None
                return leaning, False
        elif max(abs(x), abs(y)) > _PUSHED:
            self._leaning = leaning = (LEFT if x < 0 else RIGHT) if abs(x) >= abs(y) else (UP if y < 0 else DOWN)
            return leaning, True
        return None
