"""The pause menu. Opening it saves the game."""

from oware_core.rules import SOUTH
from oware_handheld.screens.menu import Ask, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from oware_handheld.kernel.app import App


class Pause(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        assert app.match
        self.match = app.match
        super().__init__(app, "Paused", lambda: app.go("play", "Play"))
        self.corner = "Saved " if app.save() else "Not saved "
        self.chosen = chosen

    def items(self) -> list[tuple]:
        app, match = self.app, self.match
        here = ("pause", "Pause", self.chosen)
        items: list[tuple] = [("Resume", lambda: app.go("play", "Play"))]
        if not match.is_computer(match.game.side):
            items.append(("Hint", lambda: self._assist("Hint")))
        if match.can_undo():
            items.append(("Undo", lambda: self._assist("Undo")))
        return items + [
            ("Resign", self._resign),
            ("Agree to stop", self._stop),
            ("Quit to title", app.quit),  # which throws nothing away: the title offers Continue
            ("Settings", lambda: app.go("settings", "Settings", here)),
            ("Export game", lambda: app.go("export", "Export", here)),
        ]

    def _assist(self, assistance: str) -> None:
        if self.match.ranked:
            self.app.show(Unrank(self.app, assistance))
        else:
            self.app.go("play", "Play", assistance)

    def _resign(self) -> None:
        match = self.match
        side = match.game.side if match.level is None else SOUTH
        text = "%s will win this game." % match.name(1 - side)
        self.app.show(Ask(self.app, "Resign?", text, "Yes, resign", lambda: self._end(lambda: match.game.resign(side))))

    def _stop(self) -> None:
        def agree() -> None:
            self.match.ranked = False  # the computer agrees to anything, so it cannot earn points
            self.match.game.agree_to_stop()

        text = "Each takes their own row" + (", unranked." if self.match.ranked else ".")
        self.app.show(Ask(self.app, "Stop here?", text, "Yes, stop", lambda: self._end(agree)))

    def _end(self, ending: "Callable[[], None]") -> None:
        ending()
        self.match.settle()
        self.app.save()
        self.app.go("result", "Result", True)


class Unrank(Menu):
    """Undo and hints have a price in a ranked game, which the player hears first."""

    def __init__(self, app: "App", assistance: str) -> None:
        def back() -> None:
            app.go("play", "Play")

        def agree() -> None:
            assert app.match
            app.match.ranked = False
            app.save()  # at once, or the power switch would make the game ranked again
            app.go("play", "Play", assistance)

        super().__init__(app, assistance + "?", back, [("No, go back", back), ("Yes, unranked", agree)])
        self.explain("This game will then be unranked.")
