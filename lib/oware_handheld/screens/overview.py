"""Looking back over the last game: a graph, and the costliest moves."""

from oware_core.review import DECIDED, Review, in_seeds
from oware_core.rules import LETTERS, NORTH, SOUTH
from oware_handheld.display.graph import Graph
from oware_handheld.kernel import routes
from oware_handheld.screens.menu import Item, Menu

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App


class Overview(Menu):
    def __init__(self, app: "App", review: Review | None = None, chosen: int = 0) -> None:
        """The `review` is handed from screen to screen, so that it is worked out once."""
        assert app.match
        super().__init__(app, "review.heading", lambda: app.go(routes.AFTERWARDS))
        self.match = app.match
        self.review = review or Review(app.match.game)
        self.chosen = chosen
        self._graph = Graph(app.view, self.review.leads, DECIDED)
        self._worst: list[tuple[int, int]] = []
        if self.review.known() < len(self.review.leads):
            self._show_progress()
            self.begin(self._analyse())
        else:
            self._conclude()

    def _analyse(self) -> "Iterator[int]":
        self.app.engine.wake()
        done = self.review.done
        for _ in self.review.run(self.app.engine):
            if done < self.review.done:
                done = self.review.done
                self._show_progress()
            yield 0
        self.app.engine.rest()
        self._conclude()

    def _show_progress(self) -> None:
        percent = 100 * self.review.done // (len(self.match.game.moves) + 1)
        self.corner, self.stale = self.app.say("review.progress", percent=percent), True

    def _conclude(self) -> None:
        self._worst = self.review.costliest((SOUTH, NORTH) if self.match.level is None else (SOUTH,))
        self.corner = self.app.say("review.above", name=self.match.name(SOUTH))
        self.app.readies = ["board", routes.STEPPER.module]  # there is room, now that the engine rests
        self.relist()

    def step_to(self, ply: int) -> None:
        self.app.go(routes.STEPPER, self.review, self.chosen, ply)

    def _open(self) -> None:
        self.step_to(self._worst[self.chosen - 1][0] if self.chosen else 0)

    def list_items(self) -> list[Item]:
        items = [Item("review.step_through", self._open)]
        for ply, note in self._worst:
            played, best = LETTERS[self.match.game.moves[ply]].encode(), LETTERS[self.review.best[note]].encode()
            label = self.app.say("review.mistake", move=ply // 2 + 1, played=played, best=best)
            items.append(Item(label, self._open, b"-%d" % in_seeds(self.review.costs[note])))
        return items

    def draw_top(self) -> int:
        top, layout = super().draw_top(), self.app.view.layout
        spare = layout.body_end - top - 4 * layout.row_pitch
        room = max(layout.row_pitch + 2, min(spare, 5 * layout.row_pitch))
        self._graph.show(self.review.known(), room)
        return top + room
