"""Undo and hints have a price in a ranked game, which the player hears first."""

from oware_handheld.devices.roles import B
from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Unrank(Choice):
    def __init__(self, app: "App", key: str) -> None:
        """The `key` is B for an undo, or SELECT for a hint."""

        def back() -> None:
            app.go("Play")

        def agree() -> None:
            assert app.match
            app.match.ranked = False
            app.soon(app.save)  # or the power switch would make the game ranked again
            if key == B:
                app.go("Play", B)
            else:
                app.go("Hint")

        heading = "unrank.undo" if key == B else "unrank.hint"
        super().__init__(app, heading, "unrank.text", back, Item("ask.go_back", back), Item("unrank.agree", agree))
