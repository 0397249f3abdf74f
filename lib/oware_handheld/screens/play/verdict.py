"""The words for how a match ended, and when it was."""

import struct

from oware_core.game import RESIGNATION, TIME
from oware_handheld.display.style import GAIN, LOSS, PLAIN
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
    if why not in (RESIGNATION, TIME):
        return "ending." + why.replace(" ", "_")
    if match.is_you(1 - winner):
        return "ending.you_resigned" if why == RESIGNATION else "ending.you_ran_out"
    return app.say("ending.resigned" if why == RESIGNATION else "ending.ran_out", name=match.name(1 - winner))


def by_name(app: "App", match: "Match", values: list[bytes]) -> bytes:
    """Return South's value and North's, each after its owner's name, in the order of the scores on the screen."""
    sides = (1 - match.own_side, match.own_side)
    return b", ".join([app.view.words.fit(match.name(side)) + b" " + values[side] for side in sides])


def series_line(app: "App", match: "Match") -> bytes:
    if (champion := match.champion()) is not None:
        return app.say("result.champion", name=match.name(champion))
    return app.say("result.series", games=by_name(app, match, [b"%d" % games for games in match.series]))


def rating_line(app: "App", match: "Match", side: int) -> tuple[bytes, int]:
    """Return a signed-in player's rating, with its change if that is known, and a face that suits the change."""
    player = match.seats[side].player
    assert player
    rating, rise = (match.ratings and match.ratings[side]) or (player.rating, 0)
    value = b"%d (%+d)" % (rating, rise) if rise else b"%d" % rating
    line = app.say("result.rating" if match.computer else "result.their_rating", name=player, rating=value)
    return line, GAIN if rise > 0 else LOSS if rise else PLAIN
