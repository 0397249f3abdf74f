"""Making each part of the game in turn, and forgetting the code that only its making needed."""

import gc

from oware_handheld.kernel.memory import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.kernel.app import App


def _tidy(*done_with: str) -> None:
    forget(*done_with)
    gc.collect()


def start(handheld: "Handheld | None") -> "App":
    from oware_core.engine import Engine

    _tidy()
    engine = Engine()  # first, while the heap is still in one piece
    _tidy("oware_core.datafile", "oware_core.evaluation", "oware_core.tables")

    from oware_handheld.devices.hardware import find

    handheld = handheld or find()
    del find
    _tidy("oware_handheld.devices.hardware", "oware_handheld.devices.boards", "oware_handheld.devices.speaker")

    from oware_handheld.display.view import View

    _tidy()
    view = View(handheld.display, handheld.mono)
    forget("adafruit_display_text.label", "adafruit_display_text")
    _tidy("oware_handheld.display.carving", "oware_handheld.display.colours")

    from oware_handheld.kernel.app import App

    _tidy()
    app = App(handheld, engine, view)
    forget("oware_handheld.save.restore")
    return app
