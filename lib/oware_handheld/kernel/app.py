"""The main loop's one step: read a press, or advance the screen a little, and then draw."""

from micropython import const

from oware_handheld.display.words import INSTALL_AGAIN
from oware_handheld.kernel.loader import borrow, borrow_one, give_back
from oware_handheld.kernel.sound import TICKS_MASK
from oware_handheld.model.settings import BRIGHTNESS, SOUND, VOLUME
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from oware_core.engine.engine import Engine
    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.display.shelf import Shelf
    from oware_handheld.display.view import View
    from oware_handheld.kernel.sound import Sound
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile
    from oware_handheld.save.storage import Storage
    from oware_handheld.screens.base.screen import Action

_REST_MS = const(4)  # the longest between two looks at the buttons
_IDLE_REST_MS = const(2)
_SAVE_AFTER_MS = const(30 * 1000)
_DIM_AFTER_MS = const(3 * 60 * 1000)
_DIMMED_PERCENT = const(5)
_ROOMY_PLIES = const(500)  # a longer game leaves no room to get the next screen's code ready
_SPARE_BYTES = const(320)  # when the heap is full, even making room needs a little


class App:
    def __init__(
        self,
        handheld: "Handheld",
        engine: "Engine",
        view: "View",
        sound: "Sound",
        storage: "Storage",
        profile: "Profile",
        routes: "Shelf",
    ) -> None:
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.engine = engine
        self.luck = handheld.seed  # with the ply, this seeds the computer's choice of a move
        self.view = view
        self.say = view.say
        self._sound = sound
        self.storage = storage
        self.profile = profile
        self.match: Match | None = None
        self.screen = Screen(self)
        self.opening: tuple[str, tuple] | None = None
        self.notice = ""  # the id of something to tell the player, over whatever screen is up
        self.littered = False  # something was drawn since the heap was last collected
        self._routes = routes
        self._route = "Title"
        self.readies: list[str] = []  # modules to load while idle
        self._soon: list[Action] = []
        self._ticks = handheld.ticks_ms()
        self._idle_ms = 0
        self._spare: bytearray | None = bytearray(_SPARE_BYTES)  # None while recovering from an error
        self._warned = False  # of a damaged message

    @property
    def answered(self) -> bool:
        """Whether the screen shows all that has been done so far, and that is saved if it is to be."""
        return not (self.opening or self._soon or self.notice or self.storage.notice or self.screen.stale)

    @property
    def busy(self) -> bool:
        """Whether the game is doing something, as against waiting for a press."""
        return not self.answered or bool(self.screen.task) or self._muses()

    def route(self, screen: str) -> list[list[str]]:
        """Return the modules that a screen needs, and those to get ready: see `oware_tools.assets.routes`."""
        lists = self._routes.read(screen).replace(b"~", b"oware_handheld.").split(b"/")
        return [[name.decode() for name in modules.split()] for modules in lists]

    def go(self, screen: str, *arguments: object) -> None:
        """Leave at once for a route's screen. It is loaded from the top of the loop, where the stack is shallow."""
        self.opening = (screen, arguments)
        self._make_way()

    def show(self, screen: Screen) -> None:
        """Change to a screen whose code is loaded already."""
        self._make_way()
        self.screen.leave()
        self.screen = screen
        screen.stale = True

    def quit(self) -> None:
        self.go("Title")

    def conclude(self) -> None:
        """Go to the result of a game that has just been ended by choice."""
        self.soon(self.save)
        self.go("Result", True)

    def too_long(self) -> bool:
        return bool(self.match and len(self.match.game.moves) > self.handheld.most_plies)

    def save(self) -> bool:
        """A finished game is counted first, so that its last move and its payout are in one snapshot."""
        if self.match and self.match.game.outcome and not self.match.settled:
            from oware_handheld.model.scoring import settle  # only now: see `memory`

            settle(self.match)
        return self.storage.save(self.profile, self.match)

    def soon(self, action: "Action") -> None:
        """Do something slow, such as saving, in a step of its own once the press is answered. It may be tried twice."""
        self._soon.append(action)

    def sound(self, tune: tuple[int, ...]) -> None:
        """Play a tune, as soon as this step's frame is drawn."""
        if self.profile.settings[SOUND]:
            self._sound.waiting = tune
            self._sound.volume = self.profile.settings[VOLUME] if self.handheld.has_volume else 1

    def light(self, percent: int = 0) -> None:
        """With no `percent`, light the screen as the player has set it."""
        self.view.panel.light(percent or 25 * (self.profile.settings[BRIGHTNESS] + 1) if self.handheld.dims else 100)

    def step(self) -> int:
        """Do one short piece of work, and return how many milliseconds the loop may rest."""
        ticks = self.handheld.ticks_ms()
        elapsed_ms = (ticks - self._ticks) & TICKS_MASK
        self._ticks = ticks
        press, musing = None, False
        try:
            self._sound.keep_time()
            if self.opening:
                self._open()  # in a step of its own, when nothing on the stack still points at the last screen
            elif self._soon:
                self._do(self._soon.pop(0))
            else:
                press = self._awake(self.buttons.poll(elapsed_ms, self.screen.mode), elapsed_ms)
                if press:
                    self.screen.press(press)
                elif not self.screen.stale:
                    self.screen.advance(elapsed_ms)
                    if self._muses() and not (self.screen.stale or self.opening):
                        self.screen.muse()
            if not self.opening:
                self._draw(press)
                musing = self._muses()
        except Exception as error:
            # The apology itself may have failed, or there may be no title to go back to.
            if not self._spare or (isinstance(error, ImportError) and self._route == "Title"):
                raise
            self._recover(error)
        if press or self.opening or self._soon or musing:
            return 0
        if not self.screen.task:
            return _IDLE_REST_MS
        # A task's wait runs from the start of the step, so the time spent drawing is part of it.
        return max(0, min(_REST_MS, self.screen.wait_ms - ((self.handheld.ticks_ms() - ticks) & TICKS_MASK)))

    def _muses(self) -> bool:
        """Whether the screen has work that can wait, the time for it, and someone there to gain by it."""
        screen = self.screen
        return bool(screen.musing and self._idle_ms < _DIM_AFTER_MS and (not screen.task or screen.wait_ms > _REST_MS))

    def _do(self, action: "Action") -> None:
        self._sound.stop()  # nothing could end a note on time
        try:
            action()
        except MemoryError:  # code that is only being kept ready gives way
            give_back(self.route(self._route)[0])
            action()
        self.screen.stale = True  # it may say whether the game is saved

    def _draw(self, press: str | None) -> None:
        if self.view.words.damaged and not self._warned:
            self._warned, self.notice = True, INSTALL_AGAIN
        if self.notice or self.storage.notice:
            from oware_handheld.kernel.errors import give_notice

            give_notice(self)
        if self.screen.stale:
            self.screen.stale = False
            self.littered = not (press and self.screen.task)  # not on top of a search's slice
            self.screen.draw()
            self.view.finish()
            self._spare = self._spare or bytearray(_SPARE_BYTES)
        if not self._soon:
            self._sound.begin()

    def _awake(self, press: str | None, elapsed_ms: int) -> str | None:
        """Save and then dim, when left alone. The press that wakes the screen does nothing else."""
        dimmed = self._idle_ms >= _DIM_AFTER_MS
        if press:
            self._idle_ms = 0
            if dimmed and self.handheld.dims:
                self.light()
                self.buttons.let_go()
                return None
        elif not dimmed and not self.screen.task:
            self._idle_ms += elapsed_ms
            if self._idle_ms >= _DIM_AFTER_MS:
                self.light(_DIMMED_PERCENT)
                self.soon(self.save)
            elif self._idle_ms - elapsed_ms < _SAVE_AFTER_MS <= self._idle_ms and self.storage.saves_when_idle():
                self.soon(self.save)
            else:
                borrow_one(self.readies)
        return press

    def _make_way(self) -> None:
        self._sound.stop()  # nothing could end a note on time while code is loading
        self.view.clear()

    def _open(self) -> None:
        assert self.opening
        (self._route, arguments), self.opening = self.opening, None
        self.show(Screen(self))  # let go of the last screen first: the heap has no room for two
        self.engine.rest()
        needed, self.readies = self.route(self._route)
        if self.match and len(self.match.game.moves) > _ROOMY_PLIES:
            self.readies = []
        give_back(needed + self.readies)
        self.show(getattr(borrow(*needed), self._route)(self, *arguments))

    def _recover(self, error: Exception) -> None:
        """Make room now, and apologise in the next step, when the failed one has left nothing behind."""
        self._spare = self.opening = None
        self.screen = Screen(self)
        self.engine.rest()
        self.readies = []
        give_back(self.readies)

        def say_sorry() -> None:
            from oware_handheld.kernel.errors import apologise

            apologise(self, error)

        self._soon = [say_sorry]
