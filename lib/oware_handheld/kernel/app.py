"""The main loop's one step: read a press, advance the screen a little, and refresh."""

import gc
import sys
import traceback

from oware_core.chance import Chance
from oware_handheld.kernel.memory import forget
from oware_handheld.kernel.sound import Sound
from oware_handheld.save.profile import BRIGHTNESS, SOUND
from oware_handheld.save.storage import Storage
from oware_handheld.screens.page import Page
from oware_handheld.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_core.engine import Engine
    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.display.view import View
    from oware_handheld.save.match import Match

TICKS_MASK = (1 << 29) - 1
FRAME_MS = 10
DIM_AFTER_MS = 3 * 60 * 1000
_BRIGHTNESS_PERCENT = (25, 50, 75, 100)
_DIMMED_PERCENT = 5
_SCREENS = "oware_handheld.screens."
# Forgotten at every change of screen, with the last screen's own module.
_SELDOM_USED = (
    "oware_core.hint",
    "oware_core.ogn",
    "oware_core.puzzle",
    "oware_core.review",
    "oware_handheld.display.graph",
    "oware_handheld.screens.stepper",
    "oware_handheld.texts",
)
# Slow to load, and so kept, except by the screens that have no room to spare.
_NO_ROOM_FOR = {
    "play": ("oware_handheld.screens.menu",),
    "review": ("oware_handheld.screens.table", "oware_core.advice"),
}
_NO_SEARCH = ("lessons", "puzzles", "players")  # they borrow some of the engine's heap


class App:
    def __init__(self, handheld: "Handheld", engine: "Engine", view: "View") -> None:
        from oware_handheld.save.restore import restore  # not at the top, so that it can be forgotten

        self.handheld = handheld
        self.engine = engine
        self.buttons = handheld.buttons
        self.view = view
        self.chance = Chance(handheld.seed)
        self.storage = Storage(handheld.nvm, handheld.nvm_appends)
        self.profile, self.match = restore(self.storage)
        self.screen = Screen(self)
        self._sound = Sound(handheld.tone)
        self.opening: tuple | None = None
        self._ticks = handheld.ticks_ms()
        self._idle_ms = 0
        self._loaded = ""
        self.littered = False  # something was drawn since the heap was last collected
        self.light()
        self.go("title", "NewerSave" if self.storage.newer else "Title")

    @property
    def busy(self) -> bool:
        """Whether the game is doing something, as against waiting for a press."""
        return bool(self.opening or self.screen.task or self.screen.stale)

    def go(self, module: str, screen: str, *arguments: object) -> None:
        """Open a screen by name. It is loaded from the top of the loop, where the stack is shallow."""
        self.opening = (module, screen, arguments)

    def quit(self) -> None:
        self.go("title", "Title")

    def start(self, match: "Match") -> None:
        """Begin a match in place of the last one."""
        # Flash that wears can wait, unless it would bring back a game that was thrown away.
        at_once = self.storage.appends or (self.match and not self.match.game.outcome)
        self.match = match
        if at_once:
            self.save()
        else:
            self.storage.plies = 0  # none of this game is saved yet
        self.go("play", "Play")

    def show(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen = screen
        screen.stale = True

    def save(self) -> bool:
        return self.storage.save(self.profile, self.match)

    def play(self, tune: tuple[int, ...]) -> None:
        if self.profile.settings[SOUND]:
            self._sound.play(tune)

    def light(self) -> None:
        self.view.set_brightness(_BRIGHTNESS_PERCENT[self.profile.settings[BRIGHTNESS]])

    def step(self) -> int:
        """Do one short piece of work, and return how many milliseconds the loop may rest."""
        ticks = self.handheld.ticks_ms()
        elapsed_ms = (ticks - self._ticks) & TICKS_MASK  # right across the clock's wrap
        self._ticks = ticks
        press = None
        try:
            if self.opening:
                self._open()  # in a step of its own, when nothing on the stack still points at the last screen
            else:
                press = self._awake(self.buttons.poll(elapsed_ms, self.screen.mode), elapsed_ms)
                if press:
                    self.screen.press(press)
                elif not self.screen.stale:
                    self.screen.advance(elapsed_ms)
            if self.storage.notice and not self.opening:
                self._give_notice()
            if self.screen.stale and not self.opening:
                self.screen.stale = False
                self.littered = not (press and self.screen.task)  # not on top of a search's slice
                self.screen.draw()
            self._sound.advance(elapsed_ms)
            self.view.refresh(elapsed_ms)
        except Exception as error:
            self._recover(error)
        if press or self.opening:
            return 0
        return min(FRAME_MS, self.screen.wait_ms) if self.screen.task else FRAME_MS

    def _awake(self, press: str | None, elapsed_ms: int) -> str | None:
        """Dim when left alone. The press that wakes the screen does nothing else."""
        dimmed = self._idle_ms >= DIM_AFTER_MS
        if press:
            self._idle_ms = 0
            if dimmed:
                self.light()
                self.buttons.let_go()
                return None
        elif not dimmed and not self.screen.task:
            self._idle_ms += elapsed_ms
            if self._idle_ms >= DIM_AFTER_MS:
                self.view.set_brightness(_DIMMED_PERCENT)
                self.save()
        return press

    def _open(self) -> None:
        assert self.opening
        module, screen, arguments = self.opening
        self.opening = None
        # Let go of the last screen and its code first: the heap has no room for two.
        self.show(Screen(self))
        self.view.drop_picture()
        if module in _NO_SEARCH:
            self.engine.rest()
        forget(self._loaded, *_SELDOM_USED + _NO_ROOM_FOR.get(module, ()))
        gc.collect()  # now, so that what is loaded packs into the gaps and the heap stays in large pieces
        if module not in _NO_SEARCH:
            self.engine.wake()
        module = _SCREENS + module
        self._loaded = module
        __import__(module)
        self.show(getattr(sys.modules[module], screen)(self, *arguments))

    def _give_notice(self) -> None:
        screen = self.screen
        self.show(Page(self, "Saving", self.storage.notice, lambda: self.show(screen)))
        self.storage.notice = ""

    def _recover(self, error: Exception) -> None:
        self.opening = None
        self.screen = Screen(self)
        gc.collect()
        traceback.print_exception(error)
        try:
            saved = self.save()
        except Exception as second:
            traceback.print_exception(second)
            saved = False
        text = "Something went wrong. " + ("All is saved." if saved else "It could not be saved.")
        self.screen = Page(self, "Sorry", text, self.quit)
