"""The computer's offer to end a game whose result is settled, under the board as it stands."""

from oware_core.engine.adjudication import DRAWN, WON
from oware_handheld.devices.roles import DIRECTIONS, DOWN, A
from oware_handheld.display.caption import UNLETTERED
from oware_handheld.display.style import POINT_LEFT, POINT_RIGHT
from oware_handheld.save.storage import DETAIL
from oware_handheld.screens import to
from oware_handheld.screens.base.coach_screen import CoachScreen

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.board_screen import Prompts


class Offer(CoachScreen):
    """A large screen has a button for each answer. A handheld shows one, and any direction turns to the other."""

    def __init__(self, app: "App") -> None:
        assert app.match
        self.match = match = app.match
        result = match.foreseen
        self._kind = "offer.resigns" if result == WON else "offer.draw" if result == DRAWN else "offer.will_win"
        super().__init__(
            app, match.game, app.say(self._kind, name=match.name(1 - match.own_side)), to.Play(), UNLETTERED
        )
        self.names = match.names()
        self.sit_at(match)
        self._accepts = False
        self._tell()

    def _tell(self) -> None:
        say = self.app.say
        if self.app.view.layout.buttons:
            self.explain(self._kind + ".text")
        else:
            answer = say(self._kind + ".yes" if self._accepts else "offer.play_on")
            self.explain(say(self.caption.heading) + b"\n" + POINT_LEFT + answer + POINT_RIGHT)

    def draw(self) -> None:
        if not self.app.view.layout.buttons:  # a large screen has its own place for the portrait
            assert self.portrait is not None
            say = self.app.say
            answers = [POINT_LEFT + say(answer) + POINT_RIGHT for answer in (self._kind + ".yes", "offer.play_on")]
            self.caption.add_portrait(self.portrait, [self.caption.heading] + answers)
        self.draw_caption(self.draw_board()[0])  # as `super().draw()` does, for which a board's stack is too small

    def leave(self) -> None:
        if not self.match.game.outcome:
            self.app.save_soon(DETAIL)  # so that it is not made again after a restart

    def go_on(self, key: str) -> None:
        if key == A and not self._accepts:
            self.app.go(to.Play())
        elif key == A or (key == DOWN and self.app.view.layout.buttons):
            self._accept()
        elif key in DIRECTIONS and not self.app.view.layout.buttons:
            self._accepts = not self._accepts
            self._tell()

    def _accept(self) -> None:
        """A win is taken at once. To give one up, or to settle for a draw, the player is asked first."""
        app, kind = self.app, self._kind
        if self.match.foreseen == WON:
            self._end()
            return
        app.view.clear()
        from oware_handheld.screens.base.menu import Ask  # not at the top, so that the offer opens sooner

        heading, yes = (kind, kind + ".yes") if self.match.foreseen == DRAWN else ("resign.heading", "resign.agree")
        app.show(Ask(app, heading, kind + ".text", yes, self._end))

    def _end(self) -> None:
        match = self.match
        if match.foreseen == DRAWN:
            match.game.agree_to_stop()
        else:
            match.game.resign(1 - match.own_side if match.foreseen == WON else match.own_side)
        self.app.go(to.Result(just_ended=True))

    def list_prompts(self) -> "Prompts":
        if self.app.view.layout.buttons:
            return (A, "offer.play_on"), (DOWN, self._kind + ".yes")
        return ((A, "do.okay"),)

    def ways_back(self) -> "Prompts":
        return ()
