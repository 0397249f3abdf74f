"""The last game, move by move."""

from oware_core.game import AGREEMENT, RESIGNATION
from oware_core.review import in_seeds
from oware_core.rules import LETTERS
from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, ROW, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import CHOSEN, GAIN, PLAIN, POINT_LEFT, POINT_RIGHT
from oware_handheld.kernel import routes
from oware_handheld.screens.screen import Screen

if False:  # for the type checker alone
    from oware_core.review import Review
    from oware_handheld.kernel.app import App


class Stepper(Screen):
    """The position before each move, with the move played and any better one."""

    mode = ROW

    def __init__(self, app: "App", review: "Review", chosen: int, ply: int) -> None:
        """`chosen` is the overview's item to return to."""
        super().__init__(app)
        self.review = review
        self.chosen = chosen
        self._ply = ply
        self._board = app.view.board(app.view.layout.board_y, bowl_counts=True)

    def press(self, key: str) -> None:
        self.stale = True
        if key in (B, START):
            self.app.go(routes.REVIEW, self.review, self.chosen)
        elif key != A:
            step = {LEFT: -1, RIGHT: 1, UP: -10, DOWN: 10}.get(key, 0)
            self._ply = max(0, min(len(self.review.game.moves), self._ply + step))
        elif self._can_play_on():
            self.app.go(routes.PLAY_ON, self.review, self.chosen, self._ply)

    def _can_play_on(self) -> bool:
        game = self.review.game
        return self._ply < len(game.moves) or bool(game.outcome and game.outcome.reason in (AGREEMENT, RESIGNATION))

    def draw(self) -> None:
        view, review, ply = self.app.view, self.review, self._ply
        played = review.game.moves[ply] if ply < len(review.game.moves) else -1
        best, lead, note = played, b"", review.note_on(ply)
        if note is not None:
            best, lead = review.best[note], view.say("review.lead", lead=b"%+d" % in_seeds(review.leads[note]))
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
