"""A review being worked out: its graph grows, and the game can be stepped through meanwhile."""

from oware_core.coaching.best_lines import CLOSE, QUICK
from oware_core.coaching.review import DECIDED, Review
from oware_core.coaching.reviewer import costliest, look, look_closer, progress
from oware_core.rules import NORTH, SOUTH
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
        self._graph = Graph(app.view, self._review.leads, DECIDED)
        self._percent = progress(self._review)
        self.begin(self._judge())

    def _judge(self) -> "Iterator[int]":
        engine, review, effort = self.app.engine, self._review, self.app.handheld.effort
        sides = (self._match.own_side,) if self._match.computer else (SOUTH, NORTH)
        engine.wake()
        for work in (look(review, engine, effort * QUICK), look_closer(review, engine, sides, effort * CLOSE)):
            for _ in work:
                if self._percent != progress(review):
                    self._percent, self.stale = progress(review), True
                yield 0
        engine.rest()
        review.worst = costliest(review, sides)
        overview = to.Overview(self._match, review)
        yield from self.app.loader.prepare(overview)
        self.app.go(overview)

    def press(self, key: str) -> None:
        if key == A:
            self.app.go(to.Stepper(self._match, self._review, 0))
        elif key in (B, START):
            self.app.go(to.GameOver(self._match))

    def draw(self) -> None:
        view, layout, review = self.app.view, self.app.view.layout, self._review
        widgets.heading(view, "review.heading", view.say("review.progress", percent=self._percent))
        known = len(review.leads) if review.done == len(review.game.moves) else review.done // review.run * 2
        self._graph.show(known, min(layout.body_end - layout.body_y, 5 * layout.row_pitch))
        self.prompts((A, "do.study"), (B, "do.back"))
