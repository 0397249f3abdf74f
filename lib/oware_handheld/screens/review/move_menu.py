"""What can be learned from one move of a review."""

from oware_core.coaching.verdicts import CHANCE_LOST
from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.model.match import Match
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.play.start_match import ask_before_starting, start_match
from oware_handheld.screens.review import study

if False:  # for the type checker alone
    from oware_core.coaching.review import Review
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


def carry_series(last: Match, match: Match) -> None:
    """Keep a best of three or five going through a game that is played on from one of its positions."""
    match.series, match.best_of = last.series, last.best_of
    if match.goes_on():  # the next game takes its clock from this one
        from oware_handheld.model.conditions import set_clock  # not at the top, since it is seldom needed

        set_clock(match, last.clock)


class MoveMenu(Menu):
    def __init__(self, app: "App", match: Match, review: "Review", ply: int, row: "Text" = "") -> None:
        moves, verdict = match.game.moves, review.verdict_on(ply)
        self._match, self._review, self._ply = match, review, ply
        self._played = moves[ply] if ply < len(moves) else -1
        self._mistake = verdict if verdict and verdict[CHANCE_LOST] else bytearray()
        heading = app.say("review.move", move=ply // 2 + 1, played=LETTERS[self._played].encode())
        super().__init__(app, heading if ply < len(moves) else "review.the_end", to.Stepper(match, review, ply), row)

    def list_items(self) -> list[Item]:
        items = []
        if self._mistake:
            items += [Item(name, self._study) for name in ("moment.find", "moment.cost")]
        if self._played >= 0:
            items.append(Item("analysis.heading", self._study))
        return items + [Item("moment.play_on", self._ask)]

    def _study(self) -> None:
        app, row, names = self.app, self.row(), self._match.names()
        app.view.clear()  # so that the press is answered, before any moves are played again
        game, back = self._review.game_before(self._ply), to.MoveMenu(self._match, self._review, self._ply, row)
        if row == "moment.find":
            study.find(app, game, self._mistake, names, back)
        elif row == "moment.cost":
            study.cost(app, game, self._mistake, names, back)
        else:
            app.go(study.analysis_of(app, game, names, back))

    def _ask(self) -> None:
        if self._match is self.app.match:  # its series goes on, so nothing is lost
            self._play_on()
        else:
            ask_before_starting(self.app, self._play_on)

    def _play_on(self) -> None:
        """The game has been counted once, so the score stands whatever comes of this."""
        app, last = self.app, self._match
        app.view.clear()
        match = Match(Game(last.game.start, last.game.rule_set, last.game.moves[: self._ply]), *last.seats)
        match.settled, match.verdicts, match.handicap = True, last.verdicts, last.handicap
        if last is app.match:
            carry_series(last, match)
        start_match(app, match)
        app.go(to.Thinking("moment.play_on", None, to.Play(), to.Play()))
