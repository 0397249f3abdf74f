"""A player's rating: where they stand on the ladder of opponents, on which random play is 0.

Its doubt is the deviation of Glickman's rating system. A doubtful rating moves far, so that a new player soon
finds their place, and each game makes it surer.
"""

from micropython import const

from oware_core.engine.levels import EASY, LEVELS, NORMAL
from oware_handheld.model.profile import BEGINNER, PLAYS_OFTEN
from oware_handheld.model.results import record

if False:  # for the type checker alone
    from oware_handheld.model.profile import Player

FIRST_DOUBT = const(800)
LEAST_DOUBT = const(80)  # so that a rating goes on following a player who improves
_AMONG_PEOPLE = const(250)  # the most doubt that counts between two people, who are seldom a whole ladder apart
_SLOPE = 0.005756  # ln 10 / 400
_CAUTION = 0.65  # the doubt shrinks more slowly than theory has it, or a run of early wins would leave it too sure


def standing(player: "Player") -> tuple[int, int]:
    """Return their rating and its doubt. With none yet, it is that of the best opponent whom they mostly beat."""
    if player.doubt:
        return player.rating, player.doubt
    rating = EASY.rating
    for number, level in enumerate(LEVELS):
        won, _, lost = record(player, number)[:3]
        if won > lost:
            rating = max(rating, level.rating)
    return rating, FIRST_DOUBT


def standing_after(player: "Player", other: tuple[int, int], score: float) -> tuple[int, int]:
    """Return their rating and its doubt after a game against someone with the `other` two. A draw scores a half."""
    rating, doubt = standing(player)
    own, theirs = (min(doubt, _AMONG_PEOPLE), min(other[1], _AMONG_PEOPLE)) if other[1] else (doubt, 0)
    spread = (1 + (own * own + theirs * theirs) / 315**2) ** 0.5
    expected = 1 / (1 + 10 ** ((other[0] - rating) / 400 / spread))
    step = own * own * _SLOPE / spread
    surer = _CAUTION * step * _SLOPE * expected * (1 - expected) / spread
    rating += round(step * (score - expected))
    return max(0, min(9999, rating)), max(LEAST_DOUBT, int(doubt * (1 - surer) ** 0.5))


def suggested(player: "Player | None", experience: int = 0) -> int:
    """Return the level that is the most even match: by their games, or with none by their own word."""
    if player and (player.doubt or player.records):
        rating = standing(player)[0]
    else:
        rating = 0 if experience == BEGINNER else NORMAL.rating if experience == PLAYS_OFTEN else EASY.rating
    return min([(abs(level.rating - rating), number) for number, level in enumerate(LEVELS)])[1]
