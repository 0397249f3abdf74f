"""Letting go of a game's first moves, when it has more than the heap has room for."""

from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link


class Shortened(Page):
    def __init__(self, app: "App", then: "Link") -> None:
        assert app.match
        game = app.match.game
        game.forget((len(game.moves) - app.handheld.most_plies // 2 + 1) // 2 * 2)
        super().__init__(app, "shortened.heading", "shortened.text", then)
        app.save_soon()
