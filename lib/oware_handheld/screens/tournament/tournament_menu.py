"""A tournament that has begun: its next game, and all that can be done with it."""

from oware_handheld.display.style import GAIN
from oware_handheld.save.tournaments import load
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Ask, Item, Menu
from oware_handheld.screens.tournament.game_rows import game_row

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class TournamentMenu(Menu):
    def __init__(self, app: "App", row: str = "") -> None:
        super().__init__(app, "tournament.heading", to.Title("tournament.heading"), row)
        self._tournament = tournament = load(app.profile)
        self._next = tournament.next_game()
        if self._next is None:
            self.explain("tournament.over", GAIN)
        else:
            self.explain(
                app.say("tournament.next", round=self._next // tournament.per_round + 1, rounds=tournament.rounds)
            )

    def list_items(self) -> list[Item]:
        tournament, game = self._tournament, self._next
        first = [] if game is None else [game_row(self.app.view, tournament, game, to.TournamentMenu())]
        return first + [
            Item("standings.heading", to.Standings()),
            Item("fixtures.heading", to.Fixtures((game or 0) // tournament.per_round)),
            Item("withdrawing.heading", to.Withdrawing()),
            Item("tournament.games.item", to.TournamentExport("tournament.games.item")),
            Item("tournament.table.item", to.TournamentExport("tournament.table.item")),
            Item("tournament.end.item", self._ask_to_end),
        ]

    def _ask_to_end(self) -> None:
        app = self.app

        def end() -> None:
            if app.match:
                app.match.pairing = -1
            app.profile.tournament, app.profile.tournament_games = b"", ()
            app.go(to.Title())
            app.save_soon()

        app.show(Ask(app, "tournament.end.heading", "tournament.end.text", "deleting.agree", end))
