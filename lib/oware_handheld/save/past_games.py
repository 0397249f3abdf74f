"""Keeping a finished game among the past ones, when another takes its place."""

import struct

from micropython import const

from oware_handheld.model.profile import KEPT, MOST_KEPT, OPPONENTS
from oware_handheld.save.encoding import match_fields, move_fields

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile

_MOST_PLIES = const(600)  # a longer game loses its first moves


def keep(profile: "Profile", match: "Match") -> None:
    game, rival = match.game, match.seats[1 - match.own_side].player
    if len(game.moves) > _MOST_PLIES:
        game.forget((len(game.moves) - _MOST_PLIES + 1) // 2 * 2)
    mark = OPPONENTS[match.computer.level] if match.computer else 0
    kept = struct.pack(KEPT, *game.result() + (mark, rival.number if rival else 0))
    kept += match_fields(match) + b"".join(list(move_fields(game.moves)))
    profile.kept = [kept] + profile.kept[: MOST_KEPT - 1]
