"""The ladder of opponents, weakest first. Their effort is counted in nodes, so each plays alike on every machine."""

from collections import namedtuple

from oware_core.constant import const
from oware_core.engine.search_flags import (
    ATTACKING,
    BOOK,
    CHAINS,
    DEFENCE,
    ENDGAME,
    EVERYTHING,
    EXACTING,
    HOARDING,
    LEARNED,
    PONDERING,
    PRUNING,
    REDUCTIONS,
    SPECIALISTS,
    STARVING,
    THRIFT,
    TRADING,
)

# name          also that of its portrait, and of its messages: level.NAME and level.NAME.line
# mark          its id in the save, which never changes, even if the ladder is reordered
# rating        as `oware ladder` measures it, where random play is 0
# points        for beating it
# enough_nodes  no deeper search is begun after this many. THRIFT scales it by the position
# most_nodes    the search stops here, unless it finds that it is lost: its defence then gets at least 900 more
# whim          up to this much is taken off each move's score at random, so that games vary
# sight         it does not see a capture by a house of more seeds than this; 11 misses only the laps
# parts         the parts of the search that it uses, and its habits: see `search_flags`
Level = namedtuple("Level", "name mark rating points most_depth enough_nodes most_nodes whim sight parts")

DEEPEST = const(100)  # in practice the nodes run out first
MOST_MS = const(5000)  # of thinking, which only a board much slower than the PyBadge reaches. Pondering has no limit
_AMATEUR = EVERYTHING - BOOK - ENDGAME - DEFENCE - SPECIALISTS
_SHALLOW = _AMATEUR - REDUCTIONS - PRUNING
_KEEN = EVERYTHING | THRIFT | TRADING

# fmt: off
LEVELS = (
    #      name     mark rating points  depth  enough   most whim sight parts
    Level("Akoko",  "k",   110,    2,       1,     12,    12,  48,   1, 0),
    Level("Akura",  "u",   330,    6,       1,     12,    12,  12,   4, 0),
    Level("Easy",   "E",   520,   10,       2,      3,    12,  12,  48, CHAINS),
    Level("Adanko", "d",   720,   14,       2,     40,    40,  12,   4, 0),
    Level("Kusie",  "s",   990,   18,       2,     40,    40,  12,   7, CHAINS | HOARDING),
    Level("Kwakuo", "w",  1170,   21,       3,     40,   150,  12,   6, CHAINS),
    Level("Kotoko", "t",  1430,   25,       2,    100,   300,  12,  48, CHAINS | STARVING),
    Level("Normal", "N",  1690,   30,       2,      4,    40,  36,  11, CHAINS | LEARNED),
    Level("Pataku", "p",  1930,   40,       2,     40,    40,  22,  48, _SHALLOW | ATTACKING),
    Level("Adowa",  "o",  2170,   50,       3,     40,   100,  32,  48, _SHALLOW),
    Level("Onini",  "n",  2380,   60, DEEPEST,    130,   240,   8,  48, _AMATEUR | STARVING),
    Level("Esono",  "e",  2610,   70, DEEPEST,    260,   460,  10,  48, _AMATEUR | HOARDING),
    Level("Osebo",  "b",  2810,   80, DEEPEST,    700,  1100,  12,  48, EVERYTHING - BOOK | ATTACKING),
    Level("Ananse", "a",  3010,   90, DEEPEST,    850,  1300,   4,  48, EVERYTHING),
    Level("Expert", "X",  3200,  100, DEEPEST,   6400,  4000,   3,  48, _KEEN),
    Level("Master", "M",  3330,  120, DEEPEST,  28000, 11000,   2,  48, _KEEN | EXACTING | PONDERING),
)
# fmt: on
EASY, NORMAL, EXPERT, MASTER = [level for level in LEVELS if level.mark in "ENXM"]


def effort(most_depth: int, enough_nodes: int, most_nodes: int, parts: int = EVERYTHING) -> Level:
    """Return a level that is not on the ladder, to judge a position with."""
    return Level("", "", 0, 0, most_depth, enough_nodes, most_nodes, 0, 48, parts)
