"""Which entries of the evaluation's tables judge a position. The search works that out inline, and the trainer here."""

import numpy as np
from numba import njit

from oware_core.engine.evaluation import BYTE_TABLES, WORD_TABLES, house_shapes
from oware_core.engine.search_constants import FULLEST

# The tables, in the order of `evaluation`. Their entries are numbered from the first table's to the last's.
ROWS, HOUSES, WINDOWS, LAPS, TABLES = 0, 12, 24, 32, 34
STARTS = np.cumsum((0, *WORD_TABLES[:LAPS], *BYTE_TABLES[8:10]))
NO_LAP = 64  # the first so many entries of a table of laps are for a row that has none

_SHAPES = np.array(house_shapes(), np.int64)


@njit(_nrt=False)
def find(board: np.ndarray, side: int, found: np.ndarray) -> None:
    """Put in `found` the number of the position's entry in each table."""
    shape = other_shape = 0
    for house in range(6):
        own, other = board[6 * side + house], board[6 - 6 * side + house]
        found[ROWS + house] = found[HOUSES + house] = min(own, FULLEST)
        found[ROWS + 6 + house] = found[HOUSES + 6 + house] = min(other, FULLEST)
        shape |= _SHAPES[house, own]
        other_shape |= _SHAPES[house, other]
    for row in range(2):
        danger, at = other_shape >> 12 & 0xAAA | shape & 0x555, WINDOWS + 4 * row
        found[at], found[at + 1], found[at + 2] = shape & 255, danger >> 6, danger & 255
        found[at + 3] = shape >> 8 & 15 | (other_shape & 15) << 4
        found[LAPS + row] = shape >> 18 & 0x1C0 | other_shape & 0x2A | other_shape >> 7 & 0x15
        shape, other_shape = other_shape, shape
    for table in range(TABLES):
        found[table] += STARTS[table]


@njit(nogil=True)
def find_all(boards: np.ndarray) -> np.ndarray:
    """Return the entries of each board, whose mover's row is first."""
    found = np.zeros((len(boards), TABLES), np.int16)
    for at in range(len(boards)):
        find(boards[at], 0, found[at])
    return found
