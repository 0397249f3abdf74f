"""Looking back over a game: a graph, and the worst mistakes."""

from oware_core.rules import LETTERS, NORTH, SOUTH
from oware_handheld.display import widgets
from oware_handheld.display.graph import Graph
from oware_handheld.display.style import DIM, GAIN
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
        self._graph = Graph(app.view, review)
        self.corner = app.say("review.above", name=match.name(SOUTH))
        worst = {side: review.costliest(side) for side in (SOUTH, NORTH) if not match.is_computer(side)}
        self._worst = sorted([mistake for side in worst for mistake in worst[side]], key=lambda each: -each[0])
        self.chosen = sum([row for row, mistake in enumerate(self._worst) if mistake[1] == ply])
        self._told = self._sum_up([side for side in worst if not worst[side]])

    def _sum_up(self, clean_sides: list[int]) -> list[tuple[bytes, int]]:
        """Return the lines that go between the graph and the mistakes, with their faces."""
        say, name = self.app.say, self.match.name
        if not self._worst:
            return [(line, GAIN) for line in widgets.wrap(self.app.view, say("review.clean"))]
        if clean_sides:
            side = clean_sides[0]
            return [
                (say("review.clean_side", name=name(side)), GAIN),
                (say("review.mistakes_by", name=name(1 - side)), DIM),
            ]
        return [(say("review.lost"), DIM)]

    def choose_on_graph(self, along: float) -> None:
        self.app.go(self._at(round(along * len(self.match.game.moves))))

    def _at(self, ply: int) -> "Link":
        return to.Stepper(self.match, self.review, ply)

    def list_items(self) -> list[Item]:
        items, say = [], self.app.say
        for lost, ply in self._worst:
            label = say("review.move", move=ply // 2 + 1, played=LETTERS[self.match.game.moves[ply]].encode())
            items.append(Item(label, self._at(ply), b"-" + say("review.progress", percent=lost)))
        return items + [Item("review.step_through", self._at(0))]

    def draw_top(self) -> int:
        top, view, layout = super().draw_top(), self.app.view, self.app.view.layout
        told = len(self._told) * layout.line_pitch
        spare = (layout.body_end if layout.buttons else layout.height) - top - told - 4 * layout.row_pitch
        room = max(layout.row_pitch + 2, min(spare, 5 * layout.row_pitch))
        self._graph.show(room)
        for number, (text, face) in enumerate(self._told):
            widgets.centred(view, top + room + number * layout.line_pitch + view.art.above[face], text, face)
        return top + room + told
