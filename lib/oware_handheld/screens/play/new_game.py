"""Setting up a game."""

from oware_core.game import OPENING, RULE_SETS, Game
from oware_handheld.devices.roles import A
from oware_handheld.model.match import SIDES, level_name
from oware_handheld.model.profile import OPPONENTS, Player
from oware_handheld.model.settings import BEST_OF, FIRST, LEVEL, OPPONENT, RULES, WELCOMED
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu, Option
from oware_handheld.screens.play.start_match import ask_before_starting, new_match, start_match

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
        items = [
            Item("new_game.start", lambda: ask_before_starting(self.app, self._start)),
            self.setting("new_game.against", OPPONENT, ("new_game.computer", "new_game.friend")),
        ]
        if friend:
            items.append(self.setting("new_game.best_of", BEST_OF, (b"1", b"3", b"5")))
        else:
            items.append(Option("new_game.level", self._change_level, level_name(profile.settings[LEVEL])))
        items.append(self.setting("new_game.first", FIRST, SIDES if friend else ("side.you", "new_game.computer")))
        items.append(self.setting("new_game.rules", RULES, ("new_game.abapa", "new_game.no_slam")))
        if profile.players:
            items.append(
                Option("side.south" if friend else "new_game.player", self._seat_south, self._name(profile.player))
            )
            if friend:
                items.append(Option("side.north", self._seat_north, self._name(profile.rival)))
        return items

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

    def _start(self) -> None:
        profile, settings = self.app.profile, self.app.profile.settings
        settings[WELCOMED] = 1
        game = Game((OPENING, settings[FIRST]), RULE_SETS[settings[RULES]])
        match = new_match(game, None if settings[OPPONENT] else settings[LEVEL], profile)
        if settings[OPPONENT]:
            match.best_of = 2 * settings[BEST_OF] + 1
        start_match(self.app, match)

    def _name(self, player: Player | None) -> "Text":
        return self.app.view.words.fit(player) if player else "players.guest"
