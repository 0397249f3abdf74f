"""How hard the computer tries. Budgets are in nodes, so a level plays alike on every machine."""

from collections import namedtuple

from oware_core.search import EVERYTHING, LEARNED, MOST_PLIES

# enough_nodes  no deeper search is begun after this many
# most_nodes    the search stops here, wherever it is
# most_ms       or here, on a board much slower than the PyBadge
# whim          up to this much is taken off each move's score at random, so that games vary
# parts         what the search may use
Level = namedtuple("Level", "name most_depth enough_nodes most_nodes most_ms whim parts")

DEEPEST = MOST_PLIES - 1

EASY = Level("Easy", 2, 3, 12, 500, 12, 0)
NORMAL = Level("Normal", 2, 4, 40, 1000, 16, LEARNED)
EXPERT = Level("Expert", DEEPEST, 5600, 9000, 5000, 2, EVERYTHING)
LEVELS = (EASY, NORMAL, EXPERT)
