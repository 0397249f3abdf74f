"""Finding the hardware. No other module asks which machine it is on."""

import os
import random
import time

import board
import keypad
import microcontroller
import supervisor

from oware_handheld.buttons import Buttons
from oware_handheld.handheld import Handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from oware_handheld.boards import Board

UNKNOWN_BOARD = """Oware doesn't know
this board's buttons.
Name them in code.py:
see docs/boards.md"""


def home_built(display: "BusDisplay", buttons: Buttons, mono: bool = False) -> Handheld:
    handheld = Handheld(display, buttons, supervisor.ticks_ms, random.getrandbits(29))
    handheld.mono = mono
    handheld.nvm = getattr(microcontroller, "nvm", None)
    handheld.nvm_appends = os.uname().sysname.startswith("rp2")
    supervisor.runtime.autoreload = False  # or a PC touching the drive would restart a game
    return handheld


def find() -> Handheld:
    from oware_handheld.boards import BOARDS

    known = BOARDS.get(board.board_id)
    if not known:
        halt(UNKNOWN_BOARD)
    assert known
    handheld = home_built(board.DISPLAY, _buttons(known), known.mono)
    try:
        handheld.tone = _speaker(*known.speaker)
    except (ImportError, ValueError, RuntimeError) as error:
        print("Oware has no sound:", error)
    return handheld


def halt(message: str) -> None:
    """Leave a message up. A board shows its console on its screen, until the program ends."""
    print("Board:", board.board_id)
    print(message)
    while True:
        time.sleep(1)


def _buttons(known: "Board") -> Buttons:
    if known.pins:
        keys = keypad.Keys([getattr(board, pin) for pin in known.pins.split()], value_when_pressed=False, pull=True)
    else:
        keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
            key_count=len(known.roles), value_when_pressed=True,
        )  # fmt: skip
    stick = knob = None
    if known.extra == "stick":
        from analogio import AnalogIn

        stick = (AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y))
    elif known.extra == "knob":
        from rotaryio import IncrementalEncoder

        knob = IncrementalEncoder(board.ROTB, board.ROTA)  # swapped, as Adafruit's library negates it
    return Buttons(keys, known.roles, known.names, stick, knob)


def _speaker(pin: str, enable_pin: str, on_dac: bool) -> "Callable[[int], None]":
    amplifier = None
    if enable_pin:
        from digitalio import DigitalInOut

        amplifier = DigitalInOut(getattr(board, enable_pin))
        amplifier.switch_to_output(value=False)
    sound = (_dac_tone if on_dac else pwm_tone)(getattr(board, pin))

    def tone(hertz: int) -> None:
        if amplifier:
            amplifier.value = hertz > 0  # off between tones, or it hisses
        sound(hertz)

    return tone


def pwm_tone(pin: "microcontroller.Pin") -> "Callable[[int], None]":
    from pwmio import PWMOut

    output = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)

    def tone(hertz: int) -> None:
        if hertz:
            output.frequency = hertz
        output.duty_cycle = 0x2000 if hertz else 0

    return tone


def _dac_tone(pin: "microcontroller.Pin") -> "Callable[[int], None]":
    from audiocore import RawSample
    from audioio import AudioOut

    output = AudioOut(pin)
    wave = RawSample(bytearray(b"\x80\xa2\xb0\xa2\x80\x5e\x50\x5e" * 8))  # eight periods of a soft sine

    def tone(hertz: int) -> None:
        output.stop()
        if hertz:
            wave.sample_rate = 8 * hertz
            output.play(wave, loop=True)

    return tone
