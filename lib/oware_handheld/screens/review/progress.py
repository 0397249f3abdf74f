"""A review being worked out: its graph grows, and the game can be stepped through meanwhile."""

from oware_core.coaching.judging import go_over
from oware_core.coaching.review import Review
from oware_core.coaching.verdicts import FIRST_LOOK
from oware_handheld.devices.roles import START, A, B
from oware_handheld.display import widgets
from oware_handheld.display.graph import Graph
from oware_handheld.screens import to
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match


class ReviewProgress(Screen):
    narrated = False  # a screen reader would read out every change of the percentage

    def __init__(self, app: "App", match: "Match", review: Review | None = None) -> None:
        """The `review` is handed from screen to screen, so that it is worked out once."""
        super().__init__(app)
        self._match = match
        self._review = review or Review(match.game, 256 if len(match.game.moves) < 1000 else 64)  # as the heap allows
        self._graph = Graph(app.view, self._review)
        self._percent = self._progress()
        self.begin(self._judge())

    def _progress(self) -> int:
        """It goes in steps of 5%, since drawing would take longer than the moves that were judged during the game."""
        return 20 * self._review.done // len(self._match.game.moves) * 5

    def _judge(self) -> "Iterator[int]":
        engine, review = self.app.engine, self._review
        engine.wake()
        for _ in go_over(review, engine, self.app.handheld.effort * FIRST_LOOK, self._match.verdicts):
            if self._percent != self._progress():
                self._percent, self.stale = self._progress(), True
            yield 0
        engine.rest()
        overview = to.Overview(self._match, review)
        yield from self.app.loader.prepare(overview)
        self.app.go(overview)

    def press(self, key: str) -> None:
        if key == A:
            self.app.go(to.Stepper(self._match, self._review, 0))
        elif key in (B, START):
            self.app.go(to.GameOver(self._match))

    def draw(self) -> None:
        view, layout = self.app.view, self.app.view.layout
        widgets.heading(view, "review.heading", view.say("review.progress", percent=self._percent))
        self._graph.show(min(layout.body_end - layout.body_y, 5 * layout.row_pitch))
        self.prompts((A, "do.study"), (B, "do.back"))
