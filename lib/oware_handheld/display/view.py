"""The screen, as strips that remember what they show.

A screen's `draw` states everything, every time. Each widget asks for its strip and says what it should hold, and
paints only if that has changed. A strip keeps a box round all that it paints, so that just that is wiped later.
"""

from oware_handheld.display.style import BAR, CHOSEN, NIGHT, PLAIN

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.devices.panel import Panel
    from oware_handheld.display.art import Art
    from oware_handheld.display.words import Words

FROM_LEFT, CENTRED, FROM_RIGHT = range(3)  # the halves of a text's width that lie left of its x


class Strip:
    def __init__(self, view: "View", content: object) -> None:
        self._view = view
        self.content = content
        self._box: tuple[int, int, int, int, int] | None = None  # its paper, left, top, right and bottom

    def claim(self, x: int, y: int, width: int, height: int, paper: int = NIGHT) -> None:
        """Take in an area, in which the caller will paint on the panel for itself."""
        right, bottom = x + width, y + height
        if self._box:
            paper, left, top, old_right, old_bottom = self._box
            x, y, right, bottom = min(x, left), min(y, top), max(right, old_right), max(bottom, old_bottom)
        self._box = (paper, x, y, right, bottom)

    def text(self, text: bytes, x: int, y: int, face: int = PLAIN, align: int = FROM_LEFT) -> int:
        """Write on the baseline `y`, and return where the text ends."""
        if not text:
            return x
        art = self._view.art
        if align:
            x -= art.width(text, face) * align // 2
        end = self._view.panel.text(text, face, x, y)
        _, above, below, _ = art.faces[face]
        self.claim(x, y - above, end - x, above + below, BAR if face == CHOSEN else NIGHT)
        return end

    def fill(self, colour: int, x: int, y: int, width: int, height: int) -> None:
        self._view.panel.fill(colour, x, y, width, height)
        self.claim(x, y, width, height)

    def picture(self, number: int, x: int, y: int) -> None:
        self._view.panel.picture(number, x, y)
        _, width, height = self._view.art.picture(number)
        self.claim(x, y, width, height)

    def wipe(self, only: int | None = None) -> None:
        """With `only`, leave a strip on other paper: it lies on another strip, and goes with that."""
        if self._box and only in (None, self._box[0]):
            paper, left, top, right, bottom = self._box
            self._view.panel.fill(paper, left, top, right - left, bottom - top)


class View:
    def __init__(self, panel: "Panel", art: "Art", words: "Words", meanwhile: "Callable[[], None]") -> None:
        """`meanwhile` is called every few milliseconds during a long frame."""
        self.panel = panel
        self.art = art
        self.layout = art.layout
        self.words = words
        self.say = words.say
        self._meanwhile = meanwhile
        self._strips: dict[int, Strip] = {}
        self._whole = True  # this frame is shown only when it is finished
        panel.fill(NIGHT, 0, 0, art.layout.width, art.layout.height)

    def strip(self, key: int, content: object, covered: bool = False) -> Strip | None:
        """Return a wiped strip to paint `content` on, or None if it shows that already.

        Its y makes a good key. If it has just been `covered`, there is nothing left to wipe.
        """
        old = self._strips.get(key)
        if old and old.content == content:
            return None
        if not covered:
            self.breathe()
            if old:
                old.wipe()
        self._strips[key] = strip = Strip(self, content)
        return strip

    def breathe(self) -> None:
        """Call this between the parts of a frame.

        displayio redraws one box round all that changed, so small changes far apart are best shown one by one.
        """
        if not self._whole:
            self.panel.show()
        self._meanwhile()

    def all_at_once(self) -> None:
        """Show the rest of this frame in one piece, since most of an area is about to change."""
        self._whole = True

    def finish(self) -> None:
        self._whole = False
        self.breathe()

    def clear(self) -> None:
        """Make way for another screen. The heading goes at once, so that a press is seen to be answered."""
        for key in sorted(self._strips, key=abs):
            self._strips.pop(key).wipe(NIGHT)
            if not self._whole and key >= self.layout.heading_y:
                self.panel.show()
                self._whole = True
        self._whole = True
