"""The board as a solved puzzle left it, under confetti."""

from oware_handheld.devices.roles import ROW, START, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import GAIN, TICK
from oware_handheld.kernel import tunes
from oware_handheld.screens import to
from oware_handheld.screens.base.banner import Banner
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.learn.puzzle_progress import PER_GRADE, open_next, progress

if False:  # for the type checker alone
    from oware_core.game import Game
    from oware_handheld.kernel.app import App


class PuzzleSolved(BoardScreen):
    mode = ROW

    def __init__(self, app: "App", place: int, game: "Game", adds_to_streak: bool) -> None:
        super().__init__(app, game, app.view.layout.board_y)
        self._place, (_, streak, best) = place, progress(app)
        if adds_to_streak:
            self._news = app.say("puzzles.streaks", count=streak, best=best)
        else:
            self._news = app.say("puzzles.number", number=place + 1) + b" " + TICK
        self._banner = Banner(self, True)
        self._banner.unfurl()
        app.sound(tunes.WIN)

    def press(self, key: str) -> None:
        if key == A:
            open_next(self.app, self._place)
        elif key == B:
            self.app.go(to.PuzzleGrade(self._place // PER_GRADE, self._place))
        elif key == START:
            self.app.go(to.PuzzleMenu(self._place))

    def draw(self) -> None:
        self._banner.draw("puzzles.solved")
        self.draw_board()
        widgets.centred(self.app.view, self.app.view.layout.message_y, self._news, GAIN)
        self.prompts((A, "do.next"), (START, "do.menu"))
