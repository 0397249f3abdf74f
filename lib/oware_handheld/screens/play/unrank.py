"""An undo or a hint makes a ranked game unranked, so the player is asked first."""

from oware_handheld.devices.roles import B
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Unrank(Choice):
    def __init__(self, app: "App", for_undo: bool) -> None:
        """If it is not for an undo, it is for a hint."""

        def agree() -> None:
            assert app.match
            app.match.ranked = False
            app.save_soon()  # or switching off and on would make the game ranked again
            app.go(to.Play(press=B) if for_undo else to.Hint())

        heading, back = "unrank.undo" if for_undo else "unrank.hint", to.Play()
        super().__init__(app, heading, "unrank.text", back, Item("ask.go_back", back), Item("unrank.agree", agree))
