"""A board from power-on: the loop, and the last words if the game cannot go on."""

import sys
import time
import traceback

from oware_handheld.kernel.loader import tidy

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld


def run(handheld: "Handheld | None") -> None:
    try:
        from oware_handheld.hardware import find, shorten_paths

        handheld = handheld or find()
        shorten_paths()
        del find, shorten_paths  # or their module could not be forgotten
        _play(handheld)
    except Exception as error:
        traceback.print_exception(error)
        damaged = isinstance(error, ImportError)
    tidy(*[name for name in sys.modules if name.startswith("oware_") and "." in name])
    from oware_handheld.devices.rescue import give_up

    give_up(handheld, damaged)


def _play(handheld: "Handheld") -> None:
    handheld.display.auto_refresh = False  # or the firmware would go on drawing its console

    from oware_handheld.kernel.boot import start

    app = start(handheld)
    del start
    while True:
        rest_ms = app.step()
        if app.littered:
            app.littered = False
            try:
                tidy()
            except MemoryError:
                pass  # the next step will meet it too, and can recover
        time.sleep(rest_ms / 1000)
