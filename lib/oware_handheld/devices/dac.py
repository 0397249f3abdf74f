"""A speaker on a DAC, which cannot do PWM."""

from audiocore import RawSample
from audioio import AudioOut

if False:  # for the type checker alone
    from collections.abc import Callable

    from digitalio import DigitalInOut
    from microcontroller import Pin


def speaker(pin: "Pin", amplifier: "DigitalInOut | None") -> "Callable[[int], None]":
    output = AudioOut(pin)
    wave = RawSample(bytearray(b"\x80\xa2\xb0\xa2\x80\x5e\x50\x5e" * 8))  # eight periods of a soft sine

    def tone(hertz: int) -> None:
        if amplifier:
            amplifier.value = hertz > 0
        output.stop()
        if hertz:
            wave.sample_rate = 8 * hertz
            output.play(wave, loop=True)

    return tone
