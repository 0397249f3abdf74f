"""Counting a finished game."""

from oware_core.rules import BOWL
from oware_handheld.model.rating import standing, standing_after
from oware_handheld.model.results import records_after, rivalries_after

if False:  # for the type checker alone
    from oware_handheld.model.match import Match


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
        points, (rating, doubt) = own.points + match.points(), standing_after(own, level, 1 - result / 2)
        match.settled, match.series, match.rise, own.records, own.points, own.rating, own.doubt = (
            True, series, rating - standing(own)[0], records, min(999_999_999, points), rating, doubt,
        )  # fmt: skip
    elif own and other and own.number and other.number:
        elder, younger, result = (own, other, result) if own.number < other.number else (other, own, 2 - result)
        match.settled, match.series, elder.rivalries = True, series, rivalries_after(elder, younger, result)
    else:
        match.settled, match.series = True, series
