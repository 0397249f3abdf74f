"""A board from power-on: the loop, and the rescue page if the game cannot go on."""

import gc
import sys
import time
import traceback

from oware_handheld.kernel.loader import is_ours, met_first, unload
from oware_handheld.save.storage import PAUSE

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld


# Unless these are listed as loaded, the firmware takes 2 ms at each import of one to look for it on the drive.
_BUILT_IN = ("array", "binascii", "collections", "struct")


def run(handheld: "Handheld | None") -> None:
    # This class is here for its namespace. While its body runs, a board's collector starts from there, and so every
    # collection meets these modules first. It comes before any import that is to be undone, which it might keep alive.
    class Game:
        modules = met_first
        ending = _play(handheld)

    for name in list(sys.modules):  # to make room for the rescue page
        if is_ours(name):
            unload(name)
    gc.collect()
    from oware_handheld.devices.rescue import give_up

    give_up(*Game.ending)


def _play(handheld: "Handheld | None") -> "tuple[Handheld | None, Exception]":
    """Play until the game cannot go on. Return the handheld, if one was found, and the error."""
    for name in _BUILT_IN:
        sys.modules[name] = __import__(name)
    app = None
    try:
        from oware_handheld.hardware import find

        handheld = handheld or find()
        handheld.display.auto_refresh = False  # or the firmware would go on drawing its console
        del find  # or it would keep its module in the heap

        from oware_handheld.kernel.boot import start

        app = start(handheld)
        del start
        while True:
            rest_ms = app.step()
            if app.has_garbage:
                app.has_garbage = False
                try:
                    app.loader.tidy()
                except MemoryError:
                    pass  # the next step will meet it too, and can recover
            time.sleep(rest_ms / 1000)
    except KeyboardInterrupt:  # from the console, as `oware backup` sends
        if app:
            app.loader.make_room()
            if app.match:  # all else that matters was saved as it happened
                app.save(PAUSE)
        raise
    except Exception as error:
        traceback.print_exception(error)
        return handheld, error
