"""A player's own menu."""

from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Ask, Item, Menu
from oware_handheld.screens.players.signing_in import ask_name, sign_in

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.model.profile import Player


class PlayerCard(Menu):
    def __init__(self, app: "App", player: "Player", row: str = "") -> None:
        super().__init__(app, app.view.words.fit(player), to.Leaderboard(), row)
        self._player = player
        self.corner = app.say("players.own_points", count=player.points)

    def list_items(self) -> list[Item]:
        app, player = self.app, self._player
        return [
            Item("players.sign_in", lambda: sign_in(app, player)),
            Item("players.record", to.PlayerRecord(player)),
            Item("players.rename", lambda: ask_name(app, player)),
            Item("players.delete", self._ask_to_delete),
        ]

    def _ask_to_delete(self) -> None:
        heading = self.app.say("deleting.heading", name=self.heading)
        self.app.show(Ask(self.app, heading, "deleting.text", "deleting.agree", self._delete))

    def _delete(self) -> None:
        from oware_handheld.screens.players.deleting import delete  # not at the top, so that the card opens sooner

        app = self.app
        app.match = delete(self._player, app.profile, app.match, app.storage)
        app.go(to.Leaderboard())
        app.save_soon()
