"""The ways to learn: lessons, puzzles, a position of one's own, and pages to read."""

from oware_handheld.model.settings import WELCOMED
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

PAGES = (
    ("page.abapa.title", "page.abapa.text"),
    ("page.no_slam.title", "page.no_slam.text"),
    ("page.screen.title", "page.screen.text"),
    ("page.about.title", "page.about.text"),
)


class Learn(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        super().__init__(app, "title.learn", app.quit)
        app.profile.settings[WELCOMED] = 1
        self.chosen = chosen

    def list_items(self) -> list[Item]:
        app = self.app
        return [
            Item("lessons.heading", lambda: app.go("LessonList")),
            Item("puzzles.heading", lambda: app.go("PuzzleGrades")),
            Item("setup.item", lambda: app.go("Setup")),
        ] + [Item(title, self._read) for title, _ in PAGES]

    def _read(self) -> None:
        title, text = PAGES[self.chosen - 3]
        self.app.show(Page(self.app, title, text, lambda: self.app.show(self)))
