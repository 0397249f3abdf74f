"""The game in the large layout. A host tells it what the player does, and paints the frames that it gives.

All places and sizes here are in the host's pixels.
"""

from oware_handheld.devices.handheld import Handheld
from oware_handheld.display.style import CENTRED, CREAM, DIM
from oware_handheld.kernel.boot import start
from oware_handheld.kernel.sound import TICKS_MASK
from oware_handheld.screens.base.coach_screen import CoachScreen
from oware_handheld.screens.base.menu import Menu
from oware_handheld.screens.base.text_entry import TextEntry
from oware_host.keyboard import Presses, strike
from oware_host.large import buttons, scenery
from oware_host.large.view import LargeView
from oware_host.narration import Narrator
from oware_host.pointer import Pointer

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_host.large.view import Box, Stroke
    from oware_host.saves.keeper import Keeper
    from oware_host.targets import Target

ASLEEP = -1  # in place of a rest: there is nothing to do until the player does something
_SLICE_MS = 3  # of work, between two looks at the player
_AWAKE_MS = 1000  # after the last work, for a tune to end and the next screen's code to load


def machine(assets: str, ticks_ms: "Callable[[], int]", seed: int, keeper: "Keeper") -> Handheld:
    """Return a handheld for `Session`. The host gives it its tone, export, date and extras."""
    nothing: Any = None
    handheld = Handheld(nothing, Presses(), lambda: ticks_ms() & TICKS_MASK, seed)
    handheld.assets, handheld.storage, handheld.most_plies = assets, keeper, keeper.most_kept_plies
    handheld.has_volume = True
    return handheld


class Session(Pointer):
    """Call `answer` for the first screen, after opening any game that is to take the title's place."""

    view: LargeView

    def __init__(self, handheld: Handheld, size: tuple[int, int]) -> None:
        def open_view(words: "Any") -> LargeView:
            self.view = LargeView(handheld.assets, words, size)
            return self.view

        handheld.open_view = open_view
        self._waiting: list[str] = handheld.buttons.waiting  # type: ignore[attr-defined]
        super().__init__(start(handheld), self._waiting.append)
        self.typing = True  # there is a keyboard, as far as can be told, so the buttons name its keys
        self._narrator = Narrator(self.app, self.view)
        self._asked = ""  # the position, if that is to be spoken
        self._painted: tuple = ()
        self._busy_at = handheld.ticks_ms()

    def house_box(self, house: int) -> "Box":
        assert self.view.shown
        return self.view.shown.house_box(house)

    def buttons(self) -> "list[buttons.Button]":
        found, screen = buttons.along_the_bottom(self.view, self, self.typing), self.app.screen
        return found + buttons.keyboard(self.view, screen) if isinstance(screen, TextEntry) else found

    def spoken(self, message: str, **values: "Any") -> bytes:
        return self.app.say(message, **values)

    def resize(self, width: int, height: int) -> None:
        self.view.resize(max(1, width), max(1, height))
        self.app.screen.redraw()
        self.answer()

    def key(self, key: str) -> None:
        self.typing, self.x = True, -1
        key = key.lower() if len(key) == 1 else key
        if key == "p" and self.view.shown:
            self.say_position()
        else:
            strike(key, self, self.view.pairs)
        self.answer()

    def say_position(self) -> None:
        self._asked = self._narrator.position()

    def pointer(self, deed: str, x: float, y: float, finger: bool = False) -> None:
        """The `deed` is "hover", "hold", "drag" or "tap"."""
        x, y = x / self.view.scale, y / self.view.scale
        if deed == "hover":
            self.hover(x, y)
        elif deed == "tap":
            self.tap(x, y, finger)
            self.typing, self.x = not finger, -1 if finger else x
        else:
            (self.hold if deed == "hold" else self.drag)(y)
        self.answer()

    def choose(self, number: int) -> None:
        """Choose one of the last frame's targets, as a screen reader does."""
        for target in self.targets()[number : number + 1]:
            self.x = target.box[0] + target.box[2] / 2
            if target.point:
                target.point()
            target.choose()
        self.answer()

    def wheel(self, rows: int) -> None:
        self.scroll(rows)
        self.answer()

    def answer(self) -> None:
        """Step until all that the player has done is on the screen, and saved."""
        self._busy_at = self.app.handheld.ticks_ms()
        screen = self.app.screen
        while self._waiting or not self.app.answered:
            self.app.step()
        if screen is not self.app.screen:  # a game's screen takes no move until its task has had a step
            self.app.step()
            self.answer()

    def advance(self) -> int:
        """Work for a moment, and return how many milliseconds to rest, or ASLEEP."""
        app, frames, began = self.app, self.view.frames, self.app.handheld.ticks_ms()
        rest_ms = 0
        while not rest_ms and frames == self.view.frames and self._since(began) < _SLICE_MS:
            rest_ms = app.step()
        if app.busy:
            self.answer()
        return ASLEEP if self._since(self._busy_at) > _AWAKE_MS else rest_ms

    def _since(self, ticks: int) -> int:
        return (self.app.handheld.ticks_ms() - ticks) & TICKS_MASK

    def frame(self) -> "dict[str, Any] | None":
        """Return what to paint and to say, or None if that has not changed."""
        state = (self.view.frames, self.x, self.y, self.typing, self._armed)
        if state == self._painted and not self._asked:
            return None
        self._painted, targets = state, self.targets()
        speech, self._asked = self._asked or self._narrator.news(targets), ""
        under, shape, house = self.under(targets), self.view.shape, self.view.layout.tile_width
        return {
            "scale": self.view.scale,
            "scene": self._scene(targets, under),
            "targets": [(self._narrator.words(target.label),) + target.box for target in targets],
            "pointing": bool(under),
            "board": bool(self.view.shown),
            "coming": (shape.picture, house * shape.width, house * shape.height),  # for a painter to get ready
            "speech": speech,
            "language": self.view.art.spelled(self.app.say("spoken.language")),
        }

    def _scene(self, targets: "list[Target]", under: "Target | None") -> "list[Stroke]":
        view, layout, screen = self.view, self.view.layout, self.app.screen
        scene = scenery.backdrop(view) + scenery.surroundings(view, screen)
        advice_y = layout.message_y - layout.line_pitch  # where the last capture is told, unless a finger needs advice
        armed = view.shown and any(map(self.is_armed, targets))
        covered = layout.message_y if isinstance(screen, CoachScreen) else advice_y  # a caption starts on that line
        for key, strokes in view.strips:
            scene += [] if armed and key == covered else strokes
        if armed:
            scene.append(view.written(view.say("advice.tap_again"), layout.width // 2, advice_y, DIM, CENTRED))
        if under and isinstance(screen, Menu) and screen.has_graph and under is targets[-1]:
            scene.append(("box", self.x - 1, under.box[1], 2, under.box[3] - 8, view.art.fills[CREAM], 1))
        for button in self.buttons():
            scene += buttons.strokes(view, button, button.holds(self.x, self.y), self.typing)
        return scene
