"""A handheld Oware game for CircuitPython."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.handheld import Handheld


def main(handheld: "Handheld | None" = None) -> None:
    """Play for ever, on a known board or on the handheld given."""
    import time

    from oware_core.engine import Engine

    engine = Engine()  # first, while the heap is still in one piece

    from oware_handheld import hardware

    try:
        import terminalio  # noqa: F401
    except ImportError:
        hardware.halt("Oware needs the font\nof an English build\nof CircuitPython.")

    from oware_handheld.app import App

    app = App(handheld or hardware.find(), engine)
    while True:
        rest_ms = app.step()
        if rest_ms:
            time.sleep(rest_ms / 1000)
