"""Choosing, among the pictures that were installed, those that suit a display best."""

import os
from array import array

from micropython import const

from oware_handheld.display.asset_files import open_art, open_shelf
from oware_handheld.display.shelf import Damaged

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.devices.panel import Panel
    from oware_handheld.display.art import Art

# A file of pictures is named KIND-WIDTHxHEIGHT.bin.
FULL = const("full")  # colour, sent straight down the display's bus
FEW = const("few")  # sixteen colours
MONO = const("mono")  # two


def _best(handheld: "Handheld", names: list[str]) -> str:
    """Prefer more colours, and then to fill more of the screen."""
    width, height = handheld.display.width, handheld.display.height
    if width < 120 or height < 64:
        raise ValueError("Oware needs a screen of 120x64 or more, not %dx%d" % (width, height))
    own = "%s-%dx%d.bin" % (FULL, width, height)
    if handheld.has_bus and own in names:
        return own
    for kind in (MONO,) if handheld.mono else (FEW, MONO):
        fitting = []
        for name in names:
            if name.startswith(kind + "-") and name.endswith(".bin"):
                across, down = [int(side) for side in name[len(kind) + 1 : -4].split("x")]
                scale = min(width // across, height // down)
                if scale:
                    fitting.append((scale * across * scale * down, name))
        if fitting:
            return max(fitting)[1]
    raise Damaged(own)


def open_panel(handheld: "Handheld") -> "tuple[Panel, Art]":
    try:
        names = os.listdir(handheld.assets)
    except OSError:
        names = []
    shelf = open_shelf(handheld.assets + "/" + _best(handheld, names), whole=True)
    art, palette, seeds = open_art(shelf, handheld.assets), array("I", shelf.read("palette")), shelf.read("seeds")
    if palette:  # what each one-byte pixel stands for
        from oware_handheld.devices.canvas_panel import CanvasPanel

        return CanvasPanel(handheld.display, art, seeds, palette), art
    from oware_handheld.devices.bus_panel import BusPanel

    return BusPanel(handheld.display, art, array("H", seeds)), art
