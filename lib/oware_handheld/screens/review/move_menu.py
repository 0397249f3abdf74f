"""What can be learned from one move of a review."""

from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.model.match import Match
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.review import study

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_core.coaching.review import Review
    from oware_handheld.kernel.app import App


class MoveMenu(Menu):
    def __init__(self, app: "App", match: Match, review: "Review", ply: int, chosen: int = 0) -> None:
        moves, note = match.game.moves, review.note_on(ply)
        self._match, self._review, self._ply = match, review, ply
        self._played = moves[ply] if ply < len(moves) else -1
        self._best = self._played if note is None else review.best[note]
        heading = app.say("review.move", move=ply // 2 + 1, played=LETTERS[self._played].encode())
        super().__init__(
            app, heading if ply < len(moves) else "review.the_end", lambda: app.go("Stepper", match, review, ply)
        )
        self.chosen = chosen

    def list_items(self) -> list[Item]:
        items = []
        if self._best != self._played:
            items += [
                Item("moment.find", lambda: self._study(study.find, self._played, self._best)),
                Item("moment.cost", lambda: self._study(study.show_line, self._played, "moment.cost")),
                Item("moment.better", lambda: self._study(study.show_line, self._best, "moment.better")),
            ]
        if self._played >= 0:
            items.append(Item("analysis.heading", lambda: self._study(study.analyse)))
        return items + [Item("moment.play_on", self._ask)]

    def _study(self, way: "Callable[..., None]", *arguments: object) -> None:
        self.app.view.clear()  # so that the press is answered, before any moves are played again
        back = ("MoveMenu", self._match, self._review, self._ply, self.chosen)
        way(self.app, self._review.game_before(self._ply), *arguments + (self._match.names(), back))

    def _ask(self) -> None:
        from oware_handheld.screens.play.start_match import start_anew  # not at the top, so that this menu opens sooner

        if self._match is self.app.match:  # whose score goes on
            self._play_on()
        else:
            start_anew(self.app, self._play_on)

    def _play_on(self) -> None:
        """The game has been counted once, so the score stands whatever comes of this."""
        from oware_handheld.screens.play.start_match import start_match

        app, last = self.app, self._match
        app.view.clear()
        match = Match(Game(last.game.start, last.game.rule_set, last.game.moves[: self._ply]), last.level, last.players)
        match.series, match.best_of, match.settled = last.series, last.best_of, True
        start_match(app, match)
        app.go("Thinking", "moment.play_on", None, ("Play",), ("Play",))
