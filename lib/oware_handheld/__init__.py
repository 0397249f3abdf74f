"""A handheld Oware game for CircuitPython."""

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld


def main(handheld: "Handheld | None" = None) -> None:
    """Play for ever, on a known board or on the handheld given."""
    from oware_handheld.kernel.power import run

    run(handheld)
