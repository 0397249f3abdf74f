"""The verdict over the final board, with confetti if a person won."""

from oware_core.rules import NORTH, SOUTH
from oware_handheld.devices.roles import START, A, B
from oware_handheld.display import widgets
from oware_handheld.display.board import open_board
from oware_handheld.display.scores import scores
from oware_handheld.display.style import PLAIN, POINT_RIGHT, PORTRAITS
from oware_handheld.kernel import tunes
from oware_handheld.screens import to
from oware_handheld.screens.base.banner import Banner
from oware_handheld.screens.base.screen import Screen
from oware_handheld.screens.play.verdict import by_name, ending, rating_line, series_line, verdict

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Result(Screen):
    def __init__(self, app: "App", just_ended: bool = False) -> None:
        assert app.match and app.match.game.outcome
        super().__init__(app)
        self.match = match = app.match
        self._winner = winner = app.match.game.outcome.winner
        celebrates = winner is not None and not match.is_computer(winner)
        self._banner = Banner(self, celebrates)
        self.portrait = match.computer.level if match.computer else None
        layout, size = app.view.layout, app.view.art.picture(PORTRAITS)[1]
        self._verdict = app.say(verdict(app, match))
        has_room = layout.rim and self._banner.room_beside(self._verdict) >= layout.score_margin + size
        self._portrayed = bool(match.computer and has_room)  # above its name. A large screen has its own place
        self._drop = max(layout.banner, size - 2 * layout.stroke) if self._portrayed else layout.banner
        board_y = self._drop + layout.band_y + 2 * layout.stroke + layout.rim // 2
        roomy = layout.buttons or layout.rim  # the shortest screens have room for only the words
        self._board = open_board(app.view, board_y, house_counts=False) if roomy else None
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
        inset = layout.score_margin + view.art.picture(PORTRAITS)[1] if self._portrayed else 0
        self._banner.draw(self._verdict, inset)
        if inset and self.portrait is not None and view.strip(1, self.portrait):
            view.picture(PORTRAITS + self.portrait, layout.score_margin, 0)
        names, series = [match.name(SOUTH), match.name(NORTH)], match.series if match.best_of > 1 else []
        turned = match.own_side == NORTH
        scores(view, match.game.board, names, self._winner, turned, series, self._drop)
        if self._board:
            self._board.show(match.game.board, bytearray(14), turned)
        news, face = self._news()
        if news and self._board and not layout.buttons:  # the prompts give way, and an arrow says that there is more
            widgets.centred(view, layout.message_y, ending(app, match))
            widgets.centred(view, layout.prompts_y, news + POINT_RIGHT, face)
            return
        two_lines = bool(news or layout.buttons or not self._board)
        last_y = layout.clocks_y if layout.buttons else layout.message_y  # an upright board has a line more under it
        widgets.centred(view, last_y - layout.line_pitch * two_lines, ending(app, match))
        if two_lines:
            widgets.centred(view, last_y, news, face)
        self.prompts((A, "do.next"), (B, "result.to_title"))

    def _news(self) -> tuple[bytes, int]:
        """Return what the game has changed, if anything, in the longest words that fit, and their face."""
        app, match, face = self.app, self.match, PLAIN
        if match.champion() is not None:
            wordings = [series_line(app, match)]
        elif not (match.ranked and match.ratings):  # which it has once it is counted, and until a restart
            wordings = []
        elif match.computer:
            rating, face = rating_line(app, match, match.own_side)
            wordings = [app.say("result.rating_and_points", rating=rating, count=match.points())] * bool(match.points())
            wordings.append(rating)
        else:
            rises = by_name(app, match, [b"%+d" % rating[1] for rating in match.ratings if rating])
            wordings = [app.say("result.ratings", rises=rises), rises]
        room = app.view.layout.width - 2 * app.view.layout.margin
        fitting = [words for words in wordings if app.view.art.width(words + POINT_RIGHT, PLAIN) <= room]
        return fitting[0] if fitting else b"", face
