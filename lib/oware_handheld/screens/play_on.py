"""Playing on from a position in the review."""

from oware_core.game import Game
from oware_handheld.kernel import routes
from oware_handheld.save.match import Match
from oware_handheld.screens.menu import Choice, Item

if False:  # for the type checker alone
    from oware_core.review import Review
    from oware_handheld.kernel.app import App


class PlayOn(Choice):
    def __init__(self, app: "App", review: "Review", chosen: int, ply: int) -> None:
        def back() -> None:
            app.go(routes.STEPPER, review, chosen, ply)

        def replay() -> None:
            self.game = Game(review.game.start, review.game.rule_set, review.game.moves[:ply])

        answers = Item("ask.go_back", back), Item("play_on.agree", self._start)
        super().__init__(app, "play_on.heading", "play_on.text", back, *answers)
        app.soon(replay)  # while the question is read

    def _start(self) -> None:
        """The game has been counted once, so the score stands whatever comes of this."""
        last = self.app.match
        assert last
        match = Match(self.game, last.level, last.players)
        match.series, match.best_of, match.settled = last.series, last.best_of, True
        self.app.start(match)
