"""Finding the hardware. No other module asks which machine it is on."""

import os
import random
import time

import board
import keypad
import microcontroller
import supervisor

from oware_handheld.devices.buttons import Buttons
from oware_handheld.devices.handheld import Handheld
from oware_handheld.devices.speaker import speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from busdisplay import BusDisplay

    from oware_handheld.devices.boards import Board

UNKNOWN_BOARD = """Oware doesn't know
this board's buttons.
Name them in code.py:
see docs/boards.md"""
NO_FONT = "Oware needs the font of an English build of CircuitPython."


def home_built(display: "BusDisplay", buttons: Buttons, mono: bool = False) -> Handheld:
    try:
        __import__("terminalio")
    except ImportError:
        _halt(NO_FONT)
    handheld = Handheld(display, buttons, supervisor.ticks_ms, random.getrandbits(29))
    handheld.mono = mono
    handheld.nvm = getattr(microcontroller, "nvm", None)
    handheld.nvm_appends = os.uname().sysname.startswith("rp2")
    supervisor.runtime.autoreload = False  # or a PC touching the drive would restart a game
    return handheld


def find() -> Handheld:
    from oware_handheld.devices.boards import BOARDS

    known = BOARDS.get(board.board_id)
    if not known:
        _halt(UNKNOWN_BOARD)
    handheld = home_built(board.DISPLAY, _buttons(known), known.mono)
    try:
        pin, enable_pin, on_dac = known.speaker
        handheld.tone = speaker(getattr(board, pin), getattr(board, enable_pin, None), on_dac)
    except (ImportError, ValueError, RuntimeError) as error:
        print("Oware has no sound:", error)
    return handheld


def _halt(message: str) -> "NoReturn":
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
