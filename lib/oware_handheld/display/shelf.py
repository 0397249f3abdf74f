"""A file of named records, read from flash one at a time. Every asset is such a record: see docs/formats.md."""

import struct
from binascii import crc32

from micropython import const

from oware_core.datafile import HEADER_SIZE

if False:  # for the type checker alone
    from typing import Any

SLOT = const("<HHI")  # a check of the name, a check of the record, and the record's place and length
SLOT_SIZE = const(8)
LENGTH_BITS = const(12)  # the low ones. Only pixels are longer than that, and they are never read whole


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
            named, check, where = struct.unpack(SLOT, entry) if len(entry) == SLOT_SIZE else (0, 0, 0)
            if not where:
                break
            if named == wanted:
                return check, where >> LENGTH_BITS, where & (1 << LENGTH_BITS) - 1
        raise Damaged(name)

    def read(self, name: str) -> bytes:
        check, at, length = self.find(name)
        self.file.seek(at)
        record = self.file.read(length)
        if crc32(record) & 0xFFFF != check:
            raise Damaged(name)
        return record
