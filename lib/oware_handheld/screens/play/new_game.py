"""Setting up a game."""

from oware_core.game import RULE_SETS
from oware_handheld.devices.roles import A
from oware_handheld.model.conditions import chosen_clock, is_even, new_match
from oware_handheld.model.match import SIDES, level_name
from oware_handheld.model.profile import OPPONENTS, Player
from oware_handheld.model.settings import BEST_OF, FIRST, HANDICAP, HANDICAP_SIDE, LEVEL, OPPONENT, RULES
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu, Option
from oware_handheld.screens.play.clock_row import clock_row
from oware_handheld.screens.play.start_match import ask_before_starting, seats_for, start_match

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


class NewGame(Menu):
    def __init__(self, app: "App", row: str = "") -> None:
        super().__init__(app, "title.new_game", to.Title(), row)

    def press(self, key: str) -> None:
        if key == A and self.row() == "new_game.level":
            self.app.go(to.Opponents())  # left and right step through them
        else:
            super().press(key)

    def list_items(self) -> list[Item]:
        profile = self.app.profile
        friend = profile.settings[OPPONENT]
        sides = SIDES if friend else ("side.you", "new_game.computer")
        is_uneven = profile.player and not is_even(chosen_clock(profile), self._handicap())
        items = [
            Item("new_game.start", self._ask, "new_game.unranked" if is_uneven else b""),
            self.setting("new_game.against", OPPONENT, ("new_game.computer", "new_game.friend")),
        ]
        if friend:
            items.append(self.setting("new_game.best_of", BEST_OF, (b"1", b"3", b"5")))
        else:
            items.append(Option("new_game.level", self._change_level, level_name(profile.settings[LEVEL])))
        items.append(self.setting("new_game.first", FIRST, sides))
        items.append(self.setting("new_game.rules", RULES, ("new_game.abapa", "new_game.no_slam")))
        if profile.players:
            items.append(
                Option("side.south" if friend else "new_game.player", self._seat_south, self._name(profile.player))
            )
            if friend:
                items.append(Option("side.north", self._seat_north, self._name(profile.rival)))
        items.append(clock_row(profile, to.OwnClock(to.NewGame("clock.heading"))))
        seeds: list[Text] = ["new_game.no_handicap", b"2", b"4", b"6", b"8", b"10", b"12"]
        items.append(self.setting("new_game.handicap", HANDICAP, tuple(seeds)))
        if profile.settings[HANDICAP]:
            items.append(self.setting("new_game.given_to", HANDICAP_SIDE, sides))
        return items

    def _handicap(self) -> bytes:
        settings = self.app.profile.settings
        return bytes([settings[HANDICAP_SIDE], settings[HANDICAP]]) if settings[HANDICAP] else b""

    def _change_level(self, step: int) -> None:
        settings = self.app.profile.settings
        settings[LEVEL] = (settings[LEVEL] + step) % len(OPPONENTS)

    def _next(self, player: Player | None, step: int, taken: Player | None) -> Player | None:
        seats = [None] + [other for other in self.app.profile.players if other is not taken]
        return seats[(seats.index(player) + step) % len(seats)]

    def _seat_south(self, step: int) -> None:
        profile = self.app.profile
        profile.sign_in(self._next(profile.player, step, None))

    def _seat_north(self, step: int) -> None:
        profile = self.app.profile
        profile.rival = self._next(profile.rival, step, profile.player)

    def _ask(self) -> None:
        app = self.app
        if app.profile.is_new() and not app.profile.settings[OPPONENT]:  # they have been seated on this screen
            app.go(to.Welcome())
        else:
            ask_before_starting(app, self._start)

    def _start(self) -> None:
        profile, settings = self.app.profile, self.app.profile.settings
        seats = seats_for(None if settings[OPPONENT] else settings[LEVEL], profile)
        match = new_match(seats, settings[FIRST], RULE_SETS[settings[RULES]], chosen_clock(profile), self._handicap())
        if settings[OPPONENT]:
            match.best_of = 2 * settings[BEST_OF] + 1
        start_match(self.app, match)

    def _name(self, player: Player | None) -> "Text":
        return self.app.view.words.fit(player) if player else "players.guest"
