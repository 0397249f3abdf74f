"""A display bus that keeps the pixels sent to it, by the game or by Blinka's displayio."""

import struct
from array import array

import displayio
from busdisplay import BusDisplay
from fourwire import FourWire
from PIL import Image

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C  # the commands of an ST77xx controller


class Panel(FourWire):
    def __init__(self, size: tuple[int, int]) -> None:  # no pins, so none of FourWire's set-up
        self.image = Image.new("RGB", size)
        self.pixels_sent = 0
        self._command = 0
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}
        displayio.release_displays()
        self.display = BusDisplay(self, b"", width=size[0], height=size[1], auto_refresh=False)

    def _send(self, is_data: int, chip_select: int, data: bytes) -> None:
        if not is_data:
            self._command = data[0]
        elif self._command == _PIXELS:
            (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
            size = (right + 1 - left, bottom + 1 - top)
            pixels = array("H", bytes(data))
            pixels.byteswap()  # the bus has the high byte first
            self.image.paste(Image.frombytes("RGB", size, pixels.tobytes(), "raw", "BGR;16"), (left, top))
            self.pixels_sent += size[0] * size[1]
        else:
            self._window[self._command] = struct.unpack(">HH", data)

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass
