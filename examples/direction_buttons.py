"""code.py for a home-built handheld with direction buttons, each wired from its pin to ground."""

import board
import keypad

from oware_handheld import main
from oware_handheld.buttons import Buttons
from oware_handheld.hardware import home_built
from oware_handheld.speaker import speaker

display = board.DISPLAY  # or any displayio display that you make here
pins = (board.GP0, board.GP1, board.GP2, board.GP3, board.GP4, board.GP5)
keys = keypad.Keys(pins, value_when_pressed=False, pull=True)
handheld = home_built(display, Buttons(keys, ("up", "down", "left", "right", "a", "b")))
handheld.tone = speaker(board.GP20)  # if it has a buzzer
main(handheld)
