"""A view that paints nothing itself, but keeps a scene for the host to paint.

A scene is a list of strokes, each of one of three kinds. Every frame is stated whole, so nothing is ever wiped.

    "box", x, y, width, height, colour, radius
    "picture", x, y, width, height, name
    "text", x, y, words, weight, size, colour, and the halves of its width that lie left of x
"""

from math import ceil

from oware_handheld.display.style import BAND, BAR, FROM_LEFT, GOLD, PLAIN, PORTRAITS, TITLE_PICTURE
from oware_handheld.display.view import View
from oware_host.large import scenery
from oware_host.large.art import LargeArt, font_of
from oware_host.large.board import LargeBoard
from oware_host.large.caption import LargeCaption
from oware_host.large.layout import COLUMN, TOUCH, WIDE, fit
from oware_host.large.text import clipped, wrapped

if False:  # for the type checker alone
    from typing import Any

    from oware_handheld.display.words import Text, Words

    Stroke = tuple[Any, ...]
    Box = tuple[float, float, float, float]  # x, y, width and height

_WIDEST_NAME = 134  # in a sentence, which is as wide as a handheld's eight letters can be


class LargeView(View):
    art: LargeArt
    own_board = LargeBoard
    own_caption = LargeCaption

    def __init__(self, folder: str, words: "Words", size: tuple[int, int]) -> None:
        self.panel: Any = self  # for code that paints on the panel directly
        self.art = LargeArt(folder)
        self.words = words
        self.say = words.say
        words.whole_names, words.fit = True, lambda name: self.clipped(words.say(name), _WIDEST_NAME)
        self._wholes: dict[str, str] = {}  # by what each was clipped to
        self.has_own_field = False  # the host lays its own over a `TextField`
        self.still = False  # the player has asked for less motion
        self.frames = 0  # how many have been finished
        self.strips: list[tuple[int, list[Stroke]]] = []  # each one's key and strokes, from the back
        self.shown: LargeBoard | None = None
        self.pairs: list[tuple[Text, Text]] = []  # the screen's prompts, which `buttons` draws
        self.resize(*size)

    def resize(self, width: int, height: int, aside: int = 0) -> None:
        self._pixels, self.aside = (width, height), aside
        self.layout, self.shape, self.scale = fit(width, height, aside)
        self.art.layout, self.width, self.is_wide = self.layout, self.layout.width + aside, self.shape is WIDE
        self.touch = max(28, ceil(TOUCH / max(1, self.scale)))  # the least size of something to tap
        self.clear()

    def set_aside(self, aside: int) -> bool:
        """Keep so many units at the right clear of the screen, and return whether it must be drawn again."""
        changed = aside != self.aside
        if changed:
            self.resize(*self._pixels + (aside,))
        return changed

    def strip(self, key: int, content: object, covered: bool = False) -> bool:
        self.strips = [strip for strip in self.strips if strip[0] != key] + [(key, [])]
        return True

    def add(self, *strokes: "Stroke") -> None:
        self.strips[-1][1].extend(strokes)

    def text(self, text: bytes, x: int, y: int, face: int = PLAIN, align: int = FROM_LEFT) -> int:
        if text:
            self.add(self.written(text, x, y, face, align))
        return x + self.art.width(text, face) * (2 - align) // 2

    def written(self, text: bytes, x: int, y: int, face: int, align: int) -> "Stroke":
        return ("text", x, y, self.art.drawable(self.art.spelled(text))) + font_of(face) + (self.art.inks[face], align)

    def words_at(self, words: str, x: float, y: float, size: float, face: int, align: int = FROM_LEFT) -> "Stroke":
        """Return a stroke in a face's ink, at any size."""
        return "text", x, y, self.art.drawable(words), "medium", size, self.art.inks[face], align

    def clipped(self, text: bytes, room: int) -> bytes:
        whole = text.decode()
        short = clipped(self.art, whole, font_of(PLAIN)[1], room)
        if short not in (whole, "…"):  # if two are clipped alike, it cannot be told which is meant
            self._wholes[short] = whole if self._wholes.get(short, whole) == whole else short
        return short.encode()

    def unclipped(self, words: str) -> str:
        """Put back what was cut to fit, for a screen reader."""
        for short in sorted(self._wholes, key=len, reverse=True) if "…" in words else ():
            words = words.replace(short, self._wholes[short])
        return words

    def broken(self, words: str) -> bytes:
        """Return people's own text for a page, with any word that is too long for a line broken."""
        size = font_of(PLAIN)[1]
        lines = [line.rstrip() for part in words.split("\n") for line in wrapped(self.art, part, size, COLUMN - 8)]
        return "\n".join(lines).encode()

    def fill(self, colour: int, x: int, y: int, width: int, height: int) -> None:
        self.add(("box", x, y, width, height, self.art.fills[colour], min(width, height, 3) / 2))

    def picture(self, number: int, x: int, y: int) -> None:
        _, width, height = self.art.picture(number)
        if number >= PORTRAITS:
            self.add(("picture", x, y, width, height, "portrait-%d" % (number - PORTRAITS)))
        elif number == TITLE_PICTURE:
            self.add(*scenery.title(self, height))
        elif number == BAND:
            self.add(*scenery.band(self, y))
        else:
            self.add(*scenery.confetti(self, x, 0 if self.still else number))

    def pill(self, ends: int, x: int, y: int, width: int, edge: int) -> None:
        x, y, width, height = self.plate(y)
        self.add(("box", x, y, width, height, self.art.fills[GOLD], 10))
        rim = max(1, round(1.5 * self.scale)) / self.scale  # whole pixels, to be the same all round
        self.add(("box", x + rim, y + rim, width - 2 * rim, height - 2 * rim, self.art.fills[BAR], 10 - rim))

    def plate(self, y: int) -> tuple[int, int, int, int]:
        """Return the box behind a row of a menu. It leaves room for the scroll bar."""
        layout = self.layout
        return layout.margin, y + 2, layout.width - 2 * layout.margin - layout.stroke, layout.row_pitch - 4

    def prompts(self, pairs: "list[tuple[Text, Text]]", inset: int = 0, from_the_end: bool = False) -> None:
        self.pairs = pairs

    def claim(self, x: int, y: int, width: int, height: int, paper: int = 0) -> None:
        pass

    def breathe(self) -> None:
        pass

    def finish(self) -> None:
        self.frames += 1

    def clear(self) -> None:
        self.strips, self.shown, self.pairs = [], None, []

    def start_afresh(self) -> None:
        self.clear()

    def light(self, percent: int) -> None:
        """The game does not dim a window or a browser."""
