"""The title screen."""

from oware_handheld.save.profile import WELCOMED
from oware_handheld.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App


class Title(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        super().__init__(app, "", None)
        self.size, self.picture = app.view.layout.logo_size, app.view.logo
        self.chosen = chosen

    def items(self) -> list[tuple]:
        app, player = self.app, self.app.profile.player
        here = ("title", "Title", self.chosen)
        items: list[tuple] = [
            ("New game", lambda: app.go("new_game", "NewGame")),
            ("Learn" if app.profile.settings[WELCOMED] else "New here? Learn!", lambda: app.go("learn", "Learn")),
            ("Players\t%s " % (player.name if player else "Guest"), lambda: app.go("players", "Players")),
            ("Settings", lambda: app.go("settings", "Settings", here)),
        ]
        if app.match and app.match.game.outcome:
            items.append(("Last game", lambda: app.go("result", "Result")))
        elif app.match:
            items.insert(0, ("Continue", lambda: app.go("play", "Play")))
        return items


class NewerSave(Menu):
    """Shown before the title when a later version of Oware wrote the save."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Newer save", app.quit, [("Keep; don't save", app.quit), ("Erase it", self._erase)])
        self.explain("A newer Oware wrote this save.")

    def _erase(self) -> None:
        self.app.storage.newer = False
        self.app.save()
        self.app.quit()
