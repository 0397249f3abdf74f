"""One game of a tournament: playing it here, entering its result from a wooden board, or taking that back."""

from oware_core.game import RULE_SETS
from oware_core.rules import SOUTH
from oware_handheld.model.conditions import new_match
from oware_handheld.model.match import Person
from oware_handheld.model.tournament import DRAWN, NORTH_WON, SOUTH_WON
from oware_handheld.save.tournaments import load, set_result
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Ask, Choice, Item, Menu
from oware_handheld.screens.play.start_match import ask_before_starting, start_match
from oware_handheld.screens.tournament.game_rows import game_words

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link


class Fixture(Menu):
    def __init__(self, app: "App", game: int, back: "Link") -> None:
        self._tournament = tournament = load(app.profile)
        super().__init__(app, app.say("fixture.heading", round=game // tournament.per_round + 1), back)
        self._game, self._way_back = game, back
        self._players = [tournament.players[player] for player in tournament.pairing(game)]
        if tournament.results[game]:
            self.explain(game_words(app.view, tournament, game))
        else:
            self.explain(app.say("fixture.south", name=self._players[0]))
            self.explain(app.say("fixture.north", name=self._players[1]))

    def list_items(self) -> list[Item]:
        app = self.app
        if self._tournament.results[self._game]:
            return [Item("do.back", self._way_back), Item("fixture.clear.item", self._ask_to_clear)]
        if app.match and app.match.pairing == self._game:
            play = Item("title.continue", to.Play())
        else:
            play = Item("fixture.play.item", lambda: ask_before_starting(app, self._play))
        return [play, Item("fixture.enter.item", self._ask_who_won)]

    def _play(self) -> None:
        tournament, (south, north) = self._tournament, self._players
        match = new_match((Person(south), Person(north)), SOUTH, RULE_SETS[tournament.no_slam], tournament.clock)
        match.pairing = self._game
        start_match(self.app, match)

    def _ask_who_won(self) -> None:
        app = self.app
        south, north = [app.say("fixture.won", name=player) for player in self._players]
        answers = (
            Item(south, lambda: self._set(SOUTH_WON)),
            Item(north, lambda: self._set(NORTH_WON)),
            Item("result.draw", lambda: self._set(DRAWN)),
        )
        warning: Text = "fixture.enter.text" if app.match and app.match.pairing == self._game else b""
        app.show(Choice(app, "fixture.enter.heading", warning, lambda: app.show(self), *answers))

    def _ask_to_clear(self) -> None:
        app = self.app
        app.show(Ask(app, "fixture.clear.heading", "fixture.clear.text", "fixture.clear.agree", lambda: self._set(0)))

    def _set(self, result: int) -> None:
        app = self.app
        set_result(app.profile, self._game, result)
        if app.match and app.match.pairing == self._game:  # it is an ordinary game from now on
            app.match.pairing = -1
        app.go(self._way_back)
        app.save_soon()
