"""The main loop's one step: read a press, or advance the screen a little, and then draw.

All that this module imports at the top stays in a board's heap for good: see `loader`.
"""

from micropython import const

from oware_core.engine.engine import Engine
from oware_handheld.devices.handheld import Handheld
from oware_handheld.display.view import View
from oware_handheld.display.words import INSTALL_AGAIN
from oware_handheld.kernel.idling import Idling
from oware_handheld.kernel.loader import Link, Loader
from oware_handheld.kernel.sound import TICKS_MASK, Sound
from oware_handheld.model.match import Match
from oware_handheld.model.profile import Profile
from oware_handheld.model.settings import BRIGHTNESS, LIGHTS, SOUND, VOLUME
from oware_handheld.save.storage import CHANGE, MOVE, Storage
from oware_handheld.screens import to
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.screens.base.screen import Action

_REST_MS = const(4)  # the longest between two looks at the buttons
_IDLE_REST_MS = const(2)
_ASLEEP_REST_MS = const(25)  # so that a press still wakes it within 50 ms
_GUARD_MS = const(500)  # to notice that the screen has changed, and hold back a press
_BYTES_A_PLY = const(8)  # of the heap, with a review
_SPARE_BYTES = const(320)  # when the heap is full, even making room needs a little


class App:
    def __init__(
        self,
        handheld: Handheld,
        loader: Loader,
        engine: Engine,
        view: View,
        sound: Sound,
        storage: Storage,
        profile: Profile,
        match: Match | None,
    ) -> None:
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.loader = loader
        self.engine = engine
        self.luck = handheld.seed  # with the ply, this seeds the computer's choice of a move
        self.view = view
        self.say = view.say
        self._sound = sound
        self.storage = storage
        self.profile = profile
        self.match = match
        self.screen = Screen(self)
        self.opening: Link | None = None
        self.notice = ""  # the id of something to tell the player, over whatever screen is up
        self.has_garbage = False  # something was drawn since the garbage was last collected
        self.guard_ms = 0  # for which presses are still ignored: see `guard`
        self._at_title = True  # or on the way there
        self._soon: list[Callable[[], object]] = []
        self._ticks = handheld.ticks_ms()
        self.idling = Idling(self, sound)
        self._spare: bytearray | None = bytearray(_SPARE_BYTES)  # None while recovering from an error
        self._warned = False  # of a damaged message
        self._covered = False  # by a warning, which the next frame must wipe

    @property
    def answered(self) -> bool:
        """Whether the screen shows all that has been done so far, and no save or notice is waiting."""
        unseen = self.notice or self.storage.notices or self.screen.stale
        return not (self.opening or self._soon or (unseen and not self.idling.asleep))

    @property
    def busy(self) -> bool:
        """Whether the game is doing something, as against waiting for a press."""
        return not self.answered or bool(self.screen.task or self.guard_ms) or self._has_idle_work()

    def go(self, link: Link) -> None:
        """Leave for another screen. It is loaded in the next step, when the last one's code can be unloaded."""
        self.opening = link
        self._make_way()

    def show(self, screen: Screen) -> None:
        """Change to a screen that has been made already, such as a question, or the screen that asked it."""
        self.opening = None
        self._make_way()
        self.screen.leave()
        self.screen = screen
        screen.redraw()

    def guard(self) -> None:
        """Ignore presses for a moment after the next frame, since they were meant for what it replaces.

        The loop does this for any screen that appears by itself.
        """
        self.guard_ms = _GUARD_MS

    def do(self, action: "Action") -> None:
        """Follow a link, or call a function."""
        if isinstance(action, Link):
            self.go(action)
        else:
            action()

    def too_long(self) -> bool:
        """Whether the game has more moves than the heap has room for."""
        return bool(self.match and len(self.match.game.moves) > self.handheld.most_plies)

    def count_result(self) -> None:
        if self.match and self.match.game.outcome and not self.match.settled:
            from oware_handheld.model.scoring import settle

            if self.match.pairing >= 0 and self.profile.tournament:
                from oware_handheld.save.tournament_games import enter

                enter(self.profile, self.match, self.storage)
            settle(self.match)

    def save(self, occasion: int = CHANGE) -> bool:
        """A finished game is counted first. Its points and the mark that it has been counted are saved together."""
        if occasion != MOVE:  # which must not hold up the seeds
            self.screen.redraw()  # it may say whether the game is saved
            self.count_result()
            if self.match and self.match.game.outcome:
                self.loader.tidy()  # so that the code that counts makes way for the code that writes
        return self.storage.save(self.profile, self.match, occasion)

    def save_soon(self, occasion: int = CHANGE) -> None:
        self.soon(lambda: self.save(occasion))

    def soon(self, action: "Callable[[], object]") -> None:
        """Do something slow, such as saving, in a step of its own once the press is answered. It may be tried twice."""
        self._soon.append(action)

    def sound(self, tune: tuple[int, ...]) -> None:
        """Play a tune, as soon as this step's frame is drawn."""
        if self.profile.settings[SOUND]:
            self._sound.waiting = tune
            self._sound.volume = self.profile.settings[VOLUME] if self.handheld.has_volume else 1

    def light(self) -> None:
        """Light the screen as the player has set it."""
        self.view.panel.light(25 * (self.profile.settings[BRIGHTNESS] + 1) if self.handheld.dims else 100)

    def step(self) -> int:
        """Do one short piece of work, and return how many milliseconds the loop may rest."""
        ticks = self.handheld.ticks_ms()
        elapsed_ms = (ticks - self._ticks) & TICKS_MASK
        self._ticks = ticks
        press, working = None, False
        try:
            self._sound.keep_time()
            if self.storage.is_due():
                self.save_soon()
            if self.opening:
                self._open(self.opening)
            elif self._soon:
                self._do_slow_work(self._soon.pop(0))
            else:
                press = self._next_press(elapsed_ms)
                if self.opening:  # a clock has run out
                    self.guard()
                elif press:
                    self.screen.press(press)
                elif not self.screen.stale:
                    screen = self.screen
                    self.screen.advance(elapsed_ms)
                    if self._has_idle_work() and not (self.screen.stale or self.opening):
                        self.screen.do_idle_work()
                    if self.opening or self.screen is not screen:
                        self.guard()
            if not self.opening and not self.idling.asleep:
                self._draw(press)
                working = self._has_idle_work()
        except Exception as error:
            # The apology itself may have failed, or there may be no title to go back to.
            if not self._spare or (isinstance(error, ImportError) and self._at_title):
                raise
            self.recover(error)
        if press or self.opening or self._soon or working:
            return 0
        if not self.screen.task:
            return _ASLEEP_REST_MS if self.idling.asleep else _IDLE_REST_MS
        # A task's wait runs from the start of the step, so the time spent drawing is part of it.
        return max(0, min(_REST_MS, self.screen.wait_ms - ((self.handheld.ticks_ms() - ticks) & TICKS_MASK)))

    def _has_idle_work(self) -> bool:
        """Whether the screen has work that can wait, there is time for it, and the screen is not dim."""
        screen = self.screen
        has_time = not screen.task or screen.wait_ms > _REST_MS
        return has_time and not self.idling.dimmed and screen.has_idle_work()

    def _do_slow_work(self, action: "Callable[[], object]") -> None:
        self._sound.stop()  # nothing could end a note on time
        try:
            self.loader.step_aside()
            action()
        except MemoryError:
            self._make_room()
            action()
        if self.screen.is_timed():  # a player could not move meanwhile
            self._ticks = self.handheld.ticks_ms()
        self.has_garbage = bool(self._soon)  # the next needs the heap, and no frame may come before it

    def _make_room(self) -> None:
        self.screen.make_room()
        self.loader.make_room()

    def _draw(self, press: str | None) -> None:
        if self.view.words.damaged and not self._warned:
            self._warned, self.notice = True, INSTALL_AGAIN
        if self.notice or self.storage.notices:
            from oware_handheld.kernel.errors import give_notice

            give_notice(self)
        if self.screen.stale:
            if self._covered:
                self._covered = False
                self.view.clear()
            self.screen.stale = False
            self.has_garbage = not (press and self.screen.task)  # collecting during a task would slow the answer
            try:
                self.screen.draw()
            except MemoryError:  # unpacking a letter takes over 1 KB in one piece
                self._make_room()
                self.view.start_afresh()
                self.screen.draw()
            self.view.finish()
            if self.idling.warns and not self._soon:  # which has the save that comes first
                from oware_handheld.kernel.resting import warn_of_the_battery

                self.idling.warns, self._covered = False, True
                warn_of_the_battery(self.view)
            if self.handheld.lights:
                lit = self.screen.has_board and self.profile.settings[LIGHTS] and not self.idling.dimmed
                self.handheld.lights.show(self.screen if lit else None)  # type: ignore[arg-type]
            self._spare = self._spare or bytearray(_SPARE_BYTES)
        if not self._soon:
            self._sound.begin()

    def _next_press(self, elapsed_ms: int) -> str | None:
        """Let time pass, and return any press, unless it only wakes the screen or meets a `guard`."""
        press = self.buttons.poll(elapsed_ms, self.screen.mode)
        if self.guard_ms:  # the slow step that drew a screen is no time in which to see it
            press, self.guard_ms = None, max(0, self.guard_ms - min(elapsed_ms, _GUARD_MS // 5))
            self.buttons.let_go()  # or a key that is down would count when it repeats, or is released
        if press and self.idling.attend():
            self.buttons.let_go()
            return None
        if not (press or self.screen.task or self.idling.asleep):
            self.idling.pass_time(elapsed_ms)
        if not self.idling.asleep:
            self.screen.pass_time(elapsed_ms)
        return press

    def _make_way(self) -> None:
        self._sound.stop()  # nothing could end a note on time while code is loading
        self.view.clear()

    def _open(self, link: Link) -> None:
        self._at_title = link.name == to.Title().name
        self.show(Screen(self))  # let go of the last screen first: the heap has no room for two
        self.engine.rest()
        plies = len(self.match.game.moves) if self.match else 0
        roomy = self.handheld.has_room(plies + self.profile.tournament_bytes() // _BYTES_A_PLY)
        self.show(self.loader.open(link, roomy)(self, *link.arguments, **link.options))

    def recover(self, error: Exception) -> None:
        """Make room now, and apologise in the next step, when the failed step's objects can be freed."""
        self._spare = self.opening = None
        self.screen = Screen(self)
        self.engine.rest()
        self.loader.make_room(screen_too=True)

        def say_sorry() -> None:
            from oware_handheld.kernel.errors import apologise

            apologise(self, error)

        self._soon = [say_sorry]
