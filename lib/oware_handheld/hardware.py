"""For a home-built board's code.py: the machine to hand to `main`."""

from oware_handheld.devices.hardware import home_built

__all__ = ("home_built",)
