"""For a home-built board's code.py: its buttons."""

from oware_handheld.devices.buttons import BOTTOM_ROW, TOP_ROW, Buttons

__all__ = ("BOTTOM_ROW", "TOP_ROW", "Buttons")
