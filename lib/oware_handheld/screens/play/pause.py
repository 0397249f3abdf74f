"""The pause menu. Opening it saves the game."""

from oware_core.rules import BOWL, NORTH, SOUTH, row_seeds
from oware_handheld.devices.roles import SELECT, UP, B
from oware_handheld.screens.base.menu import Ask, Item, Menu

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Pause(Menu):
    def __init__(self, app: "App", chosen: int = 0) -> None:
        assert app.match
        self.match = app.match
        super().__init__(app, "pause.heading", lambda: app.go("Play"))
        self.chosen = chosen
        if app.storage.holds(self.match):
            self.corner = "pause.saved"
        else:
            app.soon(self._save)

    def _save(self) -> None:
        self.corner = "pause.saved" if self.app.save() else "pause.not_saved"

    def list_items(self) -> list[Item]:
        app, match = self.app, self.match
        items = [Item("pause.resume", lambda: app.go("Play"))]
        if match.foreseen == 1:  # the computer's offer to resign stands
            items.append(Item("offer.resigns.yes", lambda: self._resign(NORTH)))
        if match.game.moves:
            items.append(Item("pause.again", lambda: app.go("Play", UP)))
        if not match.is_computer(match.game.side):
            items.append(Item("do.hint", self._hint))
        if match.can_undo():
            items.append(Item("do.undo", lambda: app.go("Unrank" if match.ranked else "Play", B)))
        return items + [
            Item("pause.resign", self._ask_to_resign),
            Item("pause.agree_to_stop", self._ask_to_stop),
            Item("pause.to_title", app.quit),  # which throws nothing away: the title offers Continue
            Item("pause.rules", self._show_rules),
            Item("settings.heading", lambda: app.go("Settings", "Pause", self.chosen)),
            Item("export.item", lambda: app.go("Export", match, "Pause", self.chosen)),
        ]

    def _hint(self) -> None:
        if self.match.ranked:
            self.app.go("Unrank", SELECT)
        else:
            self.app.go("Hint")

    def _show_rules(self) -> None:
        self.app.go("Rules", self.match.game.no_slam, self.chosen)

    def _ask_to_resign(self) -> None:
        app, match = self.app, self.match
        side = match.game.side if match.level is None else SOUTH
        text = app.say("resign.text", name=match.name(1 - side))
        app.show(Ask(app, "resign.heading", text, "resign.agree", lambda: self._resign(side)))

    def _resign(self, side: int) -> None:
        self.match.game.resign(side)
        self.app.conclude()

    def _ask_to_stop(self) -> None:
        app, match = self.app, self.match

        def stop() -> None:
            if match.ranked:  # which only a game against the computer is
                app.go("StopRequest")
            else:
                match.game.agree_to_stop()
                app.conclude()

        south = match.game.board[BOWL] + row_seeds(match.game.board, SOUTH)
        text = app.say("stopping.text", own=south, other=48 - south)
        app.show(Ask(app, "stopping.heading", text, "stopping.agree", stop))
