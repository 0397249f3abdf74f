"""A speaker behind an amplifier. That stays awake between notes, since it may swallow a short one as it wakes."""

from digitalio import DigitalInOut

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin


class Amplified:
    def __init__(self, tone: "Callable[..., None]", enable_pin: "Pin") -> None:
        self._tone, self._enable = tone, DigitalInOut(enable_pin)
        self._enable.switch_to_output(value=False)

    def __call__(self, hertz: int, volume: int = 1) -> None:
        if hertz:
            self._enable.value = True
        self._tone(hertz, volume)

    def wake(self, awake: bool) -> None:
        self._enable.value = awake
