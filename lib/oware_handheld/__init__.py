"""A handheld Oware game for CircuitPython."""

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld

VERSION = "0.8.0"
ASSETS = __file__.rsplit("__init__", 1)[0] + "assets"  # the folder that the installer fills. A board has no os.path


def main(handheld: "Handheld | None" = None) -> None:
    """Play for ever, on a known board or on the handheld given."""
    from oware_handheld.kernel.main_loop import run

    run(handheld)
