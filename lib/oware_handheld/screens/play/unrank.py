"""An undo, a hint or an analysis makes a ranked game unranked, so the player is asked first."""

from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link


class Unrank(Choice):
    def __init__(self, app: "App", heading: str, then: "Link", back: "Link") -> None:
        def agree() -> None:
            assert app.match
            app.match.ranked = False
            app.save_soon()  # or switching off and on would make the game ranked again
            app.go(then)

        super().__init__(app, heading, "unrank.text", back, Item("ask.go_back", back), Item("unrank.agree", agree))
