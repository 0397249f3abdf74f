"""A speaker on any pin of an RP2, driven by one of the chip's small state machines."""

from array import array

from micropython import const
from rp2pio import StateMachine

if False:  # for the type checker alone
    from collections.abc import Callable

    from digitalio import DigitalInOut
    from microcontroller import Pin

# Each instruction sets the pin by its lowest bit, and takes one cycle more than the number in its bits 8-12.
_LOW = const(0xE000)
_PULSE = (0xE701, 0xFF00, 0xF700)  # high for 8 cycles, and low for 32 and 24: as loud as the PWM speaker
_CYCLES = const(64)


def speaker(pin: "Pin", amplifier: "DigitalInOut | None") -> "Callable[[int], None]":
    machine = StateMachine(array("H", _PULSE), frequency=_CYCLES * 440, first_set_pin=pin)

    def tone(hertz: int) -> None:
        if amplifier:
            amplifier.value = hertz > 0
        if hertz:
            machine.frequency = _CYCLES * hertz
            machine.restart()
        else:
            machine.stop()
            machine.run(array("H", [_LOW]))

    tone(0)
    return tone
