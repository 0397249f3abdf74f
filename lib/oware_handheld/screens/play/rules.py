"""The rules of a game that is paused."""

from oware_handheld.screens import to
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Rules(Page):
    def __init__(self, app: "App", no_slam: bool) -> None:
        """No slam's rules only say how it differs, so Abapa's follow them."""
        back = to.Pause("pause.rules")
        if no_slam:
            super().__init__(app, "page.no_slam.title", "page.no_slam.text", to.Rules(no_slam=False), back)
        else:
            super().__init__(app, "page.abapa.title", "page.abapa.text", back)
