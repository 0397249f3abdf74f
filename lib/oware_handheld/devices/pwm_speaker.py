"""A speaker on a pin that has PWM."""

from micropython import const
from pwmio import PWMOut

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin

_DUTIES = const((0x800, 0x2000, 0x6000))  # by volume: a shorter pulse is quieter


def speaker(pin: "Pin") -> "Callable[[int], None]":
    output = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)

    def tone(hertz: int, volume: int = 1) -> None:
        if hertz:
            output.frequency = hertz
        output.duty_cycle = _DUTIES[volume] if hertz else 0

    return tone
