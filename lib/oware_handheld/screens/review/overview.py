"""Looking back over a game: a graph, and the worst mistakes."""

from oware_core.coaching.review import DECIDED
from oware_core.rules import LETTERS, SOUTH
from oware_handheld.display.graph import Graph
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu

if False:  # for the type checker alone
    from oware_core.coaching.review import Review
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link
    from oware_handheld.model.match import Match


class Overview(Menu):
    has_graph = True

    def __init__(self, app: "App", match: "Match", review: "Review", ply: int = -1) -> None:
        """`ply` is the move that was last looked at."""
        super().__init__(app, "review.heading", to.GameOver(match))
        self.match = match
        self.review = review
        self._graph = Graph(app.view, review.leads, DECIDED)
        self._worst = review.worst or []
        self.corner = app.say("review.above", name=match.name(SOUTH))
        self.chosen = sum([row + 1 for row, mistake in enumerate(self._worst) if mistake[0] == ply])

    def choose_on_graph(self, along: float) -> None:
        self.app.go(self._at(round(along * len(self.match.game.moves))))

    def _at(self, ply: int) -> "Link":
        return to.Stepper(self.match, self.review, ply)

    def list_items(self) -> list[Item]:
        items, say = [Item("review.step_through", self._at(0))], self.app.say
        for ply, note in self._worst:
            label = say("review.move", move=ply // 2 + 1, played=LETTERS[self.match.game.moves[ply]].encode())
            items.append(Item(label, self._at(ply), b"-" + say("review.progress", percent=self.review.lost[note])))
        return items

    def draw_top(self) -> int:
        top, layout = super().draw_top(), self.app.view.layout
        spare = layout.body_end - top - 4 * layout.row_pitch
        room = max(layout.row_pitch + 2, min(spare, 5 * layout.row_pitch))
        self._graph.show(len(self.review.leads), room)
        return top + room
