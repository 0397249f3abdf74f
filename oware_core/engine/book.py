"""The opening book: for each early position that is likely to be met, what deep searches make of each move."""

import struct
from binascii import crc32

from oware_core.constant import const
from oware_core.datafile import HEADER_SIZE

# In order of key: the position's key, a score for each house of the mover's row, how rare the position is, and the low
# byte of the CRC-32 of all that. The installer leaves out the rarest to fit a drive.
ENTRY = const("<I6bBB")
RARITY = const(7)
SCORE_UNIT = const(2)  # of the search's: so a score is in eighths of a seed
NO_MOVE = const(-128)


def book_key(board: bytearray, side: int) -> int:
    """The key as the mover sees the board, so that the book serves whoever sows first.

    The search's keys would not do: one game in a few hundred would match a book position's key by chance.
    """
    return crc32(board[6:12] + board[:6] + board[13:] + board[12:13] if side else board)


def book_scores(path: str, key: int) -> tuple[int, ...]:
    """Return the score of each house, or nothing if the position is not in the book or its entry is damaged."""
    size = struct.calcsize(ENTRY)
    try:
        with open(path, "rb") as file:
            low, high = 0, (file.seek(0, 2) - HEADER_SIZE) // size
            while low < high:
                middle = (low + high) // 2
                file.seek(HEADER_SIZE + middle * size)
                stored = file.read(size)
                entry = struct.unpack(ENTRY, stored)
                if entry[0] == key:
                    return entry[1:RARITY] if crc32(stored[:-1]) & 255 == entry[-1] else ()
                low, high = (middle + 1, high) if entry[0] < key else (low, middle)
    except OSError:
        pass
    return ()


def good_houses(scores: tuple[int, ...], houses: list[int], exacting: bool) -> list[int]:
    """Return those of the legal `houses` that are within half a seed of the best, or if `exacting` an eighth."""
    least = max([scores[house % 6] for house in houses]) - (1 if exacting else 4)
    return [house for house in houses if scores[house % 6] >= least]
