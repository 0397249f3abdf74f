"""The handhelds that Oware knows, by `board.board_id`: for the game, the installer and the simulator alike."""

from collections import namedtuple

from micropython import const

from oware_handheld.devices.roles import BOTTOM_ROW, DIRECTIONS, DOWN, LEFT, RIGHT, SELECT, START, TOP_ROW, UP, A, B

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld

# chip        which decides how its nvm is written
# drive_kb    the room on its empty drive
# size, mono  the screen; a colour one must suit `BusPanel`
# pins        each button's pin by its name in `board`, active low; none if the buttons are behind a shift register
# roles       what each button does, in the same order
# names       how the case marks a role, where that is not by its name
# extra       "stick", "knob" or nothing
# speaker     its pin, its amplifier's enable pin, and whether it is on a DAC (which cannot do PWM)
# lights      how many NeoPixels it has: five in a row, or one under each of twelve keys
# battery     its pin, and in millivolts: what a reading of 0 and a full one stand for, and a flat and a full battery.
#             docs/boards.md says where the figures are from
Board = namedtuple("Board", "chip drive_kb size mono pins roles names extra speaker lights battery")

_BADGE = const((("SPEAKER", "SPEAKER_ENABLE", True), 5, ("A6", 0, 6600, 3300, 4100)))
_PWM_SPEAKER = const(("SPEAKER", "SPEAKER_ENABLE", False))
_PICO = (
    "SW_UP SW_DOWN SW_LEFT SW_RIGHT SW_A SW_B SW_X SW_Y",
    DIRECTIONS + (A, B, START, SELECT),
    {START: "X", SELECT: "Y"},
    "",
    ("AUDIO", "", False),
    0,
)

BOARDS = {
    "pybadge": Board(
        "samd51", 2016, (160, 128), False, "", (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT), {}, "", *_BADGE
    ),
    "pygamer": Board("samd51", 8000, (160, 128), False, "", (B, A, START, SELECT), {}, "stick", *_BADGE),
    "pimoroni_picosystem": Board("rp2040", 15000, (240, 240), False, *_PICO + (("BAT_SENSE", 0, 9900, 3300, 4100),)),
    "pajenicko_picopad": Board("rp2040", 487, (320, 240), False, *_PICO + (("BAT_SENSE", 311, 10211, 3100, 4200),)),
    "tinycircuits_thumby_color": Board(
        "rp2350",
        15000,
        (128, 128),
        False,
        "BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_A BUTTON_B BUTTON_MENU BUTTON_BUMPER_RIGHT",
        DIRECTIONS + (A, B, START, SELECT),
        {START: "MENU", SELECT: "R"},
        "",
        _PWM_SPEAKER,
        0,
        ("VOLTAGE_MONITOR", 0, 6600, 2900, 3700),
    ),
    "adafruit_macropad_rp2040": Board(
        "rp2040",
        7000,
        (128, 64),
        True,
        "KEY1 KEY2 KEY3 KEY4 KEY5 KEY6 KEY7 KEY8 KEY9 KEY10 KEY11 KEY12 BUTTON",
        TOP_ROW + BOTTOM_ROW + (A,),
        {},
        "knob",
        _PWM_SPEAKER,
        12,
        None,
    ),
}


def describe(handheld: "Handheld", board: Board) -> None:
    """Tell a handheld what is known of the board whose own display it has."""
    handheld.mono, handheld.has_bus, handheld.dims = board.mono, not board.mono, True
    handheld.nvm_appends = board.chip.startswith("rp2")
