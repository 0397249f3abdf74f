"""The pause menu. Opening it saves the game."""

from oware_core.rules import SOUTH
from oware_handheld.kernel import routes
from oware_handheld.save.match import HINT, UNDO
from oware_handheld.screens.menu import Ask, Item, Menu

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Pause(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        assert app.match
        self.match = app.match
        super().__init__(app, "pause.heading", lambda: app.go(routes.PLAY))
        self.chosen = chosen
        if app.storage.holds(self.match):
            self.corner = "pause.saved"
        else:
            app.soon(self._save)

    def _save(self) -> None:
        self.corner = "pause.saved" if self.app.save() else "pause.not_saved"

    def list_items(self) -> list[Item]:
        app, match = self.app, self.match
        items = [Item("pause.resume", lambda: app.go(routes.PLAY))]
        if not match.is_computer(match.game.side):
            items.append(Item("do.hint", lambda: self._assist(HINT)))
        if match.can_undo():
            items.append(Item("do.undo", lambda: self._assist(UNDO)))
        return items + [
            Item("pause.resign", self._ask_to_resign),
            Item("pause.agree_to_stop", self._ask_to_stop),
            Item("pause.to_title", app.quit),  # which throws nothing away: the title offers Continue
            Item("settings.heading", lambda: app.go(routes.SETTINGS, routes.PAUSE, self.chosen)),
            Item("export.item", lambda: app.go(routes.EXPORT, routes.PAUSE, self.chosen)),
        ]

    def _assist(self, assistance: int) -> None:
        self.app.go(routes.UNRANK if self.match.ranked else routes.PLAY, assistance)

    def _ask_to_resign(self) -> None:
        app, match = self.app, self.match
        side = match.game.side if match.level is None else SOUTH

        def resign() -> None:
            match.game.resign(side)
            self._end()

        app.show(Ask(app, "resign.heading", app.say("resign.text", name=match.name(1 - side)), "resign.agree", resign))

    def _ask_to_stop(self) -> None:
        app, match = self.app, self.match

        def stop() -> None:
            match.ranked = False  # the computer agrees to anything, so it cannot earn points
            match.game.agree_to_stop()
            self._end()

        app.show(
            Ask(app, "stopping.heading", "stopping.ranked" if match.ranked else "stopping.text", "stopping.agree", stop)
        )

    def _end(self) -> None:
        self.app.soon(self.app.save)
        self.app.go(routes.RESULT, True)
