"""How a game ended, and what to do next."""

from oware_core.game import AGREEMENT, RESIGNATION
from oware_core.rules import BOWL, NORTH, SOUTH
from oware_handheld.display.colours import CYAN, DIM, PLAIN
from oware_handheld.kernel import sound
from oware_handheld.save.match import ENDINGS, new_game
from oware_handheld.screens.menu import Menu
from oware_handheld.screens.screen import GUARD_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App


class Result(Menu):
    def __init__(self, app: "App", just_ended: bool = False) -> None:
        assert app.match and app.match.game.outcome
        self.match = match = app.match
        winner, why = app.match.game.outcome
        name = "" if winner is None else match.name(winner)
        heading = "A draw" if winner is None else "You win!" if name == "You" else name + " wins"
        super().__init__(app, heading, app.quit)
        layout, board = app.view.layout, match.game.board
        if layout.lines > 7 and 2 * len(heading) <= layout.columns:  # and every item still shows
            self.size = 2
        if why == RESIGNATION:
            ending = match.name(1 - winner) + " resigned"
        else:
            ending = "Stopped by agreement" if why == AGREEMENT else ENDINGS[why]
        score = "%s %d-%d %s" % (match.name(SOUTH), board[BOWL], board[BOWL + 1], match.name(NORTH))
        notes = ((score, PLAIN), (ending, DIM), (self._standing(), CYAN))
        self.notes = [(" " * ((layout.columns - len(text)) // 2) + text, ink) for text, ink in notes]
        if just_ended:
            app.play(sound.DRAW if winner is None else sound.LOSE if match.is_computer(winner) else sound.WIN)
            self.begin(iter((2 * GUARD_MS,)))

    def _standing(self) -> str:
        match, player = self.match, self.match.players[SOUTH]
        if match.level is None:
            return "Games won: %d-%d" % (match.series[SOUTH], match.series[NORTH])
        if not player:
            return "Guests are unranked"
        if not match.ranked:
            return "Unranked game"
        return "+%d, now %d" % (match.points(), player.points()) if match.points() else "No points"

    def press(self, key: str) -> None:
        if not self.task:  # a press meant to hurry the last seeds must not dismiss the result
            super().press(key)

    def items(self) -> list[tuple]:
        app = self.app
        items: list[tuple] = [("Rematch", self._rematch)]
        if self.match.game.moves:
            items.append(("Review", lambda: app.go("review", "Overview")))
        return items + [("Export game", lambda: app.go("export", "Export", ("result", "Result"))), ("Title", app.quit)]

    def _rematch(self) -> None:
        game = self.match.game
        rematch = self.match.follow(new_game(NORTH if game.start[-1] == "S" else SOUTH, game.rule_set), True)
        rematch.series = self.match.series
        self.app.start(rematch)
