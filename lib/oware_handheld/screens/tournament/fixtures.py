"""All of a tournament's games, a round at a time."""

from oware_handheld.save.tournaments import load
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu, Option
from oware_handheld.screens.tournament.game_rows import game_row

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Fixtures(Menu):
    def __init__(self, app: "App", round_: int, chosen: int = 0) -> None:
        super().__init__(app, "fixtures.heading", to.TournamentMenu("fixtures.heading"))
        self._tournament, self._round, self.chosen = load(app.profile), round_, chosen

    def list_items(self) -> list[Item]:
        tournament, round_ = self._tournament, self._round
        items: list[Item] = [Option("fixtures.round", self._change, b"%d/%d" % (round_ + 1, tournament.rounds))]
        for game in range(round_ * tournament.per_round, (round_ + 1) * tournament.per_round):
            if not tournament.is_off(game):
                items.append(game_row(self.app.view, tournament, game, to.Fixtures(round_, len(items))))
        return items

    def _change(self, step: int) -> None:
        self._round = (self._round + step) % self._tournament.rounds
