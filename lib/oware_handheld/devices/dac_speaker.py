"""A speaker on a DAC, which cannot do PWM."""

from audiocore import RawSample
from audioio import AudioOut
from micropython import const

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin

_SINE = const((0, 7, 10, 7, 0, -7, -10, -7))  # in tenths
_HEIGHTS = const((5, 16, 48))  # by volume, of 128


def speaker(pin: "Pin") -> "Callable[[int], None]":
    output: AudioOut | None = None  # the firmware takes 65 ms to make one, so that waits until the title is up
    waves = [RawSample(bytearray([128 + height * part // 10 for part in _SINE] * 8)) for height in _HEIGHTS]

    def tone(hertz: int, volume: int = 1) -> None:
        nonlocal output
        output = output or AudioOut(pin)
        output.stop()
        if hertz:
            waves[volume].sample_rate = 8 * hertz
            output.play(waves[volume], loop=True)

    return tone
