"""The screen, as strips that remember what they show.

A screen's `draw` states everything, every time. Each widget names its strip and says what it should hold, and
paints only if that has changed. A box is kept round all that is painted on a strip, so that just that is wiped later.
"""

from oware_handheld.display.art import Art
from oware_handheld.display.style import BAR, CHOSEN, DIM, FROM_LEFT, GOLD, KEY_ENDS, NIGHT, PLAIN

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_handheld.devices.panel import Panel
    from oware_handheld.display.words import Text, Words


class View:
    own_board: "Any" = None  # a view that draws the board its own way has a class like `BoardView` here
    own_caption: "Any" = None  # and likewise for `Caption`

    def __init__(self, panel: "Panel", art: Art, words: "Words", meanwhile: "Callable[[], None]") -> None:
        """`meanwhile` is called every few milliseconds during a long frame."""
        self.panel = panel
        self.art = art
        self.layout = art.layout
        self.words = words
        self.say = words.say
        words.fit = lambda name: self.clipped(words.say(name), 2 * (art.layout.width - 2 * art.layout.margin) // 5)
        words.mark = art.mark
        self.meanwhile = meanwhile
        self._contents: dict[int, object] = {}  # of each strip
        self._boxes: dict[int, tuple[int, int, int, int, int]] = {}  # its paper, left, top, right and bottom
        self._key = 0  # of the strip being painted
        self._whole = True  # this frame is shown only when it is finished
        panel.fill(NIGHT, 0, 0, art.layout.width, art.layout.height)

    def strip(self, key: int, content: object, covered: bool = False) -> bool:
        """Unless a strip shows `content` already, wipe it and return True. What is painted next belongs to it.

        Its y makes a good key. If it has just been `covered`, there is nothing left to wipe.
        """
        if self._contents.get(key) == content:
            return False
        if not covered:
            self.breathe()
            self._wipe(key)
        self._boxes.pop(key, None)
        self._key, self._contents[key] = key, content
        return True

    def claim(self, x: int, y: int, width: int, height: int, paper: int = NIGHT) -> None:
        """Add an area to the current strip's box, for a caller that paints on the panel directly."""
        right, bottom = x + width, y + height
        if self._key in self._boxes:
            paper, left, top, old_right, old_bottom = self._boxes[self._key]
            x, y, right, bottom = min(x, left), min(y, top), max(right, old_right), max(bottom, old_bottom)
        self._boxes[self._key] = (paper, x, y, right, bottom)

    def text(self, text: bytes, x: int, y: int, face: int = PLAIN, align: int = FROM_LEFT) -> int:
        """Write on the baseline `y`, and return where the text ends."""
        if not text:
            return x
        if align:
            x -= self.art.width(text, face) * align // 2
        end = self.panel.text(text, face, x, y)
        above = self.art.above[face]
        self.claim(x, y - above, end - x, above + self.art.below[face], BAR if face == CHOSEN else NIGHT)
        return end

    def clipped(self, text: bytes, room: int) -> bytes:
        """Return as much of a text as fits in so many pixels."""
        while self.art.width(text, PLAIN) > room:
            text = text[:-1]
        return text

    def fill(self, colour: int, x: int, y: int, width: int, height: int) -> None:
        self.panel.fill(colour, x, y, width, height)
        self.claim(x, y, width, height)

    def picture(self, number: int, x: int, y: int) -> None:
        self.panel.picture(number, x, y)
        _, width, height = self.art.picture(number)
        self.claim(x, y, width, height)

    def pill(self, ends: int, x: int, y: int, width: int, edge: int) -> None:
        """Paint a BAR with rounded ends, and a gold edge of that thickness."""
        panel = self.panel
        _, end, height = self.art.picture(ends)
        panel.picture(ends, x, y)
        panel.fill(GOLD, x + end, y, width - 2 * end, edge)
        panel.fill(BAR, x + end, y + edge, width - 2 * end, height - 2 * edge)
        panel.fill(GOLD, x + end, y + height - edge, width - 2 * end, edge)
        panel.picture(ends + 1, x + width - end, y)
        self.claim(x, y, width, height)

    def prompts(self, pairs: "list[tuple[Text, Text]]", inset: int = 0, from_the_end: bool = False) -> None:
        """Show each button and what it does, with so many pixels left clear at each end.

        If they do not all fit, the last are left off, or `from_the_end` the first.
        """
        layout, art = self.layout, self.art
        if not self.strip(layout.prompts_y, (pairs, from_the_end)):
            return
        _, end, height = art.picture(KEY_ENDS)
        gap = end + 3 * layout.stroke  # between two prompts
        said: list[tuple[bytes, int, bytes]] = []
        room = layout.width - 2 * (layout.margin + inset) + gap
        for button, action in reversed(pairs) if from_the_end else pairs:
            button, action = self.say(button), self.say(action)
            key = art.width(button, CHOSEN) + 2 * end
            width = key + end + art.width(action, DIM) + gap
            if width > room:
                break
            said.insert(0 if from_the_end else len(said), (button, key, action))
            room -= width
        x, y = layout.margin + inset + room // 2, layout.prompts_y
        for button, key, action in said:
            self.pill(KEY_ENDS, x, y - (height + art.above[CHOSEN]) // 2, key, 0)
            self.panel.text(button, CHOSEN, x + end, y)
            x = self.text(action, x + key + end, y, DIM) + gap
            self.breathe()

    def breathe(self) -> None:
        """Call this between the parts of a frame.

        displayio redraws one box round all that changed, so small changes far apart are best shown one by one.
        """
        if not self._whole:
            self.panel.show()
        self.meanwhile()

    def all_at_once(self) -> None:
        """Show the rest of this frame in one piece, since most of an area is about to change."""
        self._whole = True

    def finish(self) -> None:
        self._whole = False
        self.breathe()

    def clear(self) -> None:
        """Make way for another screen. The heading goes at once, so that a press is seen to be answered."""
        self._contents.clear()
        for key in sorted(self._boxes, key=abs):
            if self._boxes[key][0] == NIGHT:  # a strip on another background is wiped with the strip under it
                self._wipe(key)
            if not self._whole and key >= self.layout.heading_y:
                self.panel.show()
                self._whole = True
        self._boxes.clear()
        self._whole = True

    def start_afresh(self) -> None:
        """Wipe the whole screen. After an error, some of what was painted may be in no strip's box."""
        self.clear()
        self.panel.fill(NIGHT, 0, 0, self.layout.width, self.layout.height)

    def _wipe(self, key: int) -> None:
        if key in self._boxes:
            paper, left, top, right, bottom = self._boxes[key]
            self.panel.fill(paper, left, top, right - left, bottom - top)
