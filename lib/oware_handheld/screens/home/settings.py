"""The settings. They are saved on leaving, to spare the flash."""

from micropython import const

from oware_handheld.kernel import tunes
from oware_handheld.model.settings import BRIGHTNESS, FORCED, LIGHTS, PREVIEW, SOUND, SPEED, THREATS, TURNING, VOLUME
from oware_handheld.screens.base.described_menu import DescribedMenu
from oware_handheld.screens.base.menu import Item, Option

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link

_SWITCH = const(("settings.off", "settings.on"))
_VOLUMES = const(("settings.off", "settings.low", "settings.medium", "settings.loud"))


class Settings(DescribedMenu):
    def __init__(self, app: "App", back: "Link") -> None:
        super().__init__(app, "settings.heading", back)
        self.describe("settings.sound")

    def list_items(self) -> list[Item]:
        items: list[Item] = [
            self._sound(),
            self.setting("settings.sowing", SPEED, ("settings.slow", "settings.normal", "settings.fast")),
            self.setting("settings.preview", PREVIEW, _SWITCH),
            self.setting("settings.threats", THREATS, _SWITCH),
            self.setting("settings.turning", TURNING, _SWITCH),
        ]
        if self.app.handheld.dims:
            percent = self.app.say("settings.percent", percent=25 * (self.app.profile.settings[BRIGHTNESS] + 1))
            items.append(self.setting("settings.brightness", BRIGHTNESS, (percent,) * 4))
        items.append(self.setting("settings.forced", FORCED, ("settings.by_hand", "settings.automatic")))
        if self.app.handheld.lights:
            items.append(self.setting("settings.lights", LIGHTS, _SWITCH))
        if len(self.app.handheld.languages) > 1:  # last, so that it is one press up for someone who cannot read it
            items.append(Option("settings.language", self._change_language, "settings.language_name"))
        return items

    def _sound(self) -> Option:
        app, settings = self.app, self.app.profile.settings
        if not app.handheld.has_volume:
            return self.setting("settings.sound", SOUND, _SWITCH)
        level = settings[SOUND] and 1 + settings[VOLUME]

        def change(step: int) -> None:
            new = (level + step) % len(_VOLUMES)
            settings[SOUND], settings[VOLUME] = new > 0, new - 1 if new else settings[VOLUME]
            app.sound(tunes.CAPTURE)  # to judge it by

        return Option("settings.sound", change, _VOLUMES[level])

    def _change_language(self, step: int) -> None:
        app, languages = self.app, self.app.handheld.languages
        app.view.clear()
        from oware_handheld.display.asset_files import language, speak

        speak(app, languages[(languages.index(language(app.handheld, app.profile)) + step) % len(languages)])
        self.describe("settings.language")

    def leave(self) -> None:
        self.app.save_soon()
