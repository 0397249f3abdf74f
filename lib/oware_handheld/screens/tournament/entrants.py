"""Choosing who plays in a new tournament."""

from oware_handheld.display.style import PLAIN, TICK
from oware_handheld.model.conditions import chosen_clock
from oware_handheld.model.settings import FEWEST_ENTRANTS, MOST_ENTRANTS, RULES
from oware_handheld.model.tournament import Tournament
from oware_handheld.save.tournaments import store
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.play.clock_row import clock_row

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.model.profile import Player


class Entrants(Menu):
    def __init__(self, app: "App", entered: "list[Player] | None" = None, row: str = "") -> None:
        """At first everyone is `entered`, if there is room for them all."""
        super().__init__(app, "tournament.heading", to.Title("tournament.heading"), row)
        players = app.profile.players
        self._entered = players * (len(players) <= MOST_ENTRANTS) if entered is None else entered
        self._are_too_few = len(players) < FEWEST_ENTRANTS
        self._explain()

    def _explain(self) -> None:
        self.notes = []
        if self._are_too_few:
            self.explain(self.app.say("tournament.too_few", count=FEWEST_ENTRANTS))
        else:
            self.notes = [(self.app.say("tournament.entered", count=len(self._entered)), PLAIN)]

    def list_items(self) -> list[Item]:
        profile = self.app.profile
        if self._are_too_few:
            return [Item("title.players", to.Leaderboard())]
        return [
            Item("new_game.start", self._start),
            clock_row(profile, to.OwnClock(to.Entrants(self._entered, "clock.heading"))),
            self.setting("new_game.rules", RULES, ("new_game.abapa", "new_game.no_slam")),
        ] + [self._row(player) for player in profile.players]

    def _row(self, player: "Player") -> Item:
        def toggle() -> None:
            entered = self._entered
            self._entered = [other for other in self.app.profile.players if (other in entered) != (other is player)]
            self._explain()

        return Item(self.app.view.words.fit(player), toggle, TICK * (player in self._entered))

    def _start(self) -> None:
        app, profile = self.app, self.app.profile
        if not FEWEST_ENTRANTS <= len(self._entered) <= MOST_ENTRANTS:
            limits = app.say("tournament.limits", least=FEWEST_ENTRANTS, most=MOST_ENTRANTS)
            app.go(to.Page("tournament.heading", limits, to.Entrants(self._entered)))
            return
        store(profile, Tournament(self._entered, profile.settings[RULES], chosen_clock(profile)))
        app.go(to.TournamentMenu())
        app.save_soon()
