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


def ask_name(app: "App", player: Player | None) -> None:
    """With no `player` to rename, a new one is added and signed in."""
    if app.handheld.ask_name:
        app.handheld.ask_name(player)
    else:
        app.show(NameEntry(app, player))


def give_name(app: "App", player: Player | None, full_name: bytes, shown: bytes = b"") -> None:
    from oware_handheld.model.names import rename  # not at the top, so that the list of players opens sooner

    profile, named = app.profile, player or Player(b"", app.profile.numbered % 0xFFFF + 1)
    rename(named, full_name, shown)
    if player:
        app.save_soon()
        app.go(to.PlayerCard(player))
    else:
        profile.numbered = named.number
        profile.players.append(named)
        sign_in(app, named)


class NameEntry(TextEntry):
    def __init__(self, app: "App", player: Player | None) -> None:
        self._player, self._first = player, player.name.upper().split(b" ")[0] if player else b"A"
        super().__init__(app, "players.rename" if player else "naming.heading", "naming.advice", self._first)

    def accept(self, text: bytes) -> str:
        app, player = self.app, self._player
        if player and text == self._first:  # the wheel may show only part of a name that was typed
            app.go(to.PlayerCard(player))
        elif text in [other.name.upper() for other in app.profile.players if other is not player]:
            return "naming.taken"
        else:
            from oware_handheld.model.names import in_utf8

            give_name(app, player, in_utf8(text))
        return ""
