"""A battery's charge, as far as its voltage tells."""

from micropython import const

if False:  # for the type checker alone
    from typing import Any

    from analogio import AnalogIn

BARS = const(4)  # of a full battery
LOW = const(1)
_BELIEVABLE = const((2500, 5600))  # millivolts. A board cannot run on less, and USB gives no more


class Battery:
    def __init__(self, pin: "AnalogIn", runtime: "Any", scale: tuple[int, ...]) -> None:
        """`scale` has the numbers from a `Board`."""
        self._pin, self._runtime, self._scale = pin, runtime, scale

    def millivolts(self) -> int:
        """Return 0 if there is no good reading."""
        least, most = self._scale[:2]
        try:
            millivolts = least + (most - least) * self._pin.value // 65535
        except (RuntimeError, ValueError, OSError):
            return 0
        return millivolts if _BELIEVABLE[0] <= millivolts <= _BELIEVABLE[1] else 0

    def bars(self) -> int:
        """Return 1 to BARS, or 0 if it cannot be told. On a PC's power, there may be no battery at all."""
        millivolts, (flat, full) = self.millivolts(), self._scale[2:]
        if not millivolts or self._runtime.usb_connected:
            return 0
        return max(LOW, min(BARS, 1 + BARS * (millivolts - flat) // (full - flat)))
