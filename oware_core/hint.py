"""Why a move is good, as a message that is true of the position."""

from oware_core import rules
from oware_core.advice import threats
from oware_core.game import Game

KROO = 12  # a house that laps the board


def reason(game: Game, house: int) -> tuple[str, int, int]:
    """Return the best thing that is true of a legal move: a message's id, and seeds for its {count} and {other}."""
    board, side = game.board, game.side
    outcome = game.outcome_after(house)
    if outcome and outcome.winner == side:
        return "hint.wins_game", 0, 0
    if len(game.legal_moves()) == 1:
        return "hint.only_move", 0, 0
    after = bytearray(board)
    taken = rules.play(after, house)
    if taken:
        return "hint.captures", taken, 0
    if outcome:
        return "hint.ends_game", 0, 0
    if not rules.row_seeds(board, 1 - side):
        return "hint.feeds_row", 0, 0
    danger, danger_after = threats(board, 1 - side)[0], threats(after, 1 - side)[0]
    if danger and not danger_after:
        return "hint.saves_seeds", danger, 0
    threat = threats(after, side)[0]
    if threat > threats(board, side)[0]:
        return "hint.threatens", threat, 0
    if danger_after < danger:
        return "hint.risks_less", danger_after, danger
    for own in range(6 * side, 6 * side + 6):
        if after[own] > board[own] and after[own] >= KROO:
            return "hint.builds_kroo", 0, 0
    if house % 6 + board[house] < 6:
        return "hint.keeps_seeds", 0, 0
    return "hint.risks_seeds" if danger_after else "hint.leaves_nothing", danger_after, 0
