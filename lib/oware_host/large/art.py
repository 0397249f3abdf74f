"""The measurements of the large layout's letters and pictures, and its colours. Its text is UTF-8."""

import json

from oware_handheld.display.art import Art
from oware_handheld.display.style import CONFETTI, COUNT, DIM, HEADING, PORTRAITS, SCORE
from oware_host.alphabets import is_accent

if False:  # for the type checker alone
    from collections.abc import Callable

_EM = 1000  # the unit of the fonts' widths
_BORROWED = 1050  # a guess at the width of any other font's letter, which is seldom too little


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
        self._signs: dict[str, str] = facts["signs"]  # by the codes that `style` has for them
        self._places = {code: place for place, code in enumerate(facts["codes"])}  # ASCII's are its codes
        self._widths: dict[str, list[int]] = facts["widths"]  # by weight, and then by place
        self.above = bytes([font_of(face)[1] * 4 // 5 for face in range(len(self.inks))])
        # A browser takes the letters that our font lacks from the system's fonts. A window spells them with this.
        self.romanise: Callable[[str], str] | None = None

    def width(self, text: bytes, face: int) -> int:
        weight, size = font_of(face)
        return round(self.measure(text.decode(), size, weight))

    def measure(self, words: str, size: float, weight: str = "medium") -> float:
        widths, text = self._widths[weight], words.encode()
        if len(text) == len(words):
            return sum([widths[code] for code in text]) * size / _EM
        places = [self._places.get(ord(letter), -1) for letter in self.drawable(words) if not is_accent(letter)]
        return sum([widths[place] if place >= 0 else _BORROWED for place in places]) * size / _EM

    def picture(self, number: int) -> tuple[int, int, int]:
        layout = self.layout
        if number >= PORTRAITS:
            return 0, 60, 60
        if number == CONFETTI:
            return 0, 2 * layout.banner // 3, layout.banner
        return 0, layout.width, max(100, min(280, layout.body_end - 7 * layout.row_pitch - 2 * layout.stroke))

    def spelled(self, text: bytes) -> str:
        words = text.decode()
        for code in self._signs if text and min(text) < 32 else ():
            words = words.replace(code, self._signs[code])
        return words

    def drawable(self, words: str) -> str:
        if not self.romanise or len(words.encode()) == len(words):
            return words
        return "".join([letter if ord(letter) in self._places else self.romanise(letter) for letter in words])
