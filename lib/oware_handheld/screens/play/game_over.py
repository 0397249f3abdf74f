"""What to do once a game is over."""

from oware_core.rules import BOWL
from oware_handheld.display.style import DIM, GAIN, PLAIN
from oware_handheld.display.widgets import wrap
from oware_handheld.model.conditions import new_match
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.play.start_match import seats_for, start_match
from oware_handheld.screens.play.verdict import by_name, ending, rating_line, series_line, verdict, written_date

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match


class GameOver(Menu):
    def __init__(self, app: "App", match: "Match", row: str = "") -> None:
        """The `match` is the last one, or one of those that were kept from before."""
        self.match = match
        super().__init__(app, verdict(app, match), to.Title() if match is app.match else to.PastGames(), row)
        bowls = by_name(app, match, [b"%d" % seeds for seeds in match.game.board[BOWL:]])
        notes: list[tuple[Text, int]] = [(ending(app, match), PLAIN), (bowls, PLAIN)]
        if match is app.match:
            notes += self._gains()
        elif match.date:
            notes.append((written_date(match.date), DIM))
        # Two rows must stay in sight. What goes is what the result's screen has just shown, or else the date.
        layout = app.view.layout
        bottom = layout.body_end if layout.buttons else layout.height
        most = (bottom - layout.body_y - 2 * layout.row_pitch) // layout.line_pitch
        wrapped = [[(line, face) for line in wrap(app.view, app.say(text))] for text, face in notes]
        while wrapped[1:] and sum(map(len, wrapped)) > most:
            wrapped.pop(0 if match is app.match else -1)
        self.notes = [line for lines in wrapped for line in lines]
        if match is app.match and match.pairing >= 0:  # there is no rematch, for which code is otherwise loaded ahead
            self.begin(app.loader.prepare(to.TournamentMenu()))

    def _gains(self) -> "list[tuple[Text, int]]":
        """Return what the game has counted for."""
        app, match, player = self.app, self.match, self.match.seats[self.match.own_side].player
        notes: list[tuple[Text, int]] = []
        if match.ranked:
            sides = [side for side in (1 - match.own_side, match.own_side) if match.seats[side].player]
            notes += [rating_line(app, match, side) for side in sides]
        elif match.computer or all(match.players()):
            notes.append(("result.unranked" if player else "result.guest", DIM))
        if player and match.points():
            notes.append((app.say("result.points", count=match.points(), total=player.points), GAIN))
        if not match.computer and (match.best_of > 1 or sum(match.series) > 1):
            notes.append((series_line(app, match), PLAIN))
        return notes

    def list_items(self) -> list[Item]:
        app, match, items = self.app, self.match, []
        if match is app.match and match.pairing >= 0:
            items.append(Item("tournament.heading", to.TournamentMenu()))
        elif match is app.match:
            items.append(Item("result.next_game" if match.goes_on() else "result.rematch", self._rematch))
        if study := app.handheld.study:
            items.append(Item("study.heading", lambda: study(match, to.GameOver(match, "study.heading"))))
        if match.game.moves:
            items.append(Item("review.heading", to.ReviewProgress(match)))
        export = Item("export.item", to.Export(match, to.GameOver(match, "export.item")))
        return items + [export, Item("result.to_title", to.Title())]

    def _rematch(self) -> None:
        """A best of three or five goes on between the same two. Any other rematch is for whoever is signed in now."""
        last, seats = self.match, self.match.seats
        in_a_record = any(player and not player.number for player in last.players())
        if not (last.goes_on() or in_a_record):
            seats = seats_for(last.computer.level if last.computer else None, self.app.profile, last.own_side)
        rematch = new_match(seats, 1 - last.game.start[1], last.game.rule_set, last.clock, last.handicap)
        rematch.best_of = last.best_of
        if rematch.players() == last.players() and last.champion() is None:
            rematch.series = last.series
        start_match(self.app, rematch)
