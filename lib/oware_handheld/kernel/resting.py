"""Dimming, sleeping, and warning of a low battery.

Sleep is only a dark screen and long rests, in which the firmware halts the processor. A deep sleep would restart the
program, and the firmware would then close the save's file: see `devices.drive`.
"""

from micropython import const

from oware_handheld.display.style import CENTRED, LOSS, NIGHT
from oware_handheld.save.storage import PAUSE

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.kernel.app import App

_DIMMED_PERCENT = const(5)


def rest(app: "App", sleeps: bool) -> None:
    app.save_soon(PAUSE)
    app.view.panel.light(0 if sleeps else _DIMMED_PERCENT if app.handheld.dims else 100)
    if app.handheld.lights:
        app.handheld.lights.show(None)
    if sleeps:  # an OLED has no backlight, and is only dark if its pixels are
        app.view.start_afresh()
        app.view.finish()


def warn_of_the_battery(view: "View") -> None:
    """Write over the top of the frame that has just been drawn. That holds nothing up, in case the reading is wrong."""
    layout = view.layout
    view.strip(-layout.height, True)
    view.fill(NIGHT, 0, 0, layout.width, layout.body_y - 1)
    view.text(view.say("battery.low"), layout.width // 2, layout.heading_y, LOSS, CENTRED)
    view.finish()
