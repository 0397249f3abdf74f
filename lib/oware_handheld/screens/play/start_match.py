"""Starting a game, and asking first if it would take the place of one that is not over."""

import struct

from oware_core.chance import Chance
from oware_core.rules import SOUTH
from oware_handheld.model.match import DATE, Computer, Person
from oware_handheld.save.storage import CHANGE, TURN
from oware_handheld.screens import to

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.kernel.app import App
    from oware_handheld.model.conditions import Seats
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile


def seats_for(level: int | None, profile: "Profile", side: int = SOUTH) -> "Seats":
    """Seat whoever is signed in. They play that `level` from that `side`, or with none they play a friend."""
    person, other = Person(profile.player), Person(profile.rival) if level is None else Computer(level)
    return (person, other) if side == SOUTH else (other, person)


def has_game_to_lose(app: "App") -> bool:
    """Whether to ask before starting another."""
    match = app.match
    if match and match.goes_on() and (match.game.outcome or any(match.series)):
        return True
    return bool(app.profile.unknown_match or (match and not match.game.outcome and (match.game.moves or match.unknown)))


def what_is_at_stake(app: "App") -> str:
    if app.match and app.match.pairing >= 0:
        return "anew.tournament_warning"
    return "anew.match_warning" if app.match and app.match.goes_on() else "anew.warning"


def ask_before_starting(app: "App", action: "Callable[[], None]") -> None:
    if has_game_to_lose(app):
        from oware_handheld.screens.base.menu import Ask  # not at the top, or `_keep` would hold it in the heap

        app.show(Ask(app, "anew.heading", what_is_at_stake(app), "anew.new_game", action))
    else:
        action()


def start_match(app: "App", match: "Match") -> None:
    """Begin a match in place of the last one."""
    app.go(to.Play())
    last = app.match
    if last and last.is_past_game():
        app.soon(lambda: _keep(app, last))
    if match.game.outcome:
        match.only_opened = True
    elif app.handheld.today:
        match.date = struct.pack(DATE, *app.handheld.today())
    app.match, app.profile.unknown_match, app.storage.erases = match, b"", 0
    app.luck = Chance(app.luck).below(30000) * 1000
    app.save_soon(CHANGE if last and not last.game.outcome else TURN)  # a restart must not bring back a discarded game


def _keep(app: "App", match: "Match") -> None:
    from oware_handheld.save.past_games import keep

    keep(app.profile, match, app.storage)
