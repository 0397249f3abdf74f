"""How hard the computer tries. Budgets are in nodes, so a level plays alike on every machine."""

from collections import namedtuple

from oware_core.search import CHAINS, EVERYTHING, LEARNED, MOST_PLIES

# enough_nodes  no deeper search is begun after this many
# most_nodes    the search stops here, wherever it is
# whim          up to this much is taken off each move's score at random, so that games vary
# sight         it does not see a capture by a house of more seeds than this
# parts         what the search may use
Level = namedtuple("Level", "name most_depth enough_nodes most_nodes whim sight parts")

DEEPEST = MOST_PLIES - 1
MOST_MS = 5000  # of thinking, which only a board much slower than the PyBadge reaches

EASY = Level("Easy", 2, 3, 12, 12, 48, CHAINS)
NORMAL = Level("Normal", 2, 4, 40, 16, 11, CHAINS | LEARNED)
EXPERT = Level("Expert", DEEPEST, 6600, 6600, 3, 48, EVERYTHING)
LEVELS = (EASY, NORMAL, EXPERT)


def effort(most_depth: int, enough_nodes: int, most_nodes: int, parts: int = EVERYTHING) -> Level:
    """Return a level that is nobody's, to judge a position with."""
    return Level("", most_depth, enough_nodes, most_nodes, 0, 48, parts)
