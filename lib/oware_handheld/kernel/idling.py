"""What a machine does when it is left alone: it watches its battery, saves, dims and goes to sleep.

Its sleep is only a dark screen and long rests, in which the firmware halts the processor. A deep sleep would restart
the program, and the firmware would then close the save's file: see `devices.drive`.
"""

from micropython import const

from oware_handheld.devices.battery import LOW
from oware_handheld.display.style import CENTRED, LOSS, NIGHT
from oware_handheld.model.settings import SOUND
from oware_handheld.save.storage import IDLE, PAUSE

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.sound import Sound

AWAKE = const(0)
DIMMED = const(1)
ASLEEP = const(2)

_SAVE_AFTER_MS = const(30 * 1000)
_DIM_AFTER_MS = const(3 * 60 * 1000)
_SLEEP_AFTER_MS = const(5 * 60 * 1000)
_DIMMED_PERCENT = const(5)
_BATTERY_EVERY_MS = const(60 * 1000)
_LULL_MS = const(1000)  # since the last press, so that a warning is not gone at once
_WARNS_EVERY = const(5)  # low readings, from the second in a row. One alone may be a note's sag, or noise


class Idling:
    def __init__(self, app: "App", sound: "Sound") -> None:
        self._app, self._sound = app, sound
        self.state = AWAKE
        self._idle_ms = 0  # since the player last did anything
        self._unread_ms = 0  # since the battery was read
        self.bars = app.handheld.battery.bars() if app.handheld.battery else 0  # as it was last read
        self._low_readings = 0
        self._warns = self._covered = False  # the warning of a low battery is due, or is on the screen

    def attend(self) -> bool:
        """The player has done something. Return whether all that it does is to light the screen."""
        app, was = self._app, self.state
        self.state, self._idle_ms = AWAKE, 0
        self._sound.wake(app.profile.settings[SOUND] > 0)
        if was != AWAKE:
            app.light()
            app.screen.redraw()
        return was == ASLEEP or (was == DIMMED and app.handheld.dims)

    def pass_time(self, elapsed_ms: int) -> None:
        if self.state == ASLEEP:
            return
        app, before = self._app, self._idle_ms
        self._idle_ms = idle_ms = min(_SLEEP_AFTER_MS, before + elapsed_ms)
        self._unread_ms = min(_BATTERY_EVERY_MS, self._unread_ms + elapsed_ms)
        if idle_ms == _SLEEP_AFTER_MS and app.handheld.sleeps:
            self._rest(ASLEEP, 0)
            app.view.start_afresh()  # an OLED has no backlight, and is only dark if its pixels are
            app.view.finish()
        elif idle_ms >= _DIM_AFTER_MS and self.state == AWAKE and not app.screen.is_timed():
            self._rest(DIMMED, _DIMMED_PERCENT if app.handheld.dims else 100)
        elif before < _SAVE_AFTER_MS <= idle_ms:
            self._sound.wake(False)
            app.save_soon(IDLE)
        elif idle_ms >= _LULL_MS and self._unread_ms == _BATTERY_EVERY_MS and app.handheld.battery:
            self._unread_ms, self.bars = 0, app.handheld.battery.bars()
            self._low_readings = self._low_readings + 1 if self.bars == LOW else 0
            if self._low_readings % _WARNS_EVERY == 2:
                app.soon(self._save_and_warn)
        elif self.state == AWAKE and self._sound.is_quiet():  # or a note would last until the module had loaded
            app.loader.load_ahead()

    def cover(self) -> None:
        """Write any warning over the top of the frame that has just been drawn. It holds nothing up."""
        view, layout = self._app.view, self._app.view.layout
        if self._warns and view.strip(-layout.height, True):
            self._warns, self._covered = False, True
            view.fill(NIGHT, 0, 0, layout.width, layout.body_y - 1)
            view.text(view.say("battery.low"), layout.width // 2, layout.heading_y, LOSS, CENTRED)
            view.finish()

    def uncover(self) -> None:
        if self._covered:
            self._covered = False
            self._app.view.clear()

    def _rest(self, state: int, percent: int) -> None:
        app, self.state = self._app, state
        app.view.panel.light(percent)
        self._sound.wake(False)
        if app.handheld.lights:
            app.handheld.lights.show(None)
        app.save_soon(PAUSE)

    def _save_and_warn(self) -> None:
        self._app.save(PAUSE)
        self._warns = True
