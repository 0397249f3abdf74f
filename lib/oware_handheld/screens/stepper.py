"""The last game, move by move."""

from oware_core.game import Game
from oware_core.notation import LETTERS
from oware_core.review import in_seeds
from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, ROW, START, UP, A, B
from oware_handheld.display.colours import CYAN, PLAIN
from oware_handheld.display.text import POINT_LEFT, POINT_RIGHT
from oware_handheld.screens.menu import Ask
from oware_handheld.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from oware_handheld.screens.review import Overview

_SEEK_PLIES = 12  # played or undone in one step


class Stepper(Screen):
    """The position before each move, with the move played and any better one."""

    mode = ROW

    def __init__(self, overview: "Overview", ply: int) -> None:
        super().__init__(overview.app)
        self._overview = overview
        self._played = overview.match.game
        self._game = Game(self._played.start, self._played.rule_set)
        self.begin(self._seek(ply))

    def _seek(self, ply: int) -> "Iterator[int]":
        game, ply = self._game, max(0, min(ply, len(self._played.moves)))
        while len(game.moves) != ply:
            if len(game.moves) < ply:
                game.play(self._played.moves[len(game.moves)])
            else:
                game.undo()
            if len(game.moves) % _SEEK_PLIES == 0 and len(game.moves) != ply:
                yield 0
        self.stale = True

    def press(self, key: str) -> None:
        app = self.app
        if key in (B, START):
            app.show(self._overview)
        elif self.task:
            return
        elif key != A:
            self.begin(self._seek(len(self._game.moves) + {LEFT: -1, RIGHT: 1, UP: -10, DOWN: 10}.get(key, 0)))
        elif not self._game.outcome:
            app.show(
                Ask(app, "Play from here?", "It is unranked, and ends this review.", "Yes, play on", self._play_on)
            )

    def _play_on(self) -> None:
        self.app.start(self._overview.match.follow(self._game, False))

    def draw(self) -> None:
        view, review, ply = self.app.view, self._overview.review, len(self._game.moves)
        played = self._played.moves[ply] if ply < len(self._played.moves) else -1
        best = review.best[ply] if ply < review.done else played
        lead = "lead %+d" % in_seeds(review.leads[ply]) if ply < review.done else ""
        where = "Move %d" % (ply // 2 + 1) if played >= 0 else "The end"
        view.heading(where, lead + " " + POINT_LEFT + POINT_RIGHT)
        board = view.table()
        board.show(self._game.board, False, played)
        board.mark(-1, best if best != played else -1, (best != played) << max(0, best))
        text = "" if played < 0 else "Played " + LETTERS[played]
        if best != played:
            text += ", best " + LETTERS[best]
        prompts = self.prompts((B, "back")) if self._game.outcome else self.prompts((A, "play"), (B, "back"))
        view.footer(prompts, text, PLAIN if best == played else CYAN)
