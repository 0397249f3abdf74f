"""Looking back over the last game: a graph, and the costliest moves."""

from oware_core.notation import LETTERS
from oware_core.review import DECIDED, Review, in_seeds
from oware_core.rules import NORTH, SOUTH
from oware_handheld.display.colours import PLAIN
from oware_handheld.display.graph import Graph
from oware_handheld.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App


class Overview(Menu):
    def __init__(self, app: "App") -> None:
        assert app.match
        super().__init__(app, "Review", lambda: app.go("result", "Result"))
        self.match = app.match
        self.review = Review(app.match.game)
        lines = max(2, app.view.layout.lines - 5)
        self._graph = Graph(app.view, lines, len(app.match.game.moves) + 1, DECIDED)
        self.picture = self._graph.picture
        self.notes = [("", PLAIN)] * lines
        self._worst: list[int] = []
        self.corner = "0%"
        self.begin(self._analyse())

    def _analyse(self) -> "Iterator[int]":
        leads, drawn, plies = self.review.leads, 0, len(self.match.game.moves)
        for _ in self.review.run(self.app.engine):
            if drawn < self.review.done:
                self._graph.add(drawn, leads[drawn])
                drawn += 1
                self.corner, self.stale = "%d%%" % (100 * drawn // (plies + 1)), True
            yield 0
        self._graph.add(plies, leads[plies])
        self.app.engine.rest()  # stepping through the game needs the room
        self._worst = self.review.costliest((SOUTH, NORTH) if self.match.level is None else (SOUTH,))
        self.corner, self.stale = "above: " + self.match.name(SOUTH), True

    def _open(self) -> None:
        from oware_handheld.screens.stepper import Stepper  # only now: the analysis needs the room

        self.app.show(Stepper(self, self._worst[self.chosen - 1] if self.chosen else 0))

    def items(self) -> list[tuple]:
        items = [("Step through", self._open)]
        for ply in self._worst:
            played, best = LETTERS[self.match.game.moves[ply]], LETTERS[self.review.best[ply]]
            cost = in_seeds(self.review.costs[ply])
            items.append(("%d. %s, best %s\t-%d" % (ply // 2 + 1, played, best, cost), self._open))
        return items
