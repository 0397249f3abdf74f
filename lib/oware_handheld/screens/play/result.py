"""The verdict over the final board, with confetti if a person won."""

from oware_core.rules import NORTH, SOUTH
from oware_handheld.devices.roles import START, A, B
from oware_handheld.display import widgets
from oware_handheld.display.board import open_board
from oware_handheld.display.scores import scores
from oware_handheld.display.style import GAIN, PLAIN
from oware_handheld.kernel import tunes
from oware_handheld.screens import to
from oware_handheld.screens.base.banner import Banner
from oware_handheld.screens.base.screen import Screen
from oware_handheld.screens.play.verdict import ending, standing, verdict

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App


class Result(Screen):
    def __init__(self, app: "App", just_ended: bool = False) -> None:
        assert app.match and app.match.game.outcome
        super().__init__(app)
        self.match = match = app.match
        self._winner = winner = app.match.game.outcome.winner
        celebrates = winner is not None and not match.is_computer(winner)
        self._banner = Banner(self, celebrates)
        layout = app.view.layout
        self._board_y = layout.banner + layout.band_y + 2 * layout.stroke + layout.rim // 2
        self._board = open_board(app.view, self._board_y, house_counts=False)
        self.portrait = match.computer.level if match.computer else None
        if just_ended and match.game.was_stopped():  # a game that a move ends is saved with that move
            app.save_soon()
        if just_ended:
            app.sound(tunes.WIN if celebrates else tunes.DRAW if winner is None else tunes.LOSE)
            self._banner.unfurl()

    def press(self, key: str) -> None:
        if key == A:
            self.app.go(to.GameOver(self.match))
        elif key in (B, START):
            self.app.go(to.Title())

    def draw(self) -> None:
        app, view, layout, match = self.app, self.app.view, self.app.view.layout, self.match
        self._banner.draw(verdict(app, match))
        names, series = [match.name(SOUTH), match.name(NORTH)], match.series if match.best_of > 1 else []
        turned = match.own_side == NORTH
        scores(view, match.game.board, names, self._winner, turned, series, layout.banner)
        self._board.show(match.game.board, bytearray(14), turned)
        news = self._news()
        roomy = layout.buttons or self._board_y + 2 * (layout.rim + layout.tile_height) < layout.message_y
        if roomy:
            widgets.centred(view, layout.message_y, news or ending(app, match), GAIN if news else PLAIN)
        if news and not roomy:  # on a short screen, the prompts give way
            widgets.centred(view, layout.prompts_y, news)
        else:
            self.prompts((A, "do.next"), (B, "result.to_title"))

    def _news(self) -> "Text":
        """Return what the game has changed, if anything: a rating, with the points if there is room, or a match."""
        app, match, player = self.app, self.match, self.match.seats[self.match.own_side].player
        if not (match.ranked and player):
            return b"" if match.champion() is None else standing(app, match)
        if not player.doubt:  # it has yet to be counted
            return b" "
        rating = app.say("result.rating", rating=player.rating) + (b" %+d" % match.rise if match.rise else b"")
        both = app.say("result.rating_and_points", rating=rating, count=match.points())
        fits = app.view.art.width(both, GAIN) <= app.view.layout.width - 2 * app.view.layout.margin
        return both if fits and match.points() else rating
