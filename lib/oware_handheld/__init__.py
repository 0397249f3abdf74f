"""A handheld Oware game for CircuitPython."""

import gc
import time

from oware_handheld.kernel.memory import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.devices.handheld import Handheld


def main(handheld: "Handheld | None" = None) -> None:
    """Play for ever, on a known board or on the handheld given."""
    from oware_handheld.kernel.boot import start

    app = start(handheld)
    del start
    forget("oware_handheld.kernel.boot")
    gc.collect()
    __import__("oware_handheld.screens.table")  # now, so that the first game starts at once
    while True:
        rest_ms = app.step()
        if app.littered:
            # Left until the heap was full, litter would scatter what lasts and leave no room in one piece.
            app.littered = False
            gc.collect()
        if rest_ms:
            time.sleep(rest_ms / 1000)
