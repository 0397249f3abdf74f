"""A position of the player's own, to play from or to analyse."""

from micropython import const

from oware_core.game import OPENING, RULE_SETS, Game
from oware_core.rules import BOWL, NORTH, SOUTH
from oware_handheld.model.match import SIDES, Match, level_name
from oware_handheld.model.profile import OPPONENTS
from oware_handheld.model.settings import LEVEL, OPPONENT, RULES
from oware_handheld.save.storage import DETAIL
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu, Option
from oware_handheld.screens.play.start_match import ask_before_starting, seats_for, start_match
from oware_handheld.screens.review.study import analysis_of

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

_MOVER = const(14)  # in a position


class Setup(Menu):
    def __init__(self, app: "App", position: bytes, seat: int = SOUTH, row: str = "") -> None:
        """A `position` is the slots and the side to move. The `seat` is the player's side, against the computer."""
        super().__init__(app, "setup.heading", to.Learn("setup.item"), row)
        self._position, self._seat = position, seat

    def list_items(self) -> list[Item]:
        settings = self.app.profile.settings
        items = [
            Item("setup.edit", self._edit),
            Option("setup.mover", self._change_mover, SIDES[self._position[_MOVER]]),
            Item("analysis.heading", self._analyse),
            Item("moment.play_on", self._ask),
            self.setting("new_game.against", OPPONENT, ("new_game.computer", "new_game.friend")),
        ]
        if self.app.handheld.study:
            items.insert(2, Item("study.heading", self._study))
        if not settings[OPPONENT]:
            items += [
                Option("new_game.level", self._change_level, level_name(settings[LEVEL])),
                Option("setup.seat", self._change_seat, SIDES[self._seat]),
            ]
        return items + [
            self.setting("new_game.rules", RULES, ("new_game.abapa", "new_game.no_slam")),
            Item("setup.empty", lambda: self._edit(bytes(12) + bytes([24, 24]))),
            Item("setup.opening", lambda: self._edit(OPENING)),
        ]

    def _change_mover(self, step: int) -> None:
        profile, last = self.app.profile, self._position
        self._position = last[:_MOVER] + bytes([1 - last[_MOVER]])
        if profile.position == last:
            profile.position = self._position
            self.app.save_soon(DETAIL)

    def _change_seat(self, step: int) -> None:
        self._seat = 1 - self._seat

    def _change_level(self, step: int) -> None:
        settings = self.app.profile.settings
        settings[LEVEL] = (settings[LEVEL] + step) % len(OPPONENTS)

    def _edit(self, board: bytes = b"") -> None:
        self.app.go(to.BoardEditor(board + self._position[len(board) :], self._seat))

    def _game(self, turned: bool = False) -> Game | None:
        """Return a game from the position, or else say that it is over."""
        board, mover = self._position[:_MOVER], self._position[_MOVER]
        if turned:
            board, mover = board[6:BOWL] + board[:6] + bytes([board[BOWL + 1], board[BOWL]]), 1 - mover
        game = Game((board, mover), RULE_SETS[self.app.profile.settings[RULES]])
        if game.outcome:
            self.app.notice = "setup.over"
        return None if game.outcome else game

    def _analyse(self) -> None:
        """Any position could stand for a ranked game's, or one a move ahead of it, so this is help as a hint is."""
        app, match, back = self.app, self.app.match, to.Setup(self._position, self._seat, "analysis.heading")
        if game := self._game():
            scores = analysis_of(app, game, list(SIDES), back)
            helps = match and match.ranked and match.game.moves and not match.game.outcome
            app.go(to.Unrank("unrank.analysis", scores, back) if helps else scores)

    def _study(self) -> None:
        if self.app.handheld.study and (game := self._game()):
            self.app.handheld.study(game, to.Setup(self._position, self._seat, "study.heading"))

    def _ask(self) -> None:
        """Against the computer the player has the bottom row, so to play North is to turn the board round."""
        app, settings = self.app, self.app.profile.settings
        if game := self._game(self._seat == NORTH and not settings[OPPONENT]):
            match = Match(game, *seats_for(None if settings[OPPONENT] else settings[LEVEL], app.profile))
            match.settled = True  # it counts for nothing
            ask_before_starting(app, lambda: start_match(app, match))
