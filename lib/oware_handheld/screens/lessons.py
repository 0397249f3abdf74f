"""The list of lessons."""

from oware_handheld.kernel import routes
from oware_handheld.screens.menu import Item, Menu

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

# In order. The list is here, and not with the lessons, so that damage to one of them cannot hide the rest.
LESSONS = "sowing capturing chains lap feeding slam ending counting guarding kroo shield"


class Lessons(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        super().__init__(app, "lessons.heading", lambda: app.go(routes.LEARN))
        self.chosen = chosen

    def list_items(self) -> list[Item]:
        begin = self._begin
        return [Item(self.app.say("lesson.%s.title" % name), begin) for name in LESSONS.split()]

    def _begin(self) -> None:
        name = "lesson." + LESSONS.split()[self.chosen]
        if steps := self.app.study(name):
            self.app.go(routes.LESSON, self.chosen, name, steps)
