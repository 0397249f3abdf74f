"""The title screen."""

from oware_handheld.display.gauge import gauge
from oware_handheld.display.style import BAND, SKY, TITLE_PICTURE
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
        is_new = app.profile.is_new()
        items = [
            Item("title.new_game", to.Welcome() if is_new else to.NewGame()),
            Item("title.new_here" if is_new and not (player or app.profile).learned else "title.learn", to.Learn()),
            Item("title.players", to.Leaderboard(), name),
            Item("settings.heading", to.Settings(to.Title("settings.heading"))),
            Item("tournament.heading", to.TournamentMenu() if app.profile.tournament else to.Entrants()),
        ]
        if app.match and app.match.game.outcome:
            items.append(Item("title.last_game", to.Result()))
            if app.match.goes_on():
                items.insert(0, Item("title.continue", to.GameOver(app.match)))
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
        gauge(view, self.app.idling.bars, view.layout.width - 2 * view.layout.stroke)
        return height + (7 if left else 2) * view.layout.stroke
