"""The ways to learn: lessons, puzzles and pages to read."""

from oware_handheld.save.profile import WELCOMED
from oware_handheld.screens.menu import Menu
from oware_handheld.screens.page import Page
from oware_handheld.texts import section, titles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App


class Learn(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        app.profile.settings[WELCOMED] = 1
        items: list[tuple] = [
            ("Lessons", lambda: app.go("lessons", "Lessons")),
            ("Puzzles", lambda: app.go("puzzles", "Grades")),
        ]
        items += [(title, self._read) for title in titles("pages")]
        super().__init__(app, "Learn", app.quit, items)
        self.chosen = chosen

    def _read(self) -> None:
        app, title = self.app, self.items()[self.chosen][0]
        app.show(Page(app, title, section("pages", self.chosen - 2).decode(), lambda: app.show(self)))
