"""A file of named records, read from flash one at a time. Every asset is such a record: see docs/formats.md."""

import struct
from binascii import crc32

from micropython import const

from oware_core.datafile import HEADER_SIZE

if False:  # for the type checker alone
    from typing import Any

SLOT = const("<HHIH")  # a check of the name, a check of the record, and the record's place and length
SLOT_SIZE = const(10)
MOST_BYTES = const(2048)  # of a record that is read whole


class Damaged(ImportError):
    """An asset is missing, or is not as it was built. Like a missing module, it is mended by installing again."""


class Shelf:
    def __init__(self, file: "Any") -> None:
        """With no `file`, every record is missing."""
        self.file, self._slots = file, 0
        if file:
            file.seek(HEADER_SIZE)
            self._slots = int.from_bytes(file.read(2), "little")

    def find(self, name: str) -> tuple[int, int, int]:
        """Return a record's check, place and length. Its slot is the one that its name hashes to, or soon after."""
        hashed = crc32(name.encode())
        first, wanted = hashed & 0xFFFF, hashed >> 16
        for slot in range(first, first + self._slots):
            self.file.seek(HEADER_SIZE + 2 + slot % self._slots * SLOT_SIZE)
            entry = self.file.read(SLOT_SIZE)
            named, check, at, length = struct.unpack(SLOT, entry) if len(entry) == SLOT_SIZE else (0, 0, 0, 0)
            if not at:
                break
            if named == wanted:
                return check, at, length
        raise Damaged(name)

    def read(self, name: str) -> bytes:
        check, at, length = self.find(name)
        self.file.seek(at & 0xFFFFFFF)  # a damaged place must still be one that a board can seek to,
        record = self.file.read(min(length, MOST_BYTES))  # and a damaged length must not ask for the whole heap
        if crc32(record) & 0xFFFF != check:
            raise Damaged(name)
        return record
