"""The title screen."""

from micropython import const

from oware_handheld.display.style import BAND, SKY, TITLE_PICTURE
from oware_handheld.model.settings import WELCOMED
from oware_handheld.screens.base.menu import Choice, Item, Menu

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App

_ROOMY = const(300)  # plies, with fewer of which the heap has room for the game's screen too


class Title(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        super().__init__(app, b"", None)
        self.chosen = chosen
        if app.match and not app.match.game.outcome and len(app.match.game.moves) < _ROOMY:
            app.readies.append("oware_handheld.screens.play.play")  # for Continue, which also has the picture to wipe

    def list_items(self) -> list[Item]:
        app, player = self.app, self.app.profile.player
        name: Text = app.view.words.fit(player.name) if player else "players.guest"
        items = [
            Item("title.new_game", lambda: app.go("NewGame")),
            Item("title.learn" if app.profile.settings[WELCOMED] else "title.new_here", lambda: app.go("Learn")),
            Item("title.players", lambda: app.go("Leaderboard"), name),
            Item("settings.heading", lambda: app.go("Settings", "Title", self.chosen)),
        ]
        if app.match and app.match.game.outcome:
            items.append(Item("title.last_game", lambda: app.go("Result")))
        elif app.match:
            items.insert(0, Item("title.continue", lambda: app.go("Play")))
        if app.profile.kept:
            items.append(Item("past.heading", lambda: app.go("PastGames")))
        return items + [Item(*extra) for extra in app.handheld.extras]

    def draw_top(self) -> int:
        view = self.app.view
        _, width, height = view.art.picture(TITLE_PICTURE)
        left = (view.layout.width - width) // 2
        if view.strip(0, TITLE_PICTURE):
            view.picture(TITLE_PICTURE, left, 0)
            if left:
                for x in range(0, left, view.art.picture(SKY)[1]):
                    view.picture(SKY, x, 0)
                    view.picture(SKY, left + width + x, 0)
                view.picture(BAND, 0, height)
        return height + (7 if left else 2) * view.layout.stroke


class NewerSave(Choice):
    """Shown before the title when a later version of Oware wrote the save."""

    def __init__(self, app: "App", then: str = "Title") -> None:
        def keep() -> None:
            app.go(then)

        def erase() -> None:
            app.storage.newer = False
            app.soon(app.save)
            app.go(then)

        answers = Item("newer_save.keep", keep), Item("newer_save.erase", erase)
        super().__init__(app, "newer_save.heading", "newer_save.text", keep, *answers)
