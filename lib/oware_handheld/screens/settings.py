"""The settings. They are saved on leaving, to spare the flash."""

from oware_handheld.save.profile import BRIGHTNESS, PREVIEW, SOUND, SPEED, THREATS, TURNING
from oware_handheld.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App

_SWITCH = ("Off", "On")


class Settings(Menu):
    def __init__(self, app: "App", back: tuple) -> None:
        super().__init__(app, "Settings", lambda: app.go(*back))

    def items(self) -> list[tuple]:
        return [
            self.option("Sound", SOUND, _SWITCH),
            self.option("Sowing", SPEED, ("Slow", "Normal", "Fast")),
            self.option("Preview", PREVIEW, _SWITCH),
            self.option("Threat marks", THREATS, _SWITCH),
            self.option("Turn board", TURNING, _SWITCH),
            self.option("Brightness", BRIGHTNESS, ("25%", "50%", "75%", "100%")),
        ]

    def leave(self) -> None:
        self.app.save()
