"""A speaker on any pin of an RP2, driven by one of the chip's small state machines."""

from array import array

from micropython import const
from rp2pio import StateMachine

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin

# Each instruction sets the pin by its lowest bit, and takes one cycle more than the number in its bits 8-12.
_LOW = const(0xE000)
_HIGH = const(0xE001)
_HIGH_CYCLES = (2, 8, 24)  # by volume, as for the PWM speaker
_CYCLES = const(64)


def _machine(pin: "Pin", volume: int) -> StateMachine:
    high = _HIGH_CYCLES[volume]
    pulse = (_HIGH | high - 1 << 8, _LOW | 31 << 8, _LOW | 31 - high << 8)
    return StateMachine(array("H", pulse), frequency=_CYCLES * 440, first_set_pin=pin)


def speaker(pin: "Pin") -> "Callable[[int], None]":
    machine, made_for = _machine(pin, 1), 1

    def tone(hertz: int, volume: int = 1) -> None:
        nonlocal machine, made_for
        if hertz and volume != made_for:
            machine.deinit()
            machine, made_for = _machine(pin, volume), volume
        if hertz:
            machine.frequency = _CYCLES * hertz
            machine.restart()
        else:
            machine.stop()
            machine.run(array("H", [_LOW]))

    tone(0)
    return tone
