"""A tournament that has begun: its next game, and all that can be done with it."""

from oware_handheld.display.style import GAIN
from oware_handheld.save.tournaments import load
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Ask, Item, Menu
from oware_handheld.screens.tournament.game_rows import game_row

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


class TournamentMenu(Menu):
    def __init__(self, app: "App", row: str = "") -> None:
        super().__init__(app, "tournament.heading", to.Title("tournament.heading"), row)
        self._tournament = tournament = load(app.profile)
        self._next = tournament.next_game()
        if self._next is None:
            self.explain(self._verdict(), GAIN)
        else:
            self.explain(
                app.say("tournament.next", round=self._next // tournament.per_round + 1, rounds=tournament.rounds)
            )

    def _verdict(self) -> "Text":
        from oware_handheld.model.standings import scores_of, standings  # not at the top, since it is for the end alone

        first = [row[1] for row in standings(*scores_of(self._tournament)) if row[0] == 1]
        if len(first) != 1:
            return "tournament.shared" if first else "tournament.over"
        return self.app.say("tournament.won", name=self._tournament.players[first[0]])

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
