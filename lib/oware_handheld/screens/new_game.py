"""Setting up a game."""

from oware_core.game import RULE_SETS
from oware_core.levels import LEVELS
from oware_handheld.save.match import Match, new_game
from oware_handheld.save.profile import FIRST, LEVEL, OPPONENT, RULES, WELCOMED, Player
from oware_handheld.screens.menu import Ask, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App


class NewGame(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "New game", app.quit)

    def items(self) -> list[tuple]:
        profile = self.app.profile
        items: list[tuple] = [("Start", self._ask), self.option("Against", OPPONENT, ("Computer", "A friend"))]
        if profile.settings[OPPONENT]:
            items.append(self.option("First", FIRST, ("South", "North")))
        else:
            items.append(self.option("Level", LEVEL, tuple([level.name for level in LEVELS])))
            items.append(self.option("First", FIRST, ("You", "Computer")))
        items.append(self.option("Rules", RULES, ("Abapa", "No slam")))
        if profile.players:
            items.append(("South" if profile.settings[OPPONENT] else "Player", self._seat_south, _name(profile.player)))
            if profile.settings[OPPONENT]:
                items.append(("North", self._seat_north, _name(profile.rival)))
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
        if app.match and not app.match.game.outcome and app.match.game.moves:
            app.show(Ask(app, "Start anew?", "The unfinished game\nwill be lost.", "Yes, new game", self._start))
        else:
            self._start()

    def _start(self) -> None:
        profile, settings = self.app.profile, self.app.profile.settings
        settings[WELCOMED] = 1
        game = new_game(settings[FIRST], RULE_SETS[settings[RULES]])
        if settings[OPPONENT]:
            match = Match(game, None, [profile.player, profile.rival])
        else:
            match = Match(game, settings[LEVEL], [profile.player, None])
            match.ranked = profile.player is not None
        self.app.start(match)


def _name(player: Player | None) -> str:
    return player.name if player else "Guest"
