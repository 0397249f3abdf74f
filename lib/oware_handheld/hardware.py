"""Finding a known board's hardware, or taking a home-built one's. No other module asks which machine it is on."""

import os
import random

import board
import keypad
import microcontroller
import supervisor
from micropython import const

from oware_handheld.buttons import Buttons
from oware_handheld.devices.boards import BOARDS, describe
from oware_handheld.devices.drive import Drive
from oware_handheld.devices.handheld import Handheld
from oware_handheld.speaker import speaker

if False:  # for the type checker alone
    from busdisplay import BusDisplay

    from oware_handheld.devices.boards import Board

_MOST_EVENTS = const(16)  # eight taps, which is more than anyone makes in the game's longest step
_SCAN_SECONDS = 0.006  # longer than a switch bounces; keypad's own 20 ms would use two fifths of a press's budget


def home_built(display: "BusDisplay", buttons: Buttons, mono: bool = False, dims: bool = False) -> Handheld:
    """Python cannot ask a display whether it `dims`, so its owner must say."""
    handheld = Handheld(display, buttons, supervisor.ticks_ms, random.getrandbits(29))
    handheld.mono, handheld.dims, handheld.unloads = mono, dims, True
    handheld.nvm = getattr(microcontroller, "nvm", None)
    handheld.nvm_appends = os.uname().sysname.startswith("rp2")
    handheld.machine = (board.board_id.encode(), b"CircuitPython " + os.uname().release.encode())
    handheld.drive = Drive(handheld.nvm_appends or board.board_id in BOARDS)
    if board.board_id in BOARDS and display is board.DISPLAY:
        describe(handheld, BOARDS[board.board_id])
    supervisor.runtime.autoreload = False  # or a PC touching the drive would restart a game
    return handheld


def find() -> Handheld:
    known = BOARDS.get(board.board_id)
    if not known:
        from oware_handheld.devices.rescue import halt

        print("Board:", board.board_id)
        halt("rescue.unknown_board")
    handheld = home_built(board.DISPLAY, _buttons(known))
    try:
        pin, enable_pin, on_dac = known.speaker
        handheld.tone = speaker(getattr(board, pin), getattr(board, enable_pin, None), on_dac)
        handheld.has_volume = True
    except (ImportError, ValueError, RuntimeError) as error:
        print("Oware has no sound:", error)
    for add in (_add_battery, _add_lights):
        try:
            add(handheld, known)
        except (ImportError, AttributeError, ValueError, RuntimeError) as error:
            print("Oware goes without its battery's level or its lights:", error)
    return handheld


def _add_battery(handheld: Handheld, known: "Board") -> None:
    if known.battery:
        from analogio import AnalogIn

        from oware_handheld.devices.battery import Battery

        handheld.battery = Battery(AnalogIn(getattr(board, known.battery[0])), supervisor.runtime, known.battery[1:])


def _add_lights(handheld: Handheld, known: "Board") -> None:
    if known.lights:
        from digitalio import DigitalInOut
        from neopixel_write import neopixel_write

        from oware_handheld.devices.lights import Lights

        pin = DigitalInOut(board.NEOPIXEL)
        pin.switch_to_output(value=False)
        handheld.lights = Lights(neopixel_write, pin, known.lights)


def _buttons(known: "Board") -> Buttons:
    if known.pins:
        pins = [getattr(board, pin) for pin in known.pins.split()]
        keys = keypad.Keys(pins, value_when_pressed=False, pull=True, interval=_SCAN_SECONDS, max_events=_MOST_EVENTS)
    else:
        keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
            key_count=len(known.roles), value_when_pressed=True, interval=_SCAN_SECONDS, max_events=_MOST_EVENTS,
        )  # fmt: skip
    stick = knob = None
    if known.extra == "stick":
        from analogio import AnalogIn

        stick = (AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y))
    elif known.extra == "knob":
        from rotaryio import IncrementalEncoder

        knob = IncrementalEncoder(board.ROTB, board.ROTA)  # swapped, as Adafruit's library negates it
    return Buttons(keys, known.roles, known.names, stick, knob)
