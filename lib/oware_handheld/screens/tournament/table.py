"""A tournament's table, as pages."""

from oware_handheld.display.style import PLAIN, WIDEST_TABLE
from oware_handheld.display.widgets import wrap
from oware_handheld.model.standings import scores_of, standings
from oware_handheld.model.tournament import WIN
from oware_handheld.save.tournaments import load
from oware_handheld.screens import to
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


class Standings(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "standings.heading", b"", to.TournamentMenu("standings.heading"))

    def make_lines(self) -> list[bytes]:
        view, layout, tournament = self.app.view, self.app.view.layout, load(self.app.profile)
        scores, left_out = scores_of(tournament)
        room = (
            layout.width
            - 2 * layout.margin
            - min(layout.width, WIDEST_TABLE) * 2 // 9
            - view.art.width(b" 00/00", PLAIN)
        )
        lines = [view.say("standings.columns")]
        for rank, player, score, tie_break in standings(scores, left_out):
            name = view.clipped((b"%d " % rank if rank else b"- ") + view.say(tournament.players[player]), room)
            lines.append(name + b"\t%d/%d\t%d" % (score, WIN * len(scores[player]), tie_break) if rank else name)
        text = view.say("standings.text")
        if gone := [
            view.words.fit(player) for at, player in enumerate(tournament.players) if tournament.withdrawn >> at & 1
        ]:
            text = view.say("standings.withdrawn", names=b", ".join(gone)) + b"\n" + text
        return lines + [b""] + wrap(view, text)
