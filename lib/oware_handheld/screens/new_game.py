"""Setting up a game."""

from oware_core.game import OPENING, RULE_SETS, Game
from oware_handheld.save.match import LEVEL_NAMES, SIDES, new_match
from oware_handheld.save.profile import FIRST, LEVEL, OPPONENT, RULES, WELCOMED, Player
from oware_handheld.screens.menu import Ask, Item, Menu, Option

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


def has_game_to_lose(app: "App") -> bool:
    """Whether to ask before starting another."""
    return bool(app.profile.unknown_match or (app.match and not app.match.game.outcome and app.match.game.moves))


class NewGame(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "title.new_game", app.quit)

    def list_items(self) -> list[Item]:
        profile = self.app.profile
        friend = profile.settings[OPPONENT]
        items = [
            Item("new_game.start", self._ask),
            self.setting("new_game.against", OPPONENT, ("new_game.computer", "new_game.friend")),
        ]
        if not friend:
            items.append(self.setting("new_game.level", LEVEL, LEVEL_NAMES))
        items.append(self.setting("new_game.first", FIRST, SIDES if friend else ("side.you", "new_game.computer")))
        items.append(self.setting("new_game.rules", RULES, ("new_game.abapa", "new_game.no_slam")))
        if profile.players:
            items.append(Option("side.south" if friend else "new_game.player", self._seat_south, _name(profile.player)))
            if friend:
                items.append(Option("side.north", self._seat_north, _name(profile.rival)))
        return items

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
        if has_game_to_lose(app):
            app.show(Ask(app, "anew.heading", "anew.warning", "anew.new_game", self._start))
        else:
            self._start()

    def _start(self) -> None:
        profile, settings = self.app.profile, self.app.profile.settings
        settings[WELCOMED] = 1
        game = Game((OPENING, settings[FIRST]), RULE_SETS[settings[RULES]])
        self.app.start(new_match(game, None if settings[OPPONENT] else settings[LEVEL], profile))


def _name(player: Player | None) -> "Text":
    return player.name if player else "players.guest"
