"""The Abapa opening book: for each early position, the moves that deep searches rate alike."""

import struct

from oware_core.datafile import HEADER_SIZE
from oware_core.keys import position_key

if False:  # for the type checker alone
    from typing import BinaryIO

ENTRY = "<IB"  # in order of key: the position's key, then a bit for each good house of the mover's row


def book_key(board: bytearray, side: int) -> int:
    """The key as the mover sees the board, so that the book serves whoever sows first."""
    return position_key(board[6:12] + board[:6] + board[13:] + board[12:13] if side else board, 0)


def good_houses(file: "BinaryIO", key: int) -> int:
    """Return a bit for each, or 0 if the position is not in the book."""
    size = struct.calcsize(ENTRY)
    try:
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
