"""Counting the time for which a machine is left alone. `resting` has what it then does, which is seldom needed."""

from micropython import const

from oware_handheld.devices.battery import LOW
from oware_handheld.model.settings import SOUND
from oware_handheld.save.storage import IDLE, PAUSE

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.sound import Sound

_SAVE_AFTER_MS = const(30 * 1000)
_DIM_AFTER_MS = const(3 * 60 * 1000)
_SLEEP_AFTER_MS = const(5 * 60 * 1000)
_BATTERY_EVERY_MS = const(60 * 1000)
_LULL_MS = const(1000)  # since the last press, so that a warning is not gone at once
_WARNS_EVERY = const(5)  # low readings, from the second in a row. One alone may be a note's sag, or noise


class Idling:
    def __init__(self, app: "App", sound: "Sound") -> None:
        self._app, self._sound = app, sound
        self.dimmed = self.asleep = False  # a screen that is asleep counts as dimmed too
        self.bars = app.handheld.battery.bars() if app.handheld.battery else 0  # as it was last read
        self.warns = False  # that the battery is low, over the next frame
        self._idle_ms = 0  # since the player last did anything
        self._unread_ms = self._low_readings = 0  # of the battery

    def attend(self) -> bool:
        """The player has done something. Return whether all that it does is to light the screen."""
        app, was_dark = self._app, self.asleep or (self.dimmed and self._app.handheld.dims)
        if self.dimmed:
            app.light()
            app.screen.redraw()
        self.dimmed, self.asleep, self._idle_ms = False, False, 0
        self._sound.wake(app.profile.settings[SOUND] > 0)
        return was_dark

    def pass_time(self, elapsed_ms: int) -> None:
        app, before = self._app, self._idle_ms
        self._idle_ms = idle_ms = min(_SLEEP_AFTER_MS, before + elapsed_ms)
        self._unread_ms = min(_BATTERY_EVERY_MS, self._unread_ms + elapsed_ms)
        sleeps = idle_ms == _SLEEP_AFTER_MS and app.handheld.sleeps
        if sleeps or (idle_ms >= _DIM_AFTER_MS and not (self.dimmed or app.screen.is_timed())):
            from oware_handheld.kernel.resting import rest

            rest(app, sleeps)
            self.dimmed, self.asleep = True, sleeps
            self._sound.wake(False)
        elif before < _SAVE_AFTER_MS <= idle_ms:
            if not app.screen.is_timed():  # or the tune for running out would have to wake it
                self._sound.wake(False)
            app.save_soon(IDLE)
        elif idle_ms >= _LULL_MS and self._unread_ms == _BATTERY_EVERY_MS and app.handheld.battery:
            self._unread_ms, self.bars = 0, app.handheld.battery.bars()
            self._low_readings = self._low_readings + 1 if self.bars == LOW else 0
            if self._low_readings % _WARNS_EVERY == 2:
                app.save_soon(PAUSE)
                self.warns = True
        elif not self.dimmed and self._sound.is_quiet():  # or a note would last until the module had loaded
            if app.handheld.unloads:  # on a board
                self._sound.prepare()
            app.loader.load_ahead()
