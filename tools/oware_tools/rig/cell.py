"""A battery, as each board's analogue input reads it. The circuits are from the makers' own code.

Adafruit's Arcada library doubles the reading of A6 on a PyBadge and a PyGamer. Pimoroni's PicoSystem library triples
its own. Pajenicko's PicoPad library triples it and adds 311 mV for a diode, and TinyCircuits' engine doubles it.
"""

HEALTHY = 3920  # millivolts. It reads as 3.9 V however a converter rounds it
# The pin, what the voltage is divided by, and the millivolts that are lost before that.
CIRCUITS = {
    "pybadge": ("A6", 2, 0),
    "pygamer": ("A6", 2, 0),
    "pimoroni_picosystem": ("BAT_SENSE", 3, 0),
    "pajenicko_picopad": ("BAT_SENSE", 3, 311),
    "tinycircuits_thumby_color": ("VOLTAGE_MONITOR", 2, 0),
}


class Cell:
    def __init__(self, board_id: str) -> None:
        self.pin, self._divider, self._lost = CIRCUITS.get(board_id, ("", 1, 0))
        self.millivolts = HEALTHY  # below 0, reading it fails

    @property
    def value(self) -> int:
        if self.millivolts < 0:
            raise RuntimeError("the converter does not answer")
        return max(0, min(65535, (self.millivolts - self._lost) * 65535 // (3300 * self._divider)))
