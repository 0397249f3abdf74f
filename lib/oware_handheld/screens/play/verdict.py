"""The words for how a match ended, and when it was."""

import struct

from oware_core.game import RESIGNATION
from oware_core.rules import NORTH, SOUTH
from oware_handheld.model.match import DATE

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match


def written_date(date: bytes) -> bytes:
    return b"%d-%02d-%02d" % struct.unpack(DATE, date) if len(date) == struct.calcsize(DATE) else b""


def verdict(app: "App", match: "Match") -> "Text":
    assert match.game.outcome
    winner = match.game.outcome.winner
    if winner is None:
        return "result.draw"
    if match.is_computer(winner):
        return app.say("result.computer_wins", name=match.name(winner))
    return "result.you_win" if match.is_you(winner) else app.say("result.they_win", name=match.name(winner))


def ending(app: "App", match: "Match") -> "Text":
    assert match.game.outcome
    winner, why = match.game.outcome
    if why != RESIGNATION:
        return "ending." + why.replace(" ", "_")
    return (
        "ending.you_resigned" if match.is_you(1 - winner) else app.say("ending.resigned", name=match.name(1 - winner))
    )


def standing(app: "App", match: "Match") -> "Text":
    player = match.seats[match.own_side].player
    if (champion := match.champion()) is not None:
        return app.say("result.champion", name=match.name(champion))
    if not match.computer:
        return app.say("result.series", south=match.series[SOUTH], north=match.series[NORTH])
    if not player:
        return "result.guest"
    if not match.ranked:
        return "result.unranked"
    return app.say("result.points", count=match.points(), total=player.points) if match.points() else "result.no_points"
