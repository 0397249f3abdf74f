"""Looking back over the last game: a graph, and the costliest moves."""

from oware_core.review import DECIDED, Review, in_seeds
from oware_core.rules import LETTERS, NORTH, SOUTH
from oware_handheld.display.graph import Graph
from oware_handheld.kernel import routes
from oware_handheld.kernel.memory import borrow, give_back
from oware_handheld.screens.menu import Item, Menu

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App

_STEPPER = ("board", "stepper")  # there is room for these only when the engine rests


class Overview(Menu):
    def __init__(self, app: "App") -> None:
        assert app.match
        super().__init__(app, "review.heading", lambda: app.go(routes.AFTERWARDS))
        self.match = app.match
        self.review = Review(app.match.game)
        layout = app.view.layout
        self._graph_height = max(layout.row_pitch + 2, layout.body_end - layout.body_y - 4 * layout.row_pitch)
        self._graph = Graph(app.view, self._graph_height, self.review.leads, DECIDED)
        self._known = 0  # how many of the leads
        self._worst: list[int] = []
        self.corner = app.say("review.progress", percent=0)
        self.begin(self._analyse())

    def leave(self) -> None:
        if self.task:  # the next screen needs the engine's room, so the analysis waits
            self.app.engine.rest()
            self.begin(self._analyse())

    def _analyse(self) -> "Iterator[int]":
        app, positions = self.app, len(self.review.leads)
        app.readies = ()
        give_back(routes.REVIEW.uses + (routes.REVIEW.module,))  # whatever stepping through the game has loaded
        yield 0
        app.engine.wake()
        for _ in self.review.run(app.engine):
            if self._known < self.review.done:
                self._known, self.stale = self.review.done, True
                self.corner = app.say("review.progress", percent=100 * self._known // positions)
            yield 0
        app.engine.rest()
        self._known = positions
        self._worst = self.review.costliest((SOUTH, NORTH) if self.match.level is None else (SOUTH,))
        self.corner = app.say("review.above", name=self.match.name(SOUTH))
        app.readies = _STEPPER
        self.relist()

    def _open(self) -> None:
        ply = self._worst[self.chosen - 1] if self.chosen else 0
        self.leave()
        self.app.show(borrow(*_STEPPER).Stepper(self, ply))

    def list_items(self) -> list[Item]:
        items = [Item("review.step_through", self._open)]
        for ply in self._worst:
            played, best = LETTERS[self.match.game.moves[ply]].encode(), LETTERS[self.review.best[ply]].encode()
            label = self.app.say("review.mistake", move=ply // 2 + 1, played=played, best=best)
            items.append(Item(label, self._open, b"-%d" % in_seeds(self.review.costs[ply])))
        return items

    def draw_top(self) -> int:
        top = super().draw_top()
        self._graph.show(self._known)
        return top + self._graph_height
