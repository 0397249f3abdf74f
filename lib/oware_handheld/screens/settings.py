"""The settings. They are saved on leaving, to spare the flash."""

from oware_handheld.kernel import sound
from oware_handheld.save.profile import BRIGHTNESS, FORCED, PREVIEW, SOUND, SPEED, THREATS, TURNING, VOLUME
from oware_handheld.screens.menu import Item, Menu

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.routes import Route

_SWITCH = ("settings.off", "settings.on")


class Settings(Menu):
    def __init__(self, app: "App", back: "Route", chosen: int) -> None:
        """`chosen` is the item to return to, in the menu at `back`."""
        super().__init__(app, "settings.heading", lambda: app.go(back, chosen))
        self._percents = tuple([app.say("settings.percent", percent=percent) for percent in (25, 50, 75, 100)])

    def list_items(self) -> list[Item]:
        items: list[Item] = [self.setting("settings.sound", SOUND, _SWITCH)]
        if self.app.handheld.has_volume:
            items.append(self.setting("settings.volume", VOLUME, ("settings.low", "settings.medium", "settings.loud")))
        items += [
            self.setting("settings.sowing", SPEED, ("settings.slow", "settings.normal", "settings.fast")),
            self.setting("settings.preview", PREVIEW, _SWITCH),
            self.setting("settings.threats", THREATS, _SWITCH),
            self.setting("settings.turning", TURNING, _SWITCH),
        ]
        if self.app.handheld.dims:
            items.append(self.setting("settings.brightness", BRIGHTNESS, self._percents))
        return items + [self.setting("settings.forced", FORCED, ("settings.by_hand", "settings.automatic"))]

    def press(self, key: str) -> None:
        volume = self.app.profile.settings[VOLUME]
        super().press(key)
        if volume != self.app.profile.settings[VOLUME]:
            self.app.sound(sound.CAPTURE)  # to judge it by

    def leave(self) -> None:
        self.app.soon(self.app.save)
