"""A timed game's two clocks, at the ends of the bottom line."""

from micropython import const

from oware_handheld.display.style import DIM, FROM_LEFT, FROM_RIGHT, GOLD, LOSS, PLAIN

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.model.match import Match

CLOCK_STRIPS = const((3, 4))
_HOUR = const(3600)
_LOW_MS = const(20_000)
_SAVE_EVERY_MS = const(15_000)  # which is the most that switching off can give back


def written_time(ms: int) -> bytes:
    """It is rounded up, so that only a clock that has run out says 0:00."""
    seconds = (ms + 999) // 1000
    return b"%dh%02d" % divmod((seconds + 59) // 60, 60) if seconds >= _HOUR else b"%d:%02d" % divmod(seconds, 60)


class Clocks:
    def __init__(self, match: "Match", view: "View") -> None:
        self._match, self._view = match, view
        self.running = False  # the mover's
        self.inset = view.art.width(b"00:00", PLAIN) + 2 * view.layout.stroke  # what each takes of its line
        self._turned = False

    def spend(self, elapsed_ms: int) -> bool:
        """Take that from the mover, and show it. Return whether it is time to save."""
        match = self._match
        side = match.game.side
        before = match.left_ms[side]
        match.left_ms[side] = left_ms = max(0, before - elapsed_ms)
        match.unsaved_ms[side] += before - left_ms
        if (before + 999) // 1000 != (left_ms + 999) // 1000:
            self.draw(self._turned)  # alone, since a whole frame would slow a search
            self._view.finish()
        unsaved_ms = match.unsaved_ms[side]
        return unsaved_ms // _SAVE_EVERY_MS > (unsaved_ms - before + left_ms) // _SAVE_EVERY_MS

    def draw(self, turned: bool) -> None:
        """Each is under its owner's score, and the one that is running has a line under it."""
        view, layout, match, self._turned = self._view, self._view.layout, self._match, turned
        for on_the_right, key in enumerate(CLOCK_STRIPS):
            side = int(on_the_right == turned)
            text, runs = written_time(match.left_ms[side]), self.running and side == match.game.side
            face = LOSS if match.left_ms[side] <= _LOW_MS else PLAIN if runs else DIM
            if view.strip(key, (text, runs, face)):
                margin, width = layout.score_margin, view.art.width(text, face)
                x = layout.width - margin if on_the_right else margin
                view.text(text, x, layout.clocks_y, face, FROM_RIGHT if on_the_right else FROM_LEFT)
                if runs:
                    view.fill(GOLD, x - width * on_the_right, layout.clocks_y + layout.stroke, width, layout.stroke)
