"""The Abapa opening book: for each early position, the moves that deep searches rate alike."""

import struct
from binascii import crc32

from micropython import const

from oware_core.datafile import HEADER_SIZE

ENTRY = const("<IB")  # in order of key: the position's key, then a bit for each good house of the mover's row


def book_key(board: bytearray, side: int) -> int:
    """The key as the mover sees the board, so that the book serves whoever sows first.

    The search's keys would not do: one game in a few hundred would match a book position's key by chance.
    """
    return crc32(board[6:12] + board[:6] + board[13:] + board[12:13] if side else board)


def good_houses(path: str, key: int) -> int:
    """Return a bit for each good house, or 0 if the position is not in the book."""
    size = struct.calcsize(ENTRY)
    try:
        with open(path, "rb") as file:
            low, high = 0, (file.seek(0, 2) - HEADER_SIZE) // size
            while low < high:
                middle = (low + high) // 2
                file.seek(HEADER_SIZE + middle * size)
                found, good = struct.unpack(ENTRY, file.read(size))
                if found == key:
                    return good
                low, high = (middle + 1, high) if found < key else (low, middle)
    except OSError:
        pass
    return 0
