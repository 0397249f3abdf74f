"""The leaderboard, which is also where players are added and sign in."""

from oware_handheld.display.style import PLAIN, TICK
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.players.signing_in import ask_name, sign_in

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Leaderboard(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "title.players", to.Title())
        self.corner = "players.columns" if app.profile.players else b""
        self._ranking = sorted(app.profile.players, key=lambda player: (-player.points, -player.rating, player.name))

    def list_items(self) -> list[Item]:
        app, view, items = self.app, self.app.view, []
        room = view.layout.width - 2 * view.layout.margin - 11 * view.layout.stroke - view.art.width(b"0" * 9, PLAIN)
        for place, player in enumerate(self._ranking):
            tick = TICK if player is app.profile.player else b""
            label = view.clipped(b"%d %s" % (place + 1, app.say(player)), room - view.art.width(tick, PLAIN)) + tick
            points = b"%d" % player.points if player.points < 10_000 else b"%dk" % min(999, player.points // 1000)
            rating = b"%d" % player.rating if player.doubt else b"-"
            items.append(Item(label, to.PlayerCard(player), rating + b"\t" + points))
        return items + [Item("players.new", self._add), Item("players.as_guest", lambda: sign_in(app, None))]

    def _add(self) -> None:
        app, most = self.app, self.app.storage.most_players
        if len(app.profile.players) < most:
            ask_name(app, None)
        else:
            app.go(to.Page("players.new", app.say("players.full", count=most), to.Leaderboard()))
