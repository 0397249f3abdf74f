"""The point of a move, as a message that is true of the position and of the line that the search expects."""

from micropython import const

from oware_core import rules
from oware_core.captures import capture, threats

if False:  # for the type checker alone
    from oware_core.game import Game

    Reason = tuple[
        str, int, int, int
    ]  # a message's id, its {count} and {other}, and a bit for each house that it means

KROO = const(12)  # the seeds in a kroo, which is a house full enough to lap the board


def in_hand(board: bytearray, side: int) -> int:
    """Return how many moves a side can make without giving a seed away, always sowing the frontmost house that can.

    If a house is too full for that, sowing the houses behind it in another order sometimes gives one or two more.
    """
    row, moves, house = board[6 * side : 6 * side + 6], 0, 4
    while house >= 0:
        if 0 < row[house] < 6 - house:
            house, moves = min(4, rules.sow(row, house)), moves + 1
        else:
            house -= 1
    return moves


def _takings(game: "Game", line: list[int]) -> tuple[int, int, int]:
    """Return what the mover takes in a line, what the other side does, and the houses of the mover's first capture."""
    board, taken, first = bytearray(game.board), [0, 0], 0
    for ply, house in enumerate(line):
        first = first or (0 if ply % 2 else capture(board, house)[1])
        taken[ply % 2] += rules.play(board, house)
    return taken[0], taken[1], first


def reason(game: "Game", line: list[int], other: list[int]) -> "Reason":
    """Return the reason for the first move of `line`. `other` is the next best move's line, if there is one."""
    board, side, outcome = game.board, game.side, game.outcome_after(line[0])
    if outcome and outcome.winner == side:
        return "hint.wins_game", 0, 0, 0
    if not other:
        return "hint.only_move", 0, 0, 0
    taken, houses = capture(board, line[0])
    if taken:
        return "hint.captures", taken, 0, houses
    if outcome:
        return "hint.ends_game", 0, 0, 0
    after = bytearray(board)
    rules.sow(after, line[0])
    return _tactical(game, after, line, other) or _quiet(board, after, line[0])


def _tactical(game: "Game", after: bytearray, line: list[int], other: list[int]) -> "Reason | None":
    board, side = game.board, game.side
    (danger, endangered), danger_after = threats(board, 1 - side), threats(after, 1 - side)[0]
    (won, lost, target), (other_won, other_lost, _) = _takings(game, line), _takings(game, other)
    if danger and not danger_after:
        return "hint.meets_threat", danger, 0, endangered
    if won > lost:
        return "hint.gives_to_take" if lost else "hint.prepares", won, lost, target
    if danger_after < danger:
        return "hint.lessens_threat", danger_after, danger, endangered
    if other_lost - other_won > lost - won:
        return "hint.loses_less" if lost > won else "hint.others_lose", other_lost - other_won, lost - won, 0
    threat, target = threats(after, side)
    if threat > threats(board, side)[0]:
        return "hint.threatens", threat, 0, target
    if won and won == lost:
        return "hint.takes_back", won, 0, _takings(game, line)[2]
    return None


def _quiet(board: bytearray, after: bytearray, house: int) -> "Reason":
    side = house // 6
    row, their_row = range(6 * side, 6 * side + 6), range(6 - 6 * side, 12 - 6 * side)
    kroo = max(row, key=lambda own: after[own])
    if after[kroo] >= KROO and after[kroo] > board[kroo]:
        return "hint.builds_kroo", after[kroo], 0, 0
    if not rules.row_seeds(board, 1 - side):
        return "hint.feeds_row", rules.row_seeds(after, 1 - side), 0, 0
    if sum([after[theirs] > 0 for theirs in their_row]) == 1:
        return "hint.starves", 0, 0, 0
    if in_hand(after, side) > in_hand(after, 1 - side) + 1:
        return "hint.in_hand", in_hand(after, side), 0, 0
    weak, weak_after = [sum([1 << own for own in row if 0 < seeds[own] < 3]) for seeds in (board, after)]
    if weak & ~weak_after and not weak_after & ~weak:
        return "hint.fewer_targets", 0, 0, weak & ~weak_after
    if after[kroo] >= KROO:
        return "hint.keeps_kroo", after[kroo], 0, 0
    return "hint.waits", 0, 0, 0
