"""Sending a tournament out: its games as OGN, and its table for a spreadsheet. Both are in English, as records are."""

from oware_core.game import OPENING, RULE_SETS, Game
from oware_core.ogn import record
from oware_core.rules import SOUTH
from oware_handheld.model.standings import scores_of, standings
from oware_handheld.save.tournaments import load, moves_of
from oware_handheld.screens import to
from oware_handheld.screens.base.page import Page
from oware_handheld.screens.play.export import clock_tags, print_lines, written_name

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App
    from oware_handheld.model.profile import Profile

_RESULTS = ("*", "1-0", "1/2-1/2", "0-1")


def game_lines(profile: "Profile") -> "Iterator[str]":
    """A game whose moves are not kept has only its tags and its result."""
    from oware_handheld.save.decoding import read_game  # not at the top, so that the page opens sooner

    tournament = load(profile)
    for number, result in enumerate(tournament.results):
        if result:
            south, north = [written_name(tournament.players[player]) for player in tournament.pairing(number)]
            own = [("Event", "Tournament"), ("Round", "%d" % (number // tournament.per_round + 1))]
            if moves := moves_of(profile, number):
                game = read_game((OPENING, SOUTH), tournament.no_slam, moves[1:], moves[0])
                own += clock_tags(tournament.clock)
            else:
                game = Game(rule_set=RULE_SETS[tournament.no_slam])
                own.append(("Result", _RESULTS[result]))
            yield from record(game, (south, north), None, own)
            yield ""


def _cell(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula, and turn one like 007 or 1/2 into a number."""
    return '"%s%s"' % ("'" * (name[0] in "=+-@.0123456789"), name.replace('"', '""'))


def table_lines(profile: "Profile") -> "Iterator[str]":
    """After each player's totals comes what they scored against each of the others."""
    tournament = load(profile)
    scores, left_out = scores_of(tournament)
    table = standings(scores, left_out)
    names = [_cell(written_name(tournament.players[row[1]])) for row in table]
    yield "Place,Name,Games,Won,Drawn,Lost,Score,Tie-break,Withdrawn," + ",".join(names)
    for name, (rank, player, score, tie_break) in zip(names, table):
        own = list(scores[player].values())
        cells = [rank or "", name, len(own), own.count(2), own.count(1), own.count(0), score, tie_break]
        cells.append("yes" * (tournament.withdrawn >> player & 1))
        yield ",".join([str(cell) for cell in cells + [scores[player].get(row[1], "") for row in table]])


class TournamentExport(Page):
    def __init__(self, app: "App", row: str) -> None:
        """The `row` that was chosen says which to send."""
        is_table, export = row == "tournament.table.item", app.handheld.export_file
        lines = table_lines if is_table else game_lines
        if not (is_table or any(load(app.profile).results)):
            text = app.say("tournament.no_games")
        elif export:
            text = export("oware-tournament." + ("csv" if is_table else "ogn"), lines(app.profile))
        else:
            text = app.say("tournament.printed")
            app.soon(lambda: print_lines(app, lines(app.profile)))
        super().__init__(app, "export.heading", text, to.TournamentMenu(row))
