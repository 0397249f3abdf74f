"""Keeping a best of three or five going when a game is played on from one of its positions."""

from oware_handheld.model.conditions import set_clock

if False:  # for the type checker alone
    from oware_handheld.model.match import Match


def carry_series(last: "Match", match: "Match") -> None:
    match.series, match.best_of = last.series, last.best_of
    if match.goes_on():  # the next game takes its clock from this one
        set_clock(match, last.clock)
