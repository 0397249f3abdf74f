"""What a mistake cost: its line beside the better move's, and how they differ. Each can be played out."""

from oware_core.rules import LETTERS
from oware_handheld.display import widgets
from oware_handheld.display.style import GAIN, LOSS
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu

if False:  # for the type checker alone
    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link
    from oware_handheld.screens.review.study import Names


class Comparison(Menu):
    def __init__(
        self,
        app: "App",
        game: "Game",
        lines: list[list[int]],
        words: "list[Text]",
        names: "Names",
        back: "Link",
        chosen: int = 0,
    ) -> None:
        """The mistake's line comes first. The `words` are the chance that it lost, the difference, and each's gain."""
        super().__init__(app, "moment.cost", back)
        self._game, self._lines, self._words, self._names, self._way_back = game, lines, words, names, back
        self.chosen, layout = chosen, app.view.layout
        room = (layout.height - layout.body_y - 2 * layout.row_pitch) // layout.line_pitch
        if sum([len(widgets.wrap(app.view, app.say(text))) for text in words[:2]]) <= room:
            self.explain(words[0], LOSS)
        self.explain(words[1], GAIN)

    def list_items(self) -> list[Item]:
        return [
            Item(self.app.say(label, house=LETTERS[line[0]].encode()), self._show, gain)
            for label, line, gain in zip(("cost.played", "cost.better"), self._lines, self._words[2:])
        ]

    def _show(self) -> None:
        game, lines, names, heading = self._game, self._lines, self._names, self.row()
        back = to.Comparison(game, lines, self._words, names, self._way_back, 1 - self.chosen)
        playback = to.LinePlayback(game, lines[self.chosen], heading, names, back, sums_up=False)
        self.app.go(to.Thinking("moment.cost", None, back, playback))
