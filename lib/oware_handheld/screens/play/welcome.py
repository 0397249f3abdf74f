"""The question that each new player is asked, once: whether they know Oware."""

from oware_handheld.model.profile import BEGINNER, KNOWS_THE_RULES, PLAYS_OFTEN
from oware_handheld.model.rating import suggested
from oware_handheld.model.settings import LEVEL, OPPONENT
from oware_handheld.save.storage import DETAIL
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Welcome(Choice):
    def __init__(self, app: "App") -> None:
        answers = (
            Item("welcome.no", lambda: self._answer(BEGINNER)),
            Item("welcome.rules", lambda: self._answer(KNOWS_THE_RULES)),
            Item("welcome.often", lambda: self._answer(PLAYS_OFTEN)),
        )
        super().__init__(app, "welcome.heading", "welcome.text", to.Title(), *answers)

    def _answer(self, experience: int) -> None:
        app, profile = self.app, self.app.profile
        profile.set_experience(experience)
        profile.settings[OPPONENT], profile.settings[LEVEL] = 0, suggested(profile.player, experience)
        app.go(to.LessonList() if experience == BEGINNER else to.NewGame())
        app.save_soon(DETAIL)
