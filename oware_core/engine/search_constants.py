"""What a search and its callers agree on: the scores, the sizes of its buffers, and the slots of its report."""

from oware_core.constant import const

# Scores are the mover's expected final lead, in sixteenths of a seed.
SEED = const(16)
WIN = const(3000)  # less the plies that it takes
PROVEN = const(2900)
SURE = const(2000)  # a win by the endgame table: plus the lead, less the plies to the table
TABLE_BONUS = const(2 * SEED + 1)  # takes the place of SURE with MARGINS, where only the table's scores are odd

DEFENCE_NODES = const(900)  # the least that a defence gets, even beyond the limit

FULLEST = const(31)  # a house of more seeds is evaluated as if it had this many

MOST_PLIES = const(22)
FRAME_SIZE = const(12)
MEMORY_PAGES = const(8)  # the memory is in pages, since a heap in use may have no room for it in one piece
PAGE_SIZE = const(64)
MARKS_SIZE = const(256)

# The slots of the report.
MOVE = const(0)
SCORE = const(1)
DEPTH = const(2)
NODES = const(3)
PACE = const(4)
