"""What can be captured: for previews, warnings and hints."""

from oware_core import rules


def capture(board: bytes | bytearray, house: int) -> tuple[int, int]:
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
    """Return the most that `side` could capture if it sowed now, and a bit for each house that it could capture."""
    most = all_houses = 0
    for house in range(6 * side, 6 * side + 6):
        if board[house] + house % 6 > 5:
            taken, houses = capture(board, house)
            most, all_houses = max(most, taken), all_houses | houses
    return most, all_houses
