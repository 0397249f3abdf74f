"""The ways to learn: lessons, puzzles, a position of one's own, and pages to read."""

from oware_core.game import OPENING
from oware_core.rules import SOUTH
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Choice, Item, Menu
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

PAGES = (
    ("page.abapa.title", "page.abapa.text"),
    ("page.no_slam.title", "page.no_slam.text"),
    ("page.screen.title", "page.screen.text"),
)


class Learn(Menu):
    def __init__(self, app: "App", row: str = "") -> None:
        super().__init__(app, "title.learn", to.Title(), row)

    def list_items(self) -> list[Item]:
        return (
            [
                Item("lessons.heading", to.LessonList()),
                Item("puzzles.heading", to.PuzzleGrades()),
                Item("setup.item", self._set_up),
            ]
            + [Item(title, self._read) for title, _ in PAGES]
            + [Item("page.about.title", to.About())]
        )

    def _set_up(self) -> None:
        """Start from the position that was last set up, or from the game in progress. With both, ask."""
        app, kept = self.app, self.app.profile.position
        game = app.match.game if app.match and not app.match.game.outcome else None
        live = bytes(game.board) + bytes([game.side]) if game else b""
        if kept and live and kept != live:
            answers = Item("setup.kept", to.Setup(kept)), Item("setup.live", to.Setup(live))
            app.show(Choice(app, "setup.heading", "setup.which", to.Learn("setup.item"), *answers))
        else:
            app.go(to.Setup(kept or live or OPENING + bytes([SOUTH])))

    def _read(self) -> None:
        title, text = [page for page in PAGES if page[0] == self.row()][0]
        self.app.show(Page(self.app, title, text, lambda: self.app.show(self)))
