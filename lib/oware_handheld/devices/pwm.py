"""A speaker on a pin that has PWM."""

from pwmio import PWMOut

if False:  # for the type checker alone
    from collections.abc import Callable

    from digitalio import DigitalInOut
    from microcontroller import Pin


def speaker(pin: "Pin", amplifier: "DigitalInOut | None") -> "Callable[[int], None]":
    output = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)

    def tone(hertz: int) -> None:
        if amplifier:
            amplifier.value = hertz > 0
        if hertz:
            output.frequency = hertz
        output.duty_cycle = 0x2000 if hertz else 0

    return tone
