"""Every move of a position with its score, under the best line. Each can be played out."""

from oware_core.coaching.weighing import chance
from oware_core.engine.search_constants import PROVEN, SEED
from oware_core.rules import LETTERS
from oware_handheld.display.style import GAIN
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.review.study import show_line

if False:  # for the type checker alone
    from oware_core.coaching.weighing import Weighed
    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link
    from oware_handheld.screens.review.study import Names


class Analysis(Menu):
    def __init__(
        self,
        app: "App",
        game: "Game",
        moves: "list[Weighed]",
        line: list[int],
        names: "Names",
        back: "Link",
        row: "Text" = "",
    ) -> None:
        super().__init__(app, "analysis.title", back, row)
        self._game, self._moves, self._line, self._names, self._way_back = game, moves, line, names, back
        self.corner, view = "analysis.columns", app.view
        text = view.say("analysis.line", line=" ".join([LETTERS[house] for house in line]).encode())
        self.notes = [(view.clipped(text, view.layout.width - 2 * view.layout.margin), GAIN)]

    def list_items(self) -> list[Item]:
        items, say = [], self.app.say
        for house, score, standing in self._moves:
            lead = b"%+d" % ((score + SEED // 2) // SEED) + b"\t" + say("review.progress", percent=chance(standing))
            result = "analysis.wins" if score > 0 else "analysis.loses"
            items.append(Item(LETTERS[house].encode(), self._show, result if abs(score) > PROVEN else lead))
        return items

    def _show(self) -> None:
        game, names, heading = self._game, self._names, "analysis.showing"
        back = to.Analysis(game, self._moves, self._line, names, self._way_back, self.row())
        if self.chosen:
            show_line(self.app, game, self._moves[self.chosen][0], heading, names, back)
        else:
            self.app.go(to.Thinking(heading, None, back, to.LinePlayback(game, self._line, heading, names, back)))
