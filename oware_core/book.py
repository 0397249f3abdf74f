"""The Abapa opening book: for each early position, the moves that deep searches rate alike."""

import struct

from oware_core.datafile import HEADER_SIZE
from oware_core.keys import position_key

if False:  # for the type checker alone
    from typing import BinaryIO

BOOK_KIND = b"BOK1"
ENTRY = "<IB"  # in order of key: the position's key, then a bit for each good house of the mover's row
_ENTRY_SIZE = 5


def book_key(board: bytearray, side: int) -> int:
    """The key as the mover sees the board, so that the book serves whoever sows first."""
    return position_key(board[6:12] + board[:6] + board[13:] + board[12:13] if side else board, 0)


class Book:
    def __init__(self, file: "BinaryIO | None") -> None:
        self.file = file

    def moves(self, board: bytearray, side: int) -> list[int]:
        if self.file is None:
            return []
        key = book_key(board, side)
        try:
            low, high = 0, (self.file.seek(0, 2) - HEADER_SIZE) // _ENTRY_SIZE
            while low < high:
                middle = (low + high) // 2
                self.file.seek(HEADER_SIZE + middle * _ENTRY_SIZE)
                found, good = struct.unpack(ENTRY, self.file.read(_ENTRY_SIZE))
                if found == key:
                    return [6 * side + column for column in range(6) if good >> column & 1]
                low, high = (middle + 1, high) if found < key else (low, middle)
        except OSError:
            self.file = None
        return []
