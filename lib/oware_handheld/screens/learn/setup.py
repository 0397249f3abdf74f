"""A position of the player's own, to play from or to analyse."""

from micropython import const

from oware_core.game import OPENING, RULE_SETS, Game
from oware_core.rules import BOWL, NORTH
from oware_handheld.model.match import SIDES, level_name, new_match
from oware_handheld.model.profile import OPPONENTS
from oware_handheld.model.settings import LEVEL, OPPONENT, RULES
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu, Option
from oware_handheld.screens.play.start_match import ask_before_starting, start_match
from oware_handheld.screens.review.study import analyse

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

_MOVER = const(0)
_SEAT = const(1)


class Setup(Menu):
    def __init__(
        self, app: "App", board: bytearray | None = None, sides: bytearray | None = None, row: str = ""
    ) -> None:
        """`sides` are the one to move, and the player's own. It starts from the game in progress, if there is one."""
        super().__init__(app, "setup.heading", to.Learn("setup.item"), row)
        game = app.match.game if app.match and not app.match.game.outcome else None
        self._board = board or bytearray(game.board if game else OPENING)
        self._sides = sides or bytearray([game.side if game else 0, 0])

    def list_items(self) -> list[Item]:
        settings = self.app.profile.settings
        items = [
            Item("setup.edit", self._edit),
            self._side("setup.mover", _MOVER),
            Item("analysis.heading", self._analyse),
            Item("moment.play_on", self._ask),
            self.setting("new_game.against", OPPONENT, ("new_game.computer", "new_game.friend")),
        ]
        if not settings[OPPONENT]:
            items += [
                Option("new_game.level", self._change_level, level_name(settings[LEVEL])),
                self._side("setup.seat", _SEAT),
            ]
        return items + [
            self.setting("new_game.rules", RULES, ("new_game.abapa", "new_game.no_slam")),
            Item("setup.empty", lambda: self._edit(bytes(12) + bytes([24, 24]))),
            Item("setup.opening", lambda: self._edit(OPENING)),
        ]

    def _side(self, label: str, which: int) -> Option:
        def change(step: int) -> None:
            self._sides[which] ^= 1

        return Option(label, change, SIDES[self._sides[which]])

    def _change_level(self, step: int) -> None:
        settings = self.app.profile.settings
        settings[LEVEL] = (settings[LEVEL] + step) % len(OPPONENTS)

    def _edit(self, board: bytes = b"") -> None:
        edited = bytearray(board) or self._board
        self.app.go(to.BoardEditor(edited, to.Setup(edited, self._sides)))

    def _game(self, turned: bool = False) -> Game | None:
        """Return a game from the position, or else say that it is over."""
        board, mover = self._board, self._sides[_MOVER]
        if turned:
            board, mover = board[6:BOWL] + board[:6] + bytes([board[BOWL + 1], board[BOWL]]), 1 - mover
        game = Game((board, mover), RULE_SETS[self.app.profile.settings[RULES]])
        if game.outcome:
            self.app.notice = "setup.over"
        return None if game.outcome else game

    def _analyse(self) -> None:
        if game := self._game():
            analyse(self.app, game, list(SIDES), to.Setup(self._board, self._sides, "analysis.heading"))

    def _ask(self) -> None:
        """Against the computer the player has the bottom row, so to play North is to turn the board round."""
        app, settings = self.app, self.app.profile.settings
        if game := self._game(self._sides[_SEAT] == NORTH and not settings[OPPONENT]):
            match = new_match(game, None if settings[OPPONENT] else settings[LEVEL], app.profile)
            match.ranked, match.settled = False, True  # it counts for nothing
            ask_before_starting(app, lambda: start_match(app, match))
