"""The pages for when the game cannot run. They need no assets, and use the firmware's own font."""

import time

import board

from oware_handheld import ASSETS

if False:  # for the type checker alone
    from typing import NoReturn

    from busdisplay import BusDisplay

    from oware_handheld.devices.handheld import Handheld

# The catalogue may be the very thing that is missing, so these are copies from the English one; a test compares them.
# Each is at most five lines of 19 letters.
WORDS = {
    "rescue.unknown_board": "Oware doesn't know\nthis board's keys.\nName them in\ncode.py: see\ndocs/boards.md",
    "rescue.damaged": "Oware's files are\ndamaged. Run\n'oware install'\nagain. Your save\nis kept.",
    "rescue.fatal": "Oware had to stop.\nSwitch off and on.\nIts error code is\n{code}",
}


def give_up(handheld: "Handheld | None", error: Exception) -> "NoReturn":
    if handheld and handheld.tone:
        handheld.tone(0)
    if handheld and handheld.lights:
        handheld.lights.show(None)
    try:
        from oware_handheld.kernel.faults import code_of, report

        code = code_of(report(error)).decode()
    except (ImportError, MemoryError, ValueError):  # that module may be the damaged one
        code = ""
    try:
        halt("rescue.damaged" if isinstance(error, ImportError) else "rescue.fatal", handheld, code)
    except KeyboardInterrupt:  # from `oware backup`. The firmware keeps the traceback that a program ends with
        pass
    raise error


def halt(message: str, handheld: "Handheld | None" = None, code: str = "") -> "NoReturn":
    """Leave a message up, and print it too. The program must not end, or the firmware would take the screen."""
    text = _translated(message).replace("{code}", code)
    print(text)
    display = handheld.display if handheld else getattr(board, "DISPLAY", None)
    if display:
        try:
            _show(display, text)
        except (ImportError, MemoryError, ValueError):  # some builds have no font, and the library may be damaged
            display.auto_refresh = True  # which shows the console, if nothing has taken its place
    while True:
        if handheld:
            handheld.drive.notice_pc()
        time.sleep(1)


def _translated(message: str) -> str:
    """The installer puts each page in language.txt, in the starting language, on a line that starts with its id."""
    try:
        with open(ASSETS + "/language.txt", "rb") as file:
            for line in file:
                if line.startswith(message.encode() + b" "):
                    return line[len(message) :].strip().decode().replace("|", "\n")
    except (OSError, ValueError, MemoryError):
        pass
    return WORDS[message]


def _show(display: "BusDisplay", text: str) -> None:
    from adafruit_display_text.label import Label
    from terminalio import FONT

    label = Label(FONT, text=text, line_spacing=1, scale=max(1, min(display.width // 120, display.height // 64)))
    label.anchor_point = (0.5, 0.5)
    label.anchored_position = (display.width // 2, display.height // 2)
    display.root_group = label
    display.refresh()
