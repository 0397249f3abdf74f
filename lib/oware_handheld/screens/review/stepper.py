"""A game, move by move."""

from oware_core.coaching.verdicts import CHANCE, CHANCE_LOST, PER_SEED
from oware_core.rules import LETTERS, SOUTH
from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, ROW, START, UP, A, B
from oware_handheld.display.board import open_board
from oware_handheld.display.caption import open_caption
from oware_handheld.display.style import CHOSEN, LOSS, PLAIN
from oware_handheld.screens import to
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from oware_core.coaching.review import Review
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match


class Stepper(Screen):
    """The position before each move, and the move played. A better one is not shown, so that it can be looked for."""

    mode = ROW

    def __init__(self, app: "App", match: "Match", review: "Review", ply: int) -> None:
        super().__init__(app)
        self._match = match
        self.review = review
        self._ply = ply
        self._caption = open_caption(app.view, "review.heading")
        self._board = open_board(app.view, self._caption.board_y, bowl_counts=True)

    def press(self, key: str) -> None:
        self.stale, game = True, self.review.game
        if key in (B, START) and not self.review.is_whole():
            self.app.go(to.ReviewProgress(self._match, self.review))
        elif key in (B, START):
            self.app.go(to.Overview(self._match, self.review, self._ply))
        elif key != A:
            step = {LEFT: -1, RIGHT: 1, UP: -10, DOWN: 10}.get(key, 0)
            self._ply = max(0, min(len(game.moves), self._ply + step))
        elif self._has_a_choice():
            self.app.go(to.MoveMenu(self._match, self.review, self._ply))

    def _has_a_choice(self) -> bool:
        return self._ply < len(self.review.game.moves) or self.review.game.was_stopped()

    def _describe(self, ply: int) -> tuple[bytes, int]:
        say, verdict = self.app.say, self.review.verdict_on(ply)
        move, played = ply // 2 + 1, LETTERS[self.review.game.moves[ply]].encode()
        if not verdict:
            return say("review.move", move=move, played=played), PLAIN
        before, lost = verdict[CHANCE], verdict[CHANCE_LOST]
        if lost:
            return say(
                "review.mistake", move=move, played=played, percent=lost, before=before, after=before - lost
            ), LOSS
        lead = (self.review.lead_near(ply) + PER_SEED // 2) // PER_SEED
        return say("review.lead", move=move, played=played, name=self._match.name(SOUTH), lead=b"%+d" % lead), PLAIN

    def draw(self) -> None:
        review, ply, marks, face = self.review, self._ply, bytearray(14), PLAIN
        text: Text = "review.the_end"
        if ply < len(review.game.moves):
            marks[review.game.moves[ply]] = CHOSEN
            text, face = self._describe(ply)
        self._board.show(review.board_before(ply), marks)
        if self._caption.show(text, face):
            pairs = ((A, "do.study"), (B, "do.back"), (RIGHT, "do.later"), (LEFT, "do.earlier"))
            self.prompts(*pairs[not self._has_a_choice() :])
