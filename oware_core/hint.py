"""Why a move is good, in a few words that are true of the position."""

from oware_core import rules
from oware_core.advice import threats
from oware_core.game import Game

KROO = 12  # a house that laps the board


def reason(game: Game, house: int) -> str:
    """Say, in 20 characters at most, the best thing that is true of a legal move."""
    board, side = game.board, game.side
    outcome = game.outcome_after(house)
    if outcome and outcome.winner == side:
        return "It wins the game"
    if len(game.legal_moves()) == 1:
        return "Your only move"
    after = bytearray(board)
    taken = rules.play(after, house)
    if taken:
        return "It captures %d" % taken
    if outcome:
        return "It ends the game"
    if not rules.row_seeds(board, 1 - side):
        return "It feeds their row"
    danger, danger_after = threats(board, 1 - side)[0], threats(after, 1 - side)[0]
    if danger and not danger_after:
        return "It saves %d seeds" % danger
    threat = threats(after, side)[0]
    if threat > threats(board, side)[0]:
        return "It threatens %d" % threat
    if danger_after < danger:
        return "It risks %d, not %d" % (danger_after, danger)
    for own in range(6 * side, 6 * side + 6):
        if after[own] > board[own] and after[own] >= KROO:
            return "It builds your kroo"
    if house % 6 + board[house] < 6:
        return "It keeps seeds home"
    return "It risks %d seeds" % danger_after if danger_after else "It leaves no capture"
