"""The measurements of the large layout's letters and pictures, and its colours."""

import json

from oware_handheld.display.art import Art
from oware_handheld.display.style import CONFETTI, COUNT, DIM, HEADING, PORTRAITS, SCORE

_EM = 1000  # the unit of the fonts' widths


def font_of(face: int) -> tuple[str, int]:
    """Return a face's weight and size."""
    if face < HEADING:
        return "medium", 16 if face == DIM else 18
    return "bold", 22 if face == HEADING else 30 if SCORE <= face < COUNT else 20


class LargeArt(Art):
    def __init__(self, folder: str) -> None:
        with open(folder + "/art.json", "rb") as file:
            facts = json.loads(file.read().decode())  # which `oware_tools.assets.large` writes
        self.fills: list[str] = facts["fills"]  # by the colours' numbers
        self.inks: list[str] = facts["inks"]  # by face
        self._letters: list[str] = facts["letters"]  # by code
        self._widths: dict[str, list[int]] = facts["widths"]
        self.above = bytes([font_of(face)[1] * 4 // 5 for face in range(len(self.inks))])

    def width(self, text: bytes, face: int) -> int:
        weight, size = font_of(face)
        widths = self._widths[weight]
        return round(sum([widths[code] for code in text]) * size / _EM)

    def picture(self, number: int) -> tuple[int, int, int]:
        layout = self.layout
        if number >= PORTRAITS:
            return 0, 60, 60
        if number == CONFETTI:
            return 0, 2 * layout.banner // 3, layout.banner
        return 0, layout.width, max(100, min(280, layout.body_end - 7 * layout.row_pitch - 2 * layout.stroke))

    def spelled(self, text: bytes) -> str:
        return "".join([self._letters[code] for code in text])

    def coded(self, text: str) -> bytes:
        """Return text that is not from the catalogue, ready to draw."""
        return bytes([self._letters.index(letter) if letter in self._letters else ord("?") for letter in text])
