"""Finding the snapshots that are whole, in nvm and in the file, without taking more of the heap than one needs."""

import struct
from binascii import crc32

from oware_handheld.save import tags
from oware_handheld.save.framing import CHECK_SIZE, FIELD, FIELD_SIZE, HEAD, HEAD_SIZE, MAGIC, checksum
from oware_handheld.save.layout import (
    BLANK,
    CHUNK,
    CONTENT_AT,
    COPY,
    MOVE_SIZE,
    PADDING,
    RECORD_KINDS,
    SLOT_BYTES,
    STRIDE,
)

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator
    from typing import Any

    from oware_handheld.save.flash import FlashStorage

    Read = Callable[[int, int], bytes]  # from one offset to another


class Snapshot:
    """One that is whole, and the moves in nvm that follow on from it."""

    number = 0
    before = b""  # of one in the file: the checksum of the snapshot that nvm had when it was written
    chain = b""  # the checksum of the last of its `moves`, if nvm's log is sound from here to its end

    def __init__(self, read: "Read", version: int, start: int, stop: int) -> None:
        """`start` and `stop` are its body's."""
        self._read, self.version, self._start, self._stop = read, version, start, stop
        self.check, self.end = read(stop, stop + CHECK_SIZE), stop + CHECK_SIZE  # as in nvm, even for one in the file
        self.moves = bytearray()
        first = read(start, min(stop, start + 32)) + bytes(32)
        if first[0] == tags.BODY_NUMBER:
            self.number = struct.unpack_from("<I", first, FIELD_SIZE)[0]
        elif first[0] == tags.BODY_COPY:
            self.number, self.before, self.check, self.end = struct.unpack_from(COPY, first, FIELD_SIZE)

    def body(self) -> bytes:
        return self._read(self._start, self._stop)

    def content(self) -> bytes:
        """Return the checksum of all that follows its number."""
        return _checksum(self._read, self._start - HEAD_SIZE + CONTENT_AT, self._stop)

    def games(self) -> "Iterator[tuple[int, bytes]]":
        """Yield the tag and the value of each field that nvm may leave out."""
        at = self._start
        while at + FIELD_SIZE <= self._stop:
            tag, length = struct.unpack(FIELD, self._read(at, at + FIELD_SIZE))
            at += FIELD_SIZE + length
            if tag in (tags.BODY_KEPT, tags.BODY_TOURNAMENT_GAMES) and at <= self._stop:
                yield tag, self._read(at - length, at)


def _checksum(read: "Read", start: int, stop: int) -> bytes:
    total = 0
    for at in range(start, stop, 2 * CHUNK):
        total = crc32(read(at, min(stop, at + 2 * CHUNK)), total)
    return struct.pack("<I", total)


def _whole_at(read: "Read", at: int, limit: int) -> Snapshot | None:
    if at + HEAD_SIZE <= limit:
        magic, version, length = struct.unpack(HEAD, read(at, at + HEAD_SIZE))
        stop = at + HEAD_SIZE + length
        if magic == MAGIC and stop + CHECK_SIZE <= limit and _checksum(read, at, stop) == read(stop, stop + CHECK_SIZE):
            return Snapshot(read, version, at + HEAD_SIZE, stop)
    return None


def newest_in_nvm(storage: "FlashStorage") -> Snapshot | None:
    """Any data can spell the magic, so a snapshot is known by its checksum."""

    def read(start: int, stop: int) -> bytes:
        return bytes(storage.nvm[start:stop])

    starts = []
    for at in range(0, storage.size, CHUNK):
        chunk = read(at, min(storage.size, at + CHUNK + len(MAGIC) - 1))
        if written := len(chunk.rstrip(BLANK)):
            storage.used = at + written
        found = chunk.find(MAGIC)
        while found >= 0:
            starts.append(at + found)
            found = chunk.find(MAGIC, found + 1)
    for at in reversed(starts):
        if snapshot := _whole_at(read, at, storage.size):
            _follow(storage, snapshot)
            storage.used = max(storage.used, snapshot.end + MOVE_SIZE * len(snapshot.moves))  # it may end as if blank
            return snapshot
    return None


def newest_in_file(storage: "FlashStorage", file: "Any") -> tuple[Snapshot | None, bool]:
    """Return the newest slot that is whole, and whether a damaged one may have been newer. An unused one is zeros."""

    def read(start: int, stop: int) -> bytes:
        file.seek(start)
        return file.read(stop - start)

    storage.slots, newest, damaged = max(0, file.seek(0, 2) - PADDING) // STRIDE, None, []
    for slot in range(storage.slots):
        at = PADDING + slot * STRIDE
        snapshot = _whole_at(read, at, at + SLOT_BYTES)
        if not snapshot:
            damaged += [slot] * any(read(at, at + HEAD_SIZE))
        elif not newest or snapshot.number > newest.number:
            newest, storage.slot = snapshot, slot
    if newest:
        _follow(storage, newest)
    return newest, bool(damaged) and (storage.slot + 1) % storage.slots in damaged


def _follow(storage: "FlashStorage", snapshot: Snapshot) -> None:
    """Read the moves that chain from a snapshot. A record with one bad byte still says which move it was."""
    end, check, sound = snapshot.end, snapshot.check, True
    while end < storage.used and end + MOVE_SIZE <= storage.size:
        record = bytes(storage.nvm[end : end + MOVE_SIZE])
        if record[0] >= RECORD_KINDS or record[1:] != checksum(check + record[:1]):
            record, sound = _meant(record, check), False
            if not record:
                break
        snapshot.moves.append(record[0])
        check, end = record[1:], end + MOVE_SIZE
    if sound and end >= storage.used:
        snapshot.chain = check


def _meant(record: bytes, check: bytes) -> bytes:
    for kind in range(RECORD_KINDS):
        meant = bytes([kind]) + checksum(check + bytes([kind]))
        if sum([meant[at] != record[at] for at in range(MOVE_SIZE)]) == 1:
            return meant
    return b""
