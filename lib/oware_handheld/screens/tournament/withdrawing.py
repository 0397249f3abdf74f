"""Withdrawing players from a tournament, and letting them back in."""

from oware_handheld.display.style import DIM
from oware_handheld.save.tournaments import load, store
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Withdrawing(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "withdrawing.heading", to.TournamentMenu("withdrawing.heading"))
        self._tournament = load(app.profile)
        self.explain("withdrawing.line", DIM)

    def list_items(self) -> list[Item]:
        tournament, fit = self._tournament, self.app.view.words.fit
        return [
            Item(fit(player), self._toggle, "withdrawing.out" if tournament.withdrawn >> at & 1 else b"")
            for at, player in enumerate(tournament.players)
        ]

    def _toggle(self) -> None:
        if self._tournament.players[self.chosen].number:  # someone who has been deleted cannot come back
            self._tournament.withdrawn ^= 1 << self.chosen
            store(self.app.profile, self._tournament)
            self.app.save_soon()
