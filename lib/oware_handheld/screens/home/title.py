"""The title screen."""

from oware_handheld.display.style import BAND, SKY, TITLE_PICTURE
from oware_handheld.model.settings import WELCOMED
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


class Title(Menu):
    def __init__(self, app: "App", row: str = "") -> None:
        super().__init__(app, b"", None, row)

    def list_items(self) -> list[Item]:
        app, player = self.app, self.app.profile.player
        name: Text = app.view.words.fit(player) if player else "players.guest"
        items = [
            Item("title.new_game", to.NewGame()),
            Item("title.learn" if app.profile.settings[WELCOMED] else "title.new_here", to.Learn()),
            Item("title.players", to.Leaderboard(), name),
            Item("settings.heading", to.Settings(to.Title("settings.heading"))),
        ]
        if app.match and app.match.game.outcome:
            items.append(Item("title.last_game", to.Result()))
        elif app.match:
            items.insert(0, Item("title.continue", to.Play()))
        if app.profile.kept:
            items.append(Item("past.heading", to.PastGames()))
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
