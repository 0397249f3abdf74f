"""code.py for a home-built board with a button for each house, each wired from its pin to ground."""

import board
import keypad

from oware_handheld import main
from oware_handheld.buttons import BOTTOM_ROW, TOP_ROW, Buttons
from oware_handheld.hardware import home_built

display = board.DISPLAY  # or any displayio display that you make here
pins = [getattr(board, "GP%d" % number) for number in range(12)]  # each row from left to right
keys = keypad.Keys(pins, value_when_pressed=False, pull=True)
main(home_built(display, Buttons(keys, BOTTOM_ROW + TOP_ROW)))
