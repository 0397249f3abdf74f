"""Counting a finished game."""

from oware_core.rules import BOWL, NORTH, SOUTH
from oware_handheld.model.rating import standing, standing_after
from oware_handheld.model.results import records_after, rivalries_after

if False:  # for the type checker alone
    from oware_handheld.model.match import Match


def settle(match: "Match") -> None:
    """Count a finished game, once. That is done in one statement, so that no error can leave it half counted."""
    if match.settled or not match.game.outcome:
        return
    winner, series = match.game.outcome.winner, list(match.series)
    south, north = match.players[SOUTH], match.players[NORTH]
    result = 1 if winner is None else 2 * winner  # South's: won, drawn or lost
    if winner is not None:
        series[winner] = min(99, series[winner] + 1)
    if match.ranked and south and match.level is not None:
        records = records_after(south, match.level, result, *match.game.board[BOWL:])
        points, (rating, doubt) = south.points + match.points(), standing_after(south, match.level, 1 - result / 2)
        match.settled, match.series, match.rise, south.records, south.points, south.rating, south.doubt = (
            True, series, rating - standing(south)[0], records, min(999_999_999, points), rating, doubt,
        )  # fmt: skip
    elif south and north and south.number and north.number:
        elder, other, result = (south, north, result) if south.number < north.number else (north, south, 2 - result)
        match.settled, match.series, elder.rivalries = True, series, rivalries_after(elder, other, result)
    else:
        match.settled, match.series = True, series
