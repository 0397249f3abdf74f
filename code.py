"""Oware: CircuitPython runs this file at power-on."""

# At the program's first branch the firmware would stop to draw its console, for 0.4 s. So this comes before any.
try:
    import supervisor  # noqa: F401, I001  (on a PC it is missing, and the rest is skipped)
    import board

    board.DISPLAY.auto_refresh = False
except (ImportError, AttributeError):
    pass

if __name__ == "__main__":
    import oware_handheld

    oware_handheld.main()
