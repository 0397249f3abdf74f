"""Where the player is, which a browser's Back and Reload need to know, and so does whatever would take them away."""

from oware_handheld.devices.roles import START, B
from oware_handheld.save.decoding import read_past_game
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Menu
from oware_handheld.screens.home.title import Title
from oware_handheld.screens.learn.setup import Setup
from oware_handheld.screens.play.game_over import GameOver
from oware_handheld.screens.play.pause import Pause
from oware_handheld.screens.play.play import Play
from oware_handheld.screens.play.result import Result
from oware_handheld.screens.review.past_games import PastGames
from oware_host.study.board import StudyBoard
from oware_host.text_field import TextField

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.kernel.app import App

_WAYS_OUT = ("pause.to_title", "puzzles.to_list")  # of the menus whose own Back resumes what they paused
_GAME, _STUDY = "game", "study "


def go_back(app: "App", press: "Callable[[str], None]") -> None:
    """Go back a screen, or pause a game. Often enough, this always leads to the title."""
    screen, app.guard_ms = app.screen, 0
    ways_out = [item for item in screen.items() if item.name in _WAYS_OUT] if isinstance(screen, Menu) else []
    if ways_out:
        app.do(ways_out[0].action)
    else:
        press(START if isinstance(screen, Play) else B)


class Whereabouts:
    """What a reload should return to. Questions, pages and the like leave it as it was."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._place = ""
        self.board: StudyBoard | None = None  # the study board, while the player is at it or in its menus
        self._field: TextField | None = None  # and what they are writing there

    def now(self) -> tuple[str, str, bool]:
        """Return the place, the address's fragment, and whether the study there has unsaved changes."""
        screen = self._app.screen
        if isinstance(screen, StudyBoard):
            match, self._field = screen.study.match, None
            self.board, self._place = screen, _STUDY + "%d %d" % (match.kept_at, screen.study.place) if match else ""
        elif isinstance(screen, (Play, Pause, Result)):
            self.board, self._place = None, _GAME
        elif isinstance(screen, (Title, PastGames, Setup, GameOver)):
            self.board, self._place = None, _GAME * (isinstance(screen, GameOver) and screen.match is self._app.match)
        elif isinstance(screen, TextField):
            self._field = screen
        if self.board and self.board.menu.has_left:
            self.board, self._place = None, ""
        if not self.board:
            return self._place, "", False
        return self._place, self.board.study.address, self.has_work_to_lose()

    def has_work_to_lose(self) -> bool:
        if not self.board or self.board.menu.has_left:
            return False
        return self.board.study.unsaved or bool(self._field and self._field.has_work_to_lose())

    def make_way(self, then: "Callable[[], None]") -> None:
        """Do something that would take the study's place, once any work that is kept nowhere has been asked about."""

        def leave_board() -> None:
            self._field = None
            if self.board and self.has_work_to_lose():
                self.board.menu.leave(then)
            else:
                then()

        if self._field and self._field.has_work_to_lose():
            self._field.leave_for(leave_board)
        else:
            leave_board()


def return_to(app: "App", place: str) -> None:
    """The save may have changed since, in another tab."""
    match = app.match
    if place == _GAME and match:
        app.go(to.Result() if match.game.outcome else to.Play())
    elif place.startswith(_STUDY) and app.handheld.study:
        kept_at, node = map(int, place.split()[1:])
        if 0 <= kept_at < len(app.profile.kept):
            match = read_past_game(app.profile.kept[kept_at], app.profile)
            match.kept_at = kept_at
        if match:
            app.handheld.study(match, to.GameOver(match) if match.game.outcome else to.Pause())
        if isinstance(app.screen, StudyBoard):
            app.screen.go_to(app.screen.study.tree.node_at(node))
