"""The last game, move by move."""

from oware_core.game import AGREEMENT, RESIGNATION, Game
from oware_core.review import in_seeds
from oware_core.rules import LETTERS
from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, ROW, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.board import BoardView
from oware_handheld.display.style import CHOSEN, GAIN, PLAIN, POINT_LEFT, POINT_RIGHT
from oware_handheld.kernel import routes
from oware_handheld.screens.menu import Ask
from oware_handheld.screens.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.screens.overview import Overview


class Stepper(Screen):
    """The position before each move, with the move played and any better one."""

    mode = ROW

    def __init__(self, overview: "Overview", ply: int) -> None:
        super().__init__(overview.app)
        self._overview = overview
        self._moves = overview.match.game.moves
        self._ply = ply
        self._board = BoardView(self.app.view, self.app.view.layout.board_y, bowl_counts=True)

    def press(self, key: str) -> None:
        self.stale = True
        if key in (B, START):
            self.app.show(self._overview)
        elif key != A:
            self._ply = max(0, min(len(self._moves), self._ply + {LEFT: -1, RIGHT: 1, UP: -10, DOWN: 10}.get(key, 0)))
        elif self._can_play_on():
            self._ask()

    def _can_play_on(self) -> bool:
        outcome = self._overview.match.game.outcome
        return self._ply < len(self._moves) or bool(outcome and outcome.reason in (AGREEMENT, RESIGNATION))

    def _ask(self) -> None:
        """The game is played again up to here, and the table's code is loaded, while the question is read."""
        app, match = self.app, self._overview.match
        game = Game(match.game.start, match.game.rule_set)
        replaying = self._replay(game)

        def play_on() -> None:
            for _ in replaying:
                pass
            app.start(match.follow(game, False))

        app.show(Ask(app, "play_on.heading", "play_on.text", "play_on.agree", play_on))
        app.screen.begin(replaying)
        app.readies = routes.PLAY.uses

    def _replay(self, game: Game) -> "Iterator[int]":
        for house in self._moves[: self._ply]:
            game.play(house)
            yield 0

    def draw(self) -> None:
        view, review, ply = self.app.view, self._overview.review, self._ply
        played = self._moves[ply] if ply < len(self._moves) else -1
        best = review.best[ply] if ply < review.done else played
        lead = view.say("review.lead", lead=b"%+d" % in_seeds(review.leads[ply])) if ply < review.done else b""
        marks, text = bytearray(14), b""
        if played >= 0:
            marks[best], marks[played] = GAIN, CHOSEN
            message = "review.played" if best == played else "review.better"
            text = view.say(message, played=LETTERS[played].encode(), best=LETTERS[best].encode())
        where = view.say("review.move", move=ply // 2 + 1) if played >= 0 else "review.the_end"
        widgets.heading(view, where, lead + b" " + POINT_LEFT + POINT_RIGHT, band=False)
        self._board.show(review.board_before(ply), marks)
        widgets.centred(view, view.layout.message_y, text, PLAIN if best == played else GAIN)
        if self._can_play_on():
            self.prompts((A, "do.play"), (B, "do.back"))
        else:
            self.prompts((B, "do.back"))
