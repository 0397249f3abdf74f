"""A handheld Oware game for CircuitPython."""

import gc
import time

from oware_handheld.loading import forget, forget_making

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.app import App
    from oware_handheld.handheld import Handheld


def main(handheld: "Handheld | None" = None) -> None:
    """Play for ever, on a known board or on the handheld given."""
    app = _start(handheld)
    forget_making(app, app.engine, app.buttons, app.storage, app.chance, app.view, app.view.board, app.view.layout)
    _tidy("oware_handheld.restore")
    __import__("oware_handheld.screens.table")  # now, so that the first game starts at once
    while True:
        rest_ms = app.step()
        if app.littered:
            # Left until the heap was full, litter would scatter what lasts and leave no room in one piece.
            app.littered = False
            gc.collect()
        if rest_ms:
            time.sleep(rest_ms / 1000)


def _tidy(*done_with: str) -> None:
    forget(*done_with)
    gc.collect()


def _start(handheld: "Handheld | None") -> "App":
    """Make each part in turn, and forget the code that only its making needed."""
    from oware_core.engine import Engine

    _tidy()
    engine = Engine()  # first, while the heap is still in one piece
    _tidy("oware_core.datafile", "oware_core.evaluation", "oware_core.tables")

    from oware_handheld.hardware import find

    handheld = handheld or find()
    del find
    _tidy("oware_handheld.hardware", "oware_handheld.boards")

    from oware_handheld.display.view import View

    _tidy()
    view = View(handheld.display, handheld.mono)
    forget("adafruit_display_text.label", "adafruit_display_text")
    _tidy("oware_handheld.display.carving", "oware_handheld.display.colours")

    from oware_handheld.app import App

    _tidy()
    return App(handheld, engine, view)
