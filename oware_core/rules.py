"""The rules, as functions on a board: 14 slots, A-F, a-f, South's bowl, North's bowl.

They use only integers and indexing, so that the trainer can compile these very functions.
"""

from oware_core.constant import const

SOUTH = const(0)
NORTH = const(1)
BOWL = const(12)  # plus the side
SEEDS = const(48)
MAJORITY = const(25)
LETTERS = const("ABCDEFabcdef")  # of the houses
SIDE_NAMES = const(("South", "North"))

# Why a house may not be sown.
EMPTY = const(1)
MUST_FEED = const(2)
GRAND_SLAM = const(3)


class _Subscript:
    def __getitem__(self, subscript: slice) -> slice:
        return subscript


WHOLE = _Subscript()[:]  # to copy one board over another: `[:]` allocates each time, and a board cannot call slice()
del _Subscript


def row_seeds(board: bytearray, side: int) -> int:
    at = 6 * side
    return board[at] + board[at + 1] + board[at + 2] + board[at + 3] + board[at + 4] + board[at + 5]


def landing(house: int, seeds: int) -> int:
    """Return where the last of `seeds` from `house` falls. A lap skips that house, so it is 11 long."""
    return (house + 1 + (seeds - 1) % 11) % 12


def sow(board: bytearray, house: int) -> int:
    """Lift a house, drop its seeds counter-clockwise, and return the last house reached."""
    seeds = board[house]
    board[house] = 0
    last = house
    while seeds:
        last = (last + 1) % 12
        if last != house:
            board[last] += 1
            seeds -= 1
    return last


def chain_seeds(board: bytearray, side: int, last: int) -> int:
    """Count the seeds in the run of opposing 2s and 3s that ends at `last`."""
    seeds = 0
    while last >= 0 and last // 6 != side and 2 <= board[last] <= 3:
        seeds += board[last]
        last -= 1
    return seeds


def play(board: bytearray, house: int) -> int:
    """Sow and capture, and return the seeds taken. A grand slam takes nothing."""
    side = house // 6
    last = sow(board, house)
    taken = chain_seeds(board, side, last)
    if not taken or taken == row_seeds(board, 1 - side):
        return 0
    board[BOWL + side] += taken
    left = taken
    while left:
        left -= board[last]
        board[last] = 0
        last -= 1
    return taken


def is_slam(board: bytearray, house: int) -> bool:
    """Whether sowing `house` would take all that the other side has. It leaves the board alone."""
    seeds, first = board[house], 6 - house // 6 * 6
    last = landing(house, seeds)
    if not seeds or not first <= last < first + 6:
        return False
    for at in range(first, first + 6):
        after = board[at] + (seeds + 11 - (at - house) % 12) // 11
        if not (2 <= after <= 3 if at <= last else after == 0):
            return False
    return True


def refusal(board: bytearray, house: int, no_slam: bool) -> int:
    """Return why its owner may not sow `house`, or 0 if they may."""
    if not board[house]:
        return EMPTY
    if house % 6 + board[house] < 6:
        return 0 if row_seeds(board, 1 - house // 6) else MUST_FEED
    return GRAND_SLAM if no_slam and is_slam(board, house) else 0


def can_move(board: bytearray, side: int, no_slam: bool) -> bool:
    for house in range(6 * side, 6 * side + 6):
        if not refusal(board, house, no_slam):
            return True
    return False


def sweep(board: bytearray) -> None:
    """Let each player take their own row."""
    for house in range(12):
        board[BOWL + house // 6] += board[house]
        board[house] = 0
