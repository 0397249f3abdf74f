"""The computer's offer to end a game whose result is settled."""

from oware_core.engine.adjudication import DRAWN, WON
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Offer(Choice):
    """Playing on comes first, since a press meant for the board may land here."""

    def __init__(self, app: "App") -> None:
        assert app.match
        game, result, side = app.match.game, app.match.foreseen, app.match.own_side
        kind = "offer.resigns" if result == WON else "offer.draw" if result == DRAWN else "offer.will_win"

        def accept() -> None:
            if result == DRAWN:
                game.agree_to_stop()
            else:
                game.resign(1 - side if result == WON else side)
            app.go(to.Result(just_ended=True))

        answers = Item("offer.play_on", to.Play()), Item(kind + ".yes", accept)
        super().__init__(app, app.say(kind, name=app.match.name(1 - side)), kind + ".text", to.Play(), *answers)
