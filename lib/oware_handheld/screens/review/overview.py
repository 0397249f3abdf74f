"""Looking back over a game: a graph, and the worst mistakes."""

from oware_core.coaching.review import DECIDED
from oware_core.rules import LETTERS, SOUTH
from oware_handheld.display.graph import Graph
from oware_handheld.screens.base.menu import Item, Menu

if False:  # for the type checker alone
    from oware_core.coaching.review import Review
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match


class Overview(Menu):
    def __init__(self, app: "App", match: "Match", review: "Review", ply: int = -1) -> None:
        """`ply` is the move that was last looked at."""
        super().__init__(app, "review.heading", lambda: app.go("GameOver", match))
        self.match = match
        self.review = review
        self._graph = Graph(app.view, review.leads, DECIDED)
        self._worst = review.worst or []
        self.corner = app.say("review.above", name=match.name(SOUTH))
        self.chosen = sum([row + 1 for row, mistake in enumerate(self._worst) if mistake[0] == ply])

    def step_to(self, ply: int) -> None:
        self.app.go("Stepper", self.match, self.review, ply)

    def _open(self) -> None:
        self.step_to(self._worst[self.chosen - 1][0] if self.chosen else 0)

    def list_items(self) -> list[Item]:
        items, say = [Item("review.step_through", self._open)], self.app.say
        for ply, note in self._worst:
            label = say("review.move", move=ply // 2 + 1, played=LETTERS[self.match.game.moves[ply]].encode())
            items.append(Item(label, self._open, b"-" + say("review.progress", percent=self.review.lost[note])))
        return items

    def draw_top(self) -> int:
        top, layout = super().draw_top(), self.app.view.layout
        spare = layout.body_end - top - 4 * layout.row_pitch
        room = max(layout.row_pitch + 2, min(spare, 5 * layout.row_pitch))
        self._graph.show(len(self.review.leads), room)
        return top + room
