"""Counting a finished game."""

from oware_core.engine.levels import LEVELS
from oware_core.rules import BOWL
from oware_handheld.model.rating import standing, standing_after
from oware_handheld.model.results import records_after, rivalries_after

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player


def settle(match: "Match") -> None:
    """Count a finished game, once. That is done in one statement, so that no error can leave it half counted."""
    if match.settled or not match.game.outcome:
        return
    winner, series = match.game.outcome.winner, list(match.series)
    side = match.own_side
    own, other = match.seats[side].player, match.seats[1 - side].player
    result = 1 if winner is None else 0 if winner == side else 2  # won, drawn or lost
    if winner is not None:
        series[winner] = min(99, series[winner] + 1)
    if match.ranked and own and match.computer:
        level, board = match.computer.level, match.game.board
        records = records_after(own, level, result, board[BOWL + side], board[BOWL + 1 - side])
        points = min(999_999_999, own.points + match.points())
        after = standing_after(own, (LEVELS[level].rating, 0), 1 - result / 2)
        ratings = (None, _rise(own, after)) if side else (_rise(own, after), None)
        match.settled, match.series, match.ratings, own.records, own.points, (own.rating, own.doubt) = (
            True, series, ratings, records, points, after,
        )  # fmt: skip
    elif own and other and own.number and other.number:
        ours, theirs, rises = (own.rating, own.doubt), (other.rating, other.doubt), []
        if match.ranked:
            ours = standing_after(own, standing(other), 1 - result / 2)
            theirs = standing_after(other, standing(own), result / 2)
            rises = [_rise(own, ours), _rise(other, theirs)]
        elder, younger, result = (own, other, result) if own.number < other.number else (other, own, 2 - result)
        rivalries = rivalries_after(elder, younger, result)
        (
            match.settled, match.series, match.ratings, elder.rivalries,
            (own.rating, own.doubt), (other.rating, other.doubt),
        ) = True, series, rises, rivalries, ours, theirs  # fmt: skip
    else:
        match.settled, match.series = True, series


def _rise(player: "Player", after: tuple[int, int]) -> tuple[int, int]:
    return after[0], after[0] - standing(player)[0]
