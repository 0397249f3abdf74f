"""The main loop's one step: read a press, advance the screen a little, and refresh."""

import gc
import sys
import traceback

from oware_core.chance import Chance
from oware_handheld import screens
from oware_handheld.display.view import View
from oware_handheld.profile import BRIGHTNESS, SOUND
from oware_handheld.screens.menu import Page
from oware_handheld.sound import Sound
from oware_handheld.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_core.engine import Engine
    from oware_handheld.handheld import Handheld
    from oware_handheld.match import Match
    from oware_handheld.screens.screen import Screen

TICKS_MASK = (1 << 29) - 1
FRAME_MS = 10
DIM_AFTER_MS = 3 * 60 * 1000
_BRIGHTNESS_PERCENT = (25, 50, 75, 100)
_DIMMED_PERCENT = 5
_SCREENS = "oware_handheld.screens."
_RESIDENT = ("screen", "menu", "table")  # what the other screens are built on


class App:
    def __init__(self, handheld: "Handheld", engine: "Engine") -> None:
        self.handheld = handheld
        self.engine = engine
        self.buttons = handheld.buttons
        self.view = View(handheld.display, handheld.mono)
        self.chance = Chance(handheld.seed)
        self.storage = Storage(handheld.nvm, handheld.nvm_appends)
        self.profile, self.match = self.storage.load()
        self.screen: Screen = Page(self, "", "", self.quit)
        self._sound = Sound(handheld.tone)
        self._next: tuple | None = None
        self._ticks = handheld.ticks_ms()
        self._idle_ms = 0
        self.light()
        self.go("title", "NewerSave" if self.storage.newer else "Title")

    @property
    def busy(self) -> bool:
        """Whether the game is doing something, as against waiting for a press."""
        return bool(self._next or self.screen.task or self.screen.stale)

    def go(self, module: str, screen: str, *arguments: object) -> None:
        """Open a screen by name. It is loaded from the top of the loop, where the stack is shallow."""
        self._next = (module, screen, arguments)

    def quit(self) -> None:
        self.go("title", "Title")

    def start(self, match: "Match") -> None:
        """Begin a match in place of the last one."""
        # Flash that wears can wait, unless it would bring back a game that was thrown away.
        at_once = self.storage.appends or (self.match and not self.match.game.outcome)
        self.match = match
        if at_once:
            self.save()
        self.go("play", "Play")

    def show(self, screen: "Screen") -> None:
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
        elapsed_ms = (ticks - self._ticks) & TICKS_MASK  # the only place that sees the clock wrap
        self._ticks = ticks
        try:
            press = self._awake(self.buttons.poll(elapsed_ms, self.screen.mode), elapsed_ms)
            if press and not self._next:
                self.screen.press(press)
            elif not self.screen.stale:
                self.screen.advance(elapsed_ms)
            if self._next:
                self._open()
            if self.storage.notice:
                self._give_notice()
            if self.screen.stale:
                self.screen.stale = False
                self.screen.draw()
            self._sound.advance(elapsed_ms)
            self.view.refresh(elapsed_ms)
        except Exception as error:
            self._recover(error)
        return min(FRAME_MS, self.screen.wait_ms) if self.screen.task else 0 if press else FRAME_MS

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
        assert self._next
        module, screen, arguments = self._next
        self._next = None
        # Forget the other screens' code, so that only what is in use takes up the heap.
        for name in [name for name in sys.modules if name.startswith(_SCREENS)]:
            short = name[len(_SCREENS) :]
            if short != module and short not in _RESIDENT:
                del sys.modules[name]
                if hasattr(screens, short):
                    delattr(screens, short)
        __import__(_SCREENS + module)
        self.show(getattr(sys.modules[_SCREENS + module], screen)(self, *arguments))

    def _give_notice(self) -> None:
        screen = self.screen
        self.show(Page(self, "Saving", self.storage.notice, lambda: self.show(screen)))
        self.storage.notice = ""

    def _recover(self, error: Exception) -> None:
        self._next = None
        self.screen.task = None
        gc.collect()
        traceback.print_exception(error)
        try:
            saved = self.save()
        except Exception as second:
            traceback.print_exception(second)
            saved = False
        text = "Something went wrong. " + ("All is saved." if saved else "It could not be saved.")
        self.screen = Page(self, "Sorry", text, self.quit)
