"""For a home-built board's code.py: its buzzer."""

from oware_handheld.devices.speaker import speaker

__all__ = ("speaker",)
