"""What to do once a game is over."""

from oware_core.game import OPENING, Game
from oware_core.rules import BOWL
from oware_handheld.display.style import DIM, GAIN, HEADING
from oware_handheld.model.match import Match
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.play.start_match import new_match, start_match
from oware_handheld.screens.play.verdict import ending, standing, verdict, written_date

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class GameOver(Menu):
    def __init__(self, app: "App", match: Match, row: str = "") -> None:
        """The `match` is the last one, or one of those that were kept from before."""
        self.match = match
        super().__init__(app, verdict(app, match), to.Title() if match is app.match else to.PastGames(), row)
        assert match.game.outcome
        view, first = app.view, match.game.outcome.winner or 0  # since the heading names the winner
        bowls = b"%d-%d" % (match.game.board[BOWL + first], match.game.board[BOWL + 1 - first])
        used = view.art.width(view.say(self.heading), HEADING) + view.art.width(bowls, DIM)
        self.corner = bowls if used < view.layout.width - 2 * view.layout.margin else b""
        self.explain(ending(app, match))
        if match is app.match:
            self.explain(standing(app, match), GAIN)
        elif match.date:
            self.explain(written_date(match.date), DIM)

    def list_items(self) -> list[Item]:
        app, match, items = self.app, self.match, []
        if match is app.match:
            goes_on = match.best_of > 1 and match.champion() is None
            items.append(Item("result.next_game" if goes_on else "result.rematch", self._rematch))
        if study := app.handheld.study:
            items.append(Item("study.heading", lambda: study(match, to.GameOver(match, "study.heading"))))
        if match.game.moves:
            items.append(Item("review.heading", to.ReviewProgress(match)))
        export = Item("export.item", to.Export(match, to.GameOver(match, "export.item")))
        return items + [export, Item("result.to_title", to.Title())]

    def _rematch(self) -> None:
        """A rematch is for whoever is signed in now. A series goes on only between the same two, until it is won."""
        last = self.match
        game = Game((OPENING, 1 - last.game.start[1]), last.game.rule_set)
        if any(player and not player.number for player in last.players()):  # they were named in a record
            rematch = Match(game, *last.seats)
        else:
            rematch = new_match(game, last.computer.level if last.computer else None, self.app.profile, last.own_side)
        rematch.best_of = last.best_of
        if rematch.players() == last.players() and last.champion() is None:
            rematch.series = last.series
        start_match(self.app, rematch)
