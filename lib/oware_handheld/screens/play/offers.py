"""Ending a game against the computer early: its offer when the result is settled, and its answer to a stop."""

from oware_core.engine.adjudication import DRAWN, STUDY, WON, agrees_to_stop, by_rows
from oware_core.rules import NORTH, SOUTH
from oware_handheld.kernel.loader import borrow
from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App


class Offer(Choice):
    """Playing on comes first, since a press meant for the board may land here."""

    def __init__(self, app: "App") -> None:
        assert app.match
        game, result = app.match.game, app.match.foreseen
        kind = "offer.resigns" if result == WON else "offer.draw" if result == DRAWN else "offer.will_win"

        def back() -> None:
            app.go("Play")

        def accept() -> None:
            if result == DRAWN:
                game.agree_to_stop()
            else:
                game.resign(NORTH if result == WON else SOUTH)
            app.conclude()

        answers = Item("offer.play_on", back), Item(kind + ".yes", accept)
        super().__init__(app, app.say(kind, name=app.match.name(NORTH)), kind + ".text", back, *answers)


class StopRequest(Choice):
    """The player has asked to stop a ranked game, and waits to hear."""

    def __init__(self, app: "App") -> None:
        assert app.match
        self.match = app.match
        text = app.say("they.think", name=self.match.name(NORTH))
        super().__init__(app, "stopping.heading", text, self._back, Item("do.back", self._back))
        self.begin(self._weigh())

    def _back(self) -> None:
        self.app.go("Pause")  # and not the game, whose code has made way for the search

    def _play_on(self) -> None:
        self.app.go("Play")

    def _weigh(self) -> "Iterator[int]":
        app, game = self.app, self.match.game
        agrees = by_rows(game, NORTH) == WON
        if not agrees:
            app.engine.wake()
            for _ in app.engine.analyse(game, STUDY, game.legal_moves()):
                yield 0
            app.engine.rest()
            agrees = agrees_to_stop(app.engine, game, NORTH)
        for module in app.route("Play")[0][:-1]:  # the board's: there is room now, and either way out needs them
            borrow(module)
            yield 0
        if agrees:
            self._stop()
            return
        heading = app.say("declined.heading", name=self.match.name(NORTH))
        answers = Item("offer.play_on", self._play_on), Item("declined.yes", self._stop_unranked)
        app.show(Choice(app, heading, "declined.text", self._play_on, *answers))

    def _stop_unranked(self) -> None:
        self.match.ranked = False
        self._stop()

    def _stop(self) -> None:
        self.match.game.agree_to_stop()
        self.app.conclude()
