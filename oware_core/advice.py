"""What can truly be said about a move: for previews, warnings and hints."""

from oware_core import rules
from oware_core.game import Game

KROO = 12  # a house that laps the board


def capture(board: bytearray, house: int) -> tuple[int, int]:
    """Return the seeds that sowing `house` would take, and the houses they are in, a bit each."""
    after = bytearray(board)
    taken = rules.play(after, house)
    houses, at = 0, rules.landing(house, board[house])
    # Every house of a chain has just been sown, so an empty one was captured.
    while taken and at >= 0 and at // 6 != house // 6 and not after[at]:
        houses |= 1 << at
        at -= 1
    return taken, houses


def threats(board: bytearray, side: int) -> tuple[int, int]:
    """Return the most that `side` could capture if it sowed now, and all the houses that it could."""
    most = all_houses = 0
    for house in range(6 * side, 6 * side + 6):
        if board[house] + house % 6 > 5:
            taken, houses = capture(board, house)
            most, all_houses = max(most, taken), all_houses | houses
    return most, all_houses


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
