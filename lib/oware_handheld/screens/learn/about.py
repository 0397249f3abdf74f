"""What the game is running on, for a report of a fault, and then where Oware comes from."""

from oware_handheld import VERSION
from oware_handheld.kernel.faults import code_of
from oware_handheld.screens import to
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class About(Page):
    def __init__(self, app: "App") -> None:
        say, handheld = app.say, app.handheld
        lines = [say("about.version", version=VERSION.encode())] + [
            say(name).replace(b"_", b" ") for name in handheld.machine
        ]
        if millivolts := handheld.battery and handheld.battery.millivolts():
            volts, tenths = divmod((millivolts + 50) // 100, 10)
            lines.append(say("about.battery", volts=volts, tenths=tenths))
        if app.profile.fault:
            lines.append(say("about.fault", code=code_of(app.profile.fault)))
        lines += [b"", say("page.about.text")]
        super().__init__(app, "page.about.title", b"\n".join(lines), to.Learn("page.about.title"))
