"""Signing in, and giving a player a name."""

from oware_handheld.model.profile import Player
from oware_handheld.screens import to
from oware_handheld.screens.base.text_entry import TextEntry

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


def sign_in(app: "App", player: Player | None) -> None:
    app.profile.sign_in(player)
    app.save_soon()
    app.go(to.Title())


class NameEntry(TextEntry):
    def __init__(self, app: "App", player: Player | None) -> None:
        """With no `player` to rename, a new one is added and signed in."""
        heading, name = ("players.rename", player.name.upper()) if player else ("naming.heading", b"A")
        super().__init__(app, heading, "naming.advice", name)
        self._player = player

    def accept(self, text: bytes) -> str:
        app, profile, player = self.app, self.app.profile, self._player
        if text in [other.name for other in profile.players if other is not player]:
            return "naming.taken"
        if player:
            player.name, player.full_name = text, b""
            app.save_soon()
            app.go(to.PlayerCard(player))
        else:
            profile.numbered = profile.numbered % 0xFFFF + 1
            profile.players.append(Player(text, profile.numbered))
            sign_in(app, profile.players[-1])
        return ""
