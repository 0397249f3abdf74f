"""The player has asked the computer to stop, and waits for its answer."""

from oware_core.engine.adjudication import STUDY, WON, agrees_to_stop, by_rows
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App


class StopRequest(Choice):
    def __init__(self, app: "App") -> None:
        assert app.match
        self.match = app.match
        self._side = 1 - app.match.own_side  # the computer's
        text = app.say("they.think", name=self.match.name(self._side))
        super().__init__(app, "stopping.heading", text, to.Pause(), Item("do.back", to.Pause()))
        self.begin(self._weigh())

    def _weigh(self) -> "Iterator[int]":
        app, game = self.app, self.match.game
        agrees = by_rows(game, self._side) == WON
        if not agrees:
            app.engine.wake()
            for _ in app.engine.analyse(game, STUDY, game.legal_moves()):
                yield 0
            app.engine.rest()
            agrees = agrees_to_stop(app.engine, game, self._side)
        yield from app.loader.prepare(to.Result() if agrees else to.Play())
        if agrees:
            game.agree_to_stop()
            app.go(to.Result(just_ended=True))
            return
        heading = app.say("declined.heading", name=self.match.name(self._side))
        answers = Item("offer.play_on", to.Play()), Item("pause.to_title", to.Title())
        app.show(Choice(app, heading, "declined.text", to.Play(), *answers))
