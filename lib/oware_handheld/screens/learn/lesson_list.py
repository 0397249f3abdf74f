"""The list of lessons."""

from micropython import const

from oware_handheld.display.style import TICK
from oware_handheld.model.ticks import learned_by
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.learn.course import look_up

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

# The list is in the code, and not in course.bin, so that one damaged record cannot hide the other lessons.
# The save knows a lesson by its place in it, so add only at the end.
LESSONS = const(
    "goal sowing capturing chains lap feeding slam ending counting guarding kroo shield hand starving defusing tally"
)


class LessonList(Menu):
    def __init__(self, app: "App", lesson: int = -1) -> None:
        """It points at the `lesson` with that number, or else at the first that has not been finished."""
        super().__init__(app, "lessons.heading", to.Learn())
        self._learned = learned_by(app.profile.player, app.profile)
        ticks = [self._learned >> number & 1 for number in range(len(LESSONS.split()))]
        self.chosen = (ticks + [0]).index(0) % len(ticks) if lesson < 0 else lesson

    def list_items(self) -> list[Item]:
        begin, learned = self._begin, self._learned
        return [
            Item("lesson.%s.title" % name, begin, TICK * (learned >> number & 1))
            for number, name in enumerate(LESSONS.split())
        ]

    def _begin(self) -> None:
        name = "lesson." + LESSONS.split()[self.chosen]
        if step := look_up(self.app, name + ".1"):
            self.app.go(to.Lesson(self.chosen, name, step))
