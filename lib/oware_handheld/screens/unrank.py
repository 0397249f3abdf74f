"""Undo and hints have a price in a ranked game, which the player hears first."""

from oware_handheld.kernel import routes
from oware_handheld.save.match import HINT
from oware_handheld.screens.menu import Choice, Item

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Unrank(Choice):
    def __init__(self, app: "App", assistance: int) -> None:
        def back() -> None:
            app.go(routes.PLAY)

        def agree() -> None:
            assert app.match
            app.match.ranked = False
            app.soon(app.save)  # or the power switch would make the game ranked again
            app.go(routes.PLAY, assistance)

        heading = "unrank.hint" if assistance == HINT else "unrank.undo"
        super().__init__(app, heading, "unrank.text", back, Item("ask.go_back", back), Item("unrank.agree", agree))
