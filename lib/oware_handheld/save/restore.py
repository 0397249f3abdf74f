"""Reading a board's save at power-on: the newest snapshot that is whole in nvm or the file, and the moves after it."""

import struct

from micropython import const

from oware_handheld.model.profile import Profile
from oware_handheld.save import tags
from oware_handheld.save.decoding import open_match, read_profile
from oware_handheld.save.flash import BLANK, CHUNK, COPY, GAMES_DROPPED, MOVE_SIZE, NO_FILE, PADDING, SLOT_BYTES, STRIDE
from oware_handheld.save.framing import CHECK_SIZE, FIELD_SIZE, HEAD, HEAD_SIZE, MAGIC, VERSION, checksum, fields
from oware_handheld.save.storage import DAMAGED, OTHER_COPY
from oware_handheld.save.writing import CONTENT_AT

if False:  # for the type checker alone
    from typing import Any

    from oware_handheld.model.match import Match
    from oware_handheld.save.flash import FlashStorage

LATEST_LOST = const("saving.latest_lost")


class Snapshot:
    """One that is whole, and the moves in nvm that follow on from it."""

    number = 0
    before = b""  # of one in the file: the checksum of the snapshot that nvm had when it was written

    def __init__(self, frame: bytes, end: int) -> None:
        self.frame, self.end, self.check = frame, end, frame[-CHECK_SIZE:]  # `end` and `check` are as in nvm
        if frame[HEAD_SIZE] == tags.BODY_NUMBER and len(frame) > CONTENT_AT:
            self.number = struct.unpack_from("<I", frame, HEAD_SIZE + FIELD_SIZE)[0]
        elif frame[HEAD_SIZE] == tags.BODY_COPY and len(frame) > CONTENT_AT + struct.calcsize(COPY):
            self.number, self.before, self.check, self.end = struct.unpack_from(COPY, frame, HEAD_SIZE + FIELD_SIZE)
        self.version = frame[len(MAGIC)]
        self.moves = bytearray()
        self.chain = b""  # the checksum of the last of those, if the log is sound from here to its end


def restore(storage: "FlashStorage") -> "tuple[Profile, Match | None]":
    """Return the newest state that is whole, or a fresh one, and tell `storage` where to go on writing."""
    try:
        if storage.nvm is not None:
            return _choose(storage)
    except (RuntimeError, OSError, MemoryError):  # with no room to read the save, at least leave it alone
        storage.nvm = None
    storage.report(0, 1)
    return Profile(), None


def _choose(storage: "FlashStorage") -> "tuple[Profile, Match | None]":
    own, (copy, torn) = _in_nvm(storage), _in_file(storage)
    tries = [snapshot for snapshot in (own, copy) if snapshot]
    # A later copy must follow on from nvm's snapshot, unless nvm is damaged. Any other is from another board's drive.
    if own and copy and copy.number > own.number and (copy.before == own.check or not own.chain):
        tries.reverse()
    storage.number = max([0] + [snapshot.number for snapshot in tries])
    storage.in_nvm = own.check if own else b""
    storage.newer = bool(tries) and max(tries[0].version, own.version if own else 0) > VERSION
    for snapshot in () if storage.newer else tries:
        try:
            state = _decode(storage, snapshot, copy)
        except (ValueError, LookupError):
            torn = True
            continue
        if snapshot is own:
            storage.chain = own.chain
            storage.content = b"" if own.moves else checksum(memoryview(own.frame)[CONTENT_AT:-CHECK_SIZE])
        if copy and copy.check == snapshot.check and not torn:
            storage.in_file = copy.check
        if torn or not (own and own.chain):
            storage.tell(OTHER_COPY if torn or snapshot is copy else LATEST_LOST)
        return state
    if not storage.newer and (tries or torn or _looks_ours(storage)):
        storage.tell(DAMAGED)
    return Profile(), None


def _decode(storage: "FlashStorage", snapshot: Snapshot, copy: Snapshot | None) -> "tuple[Profile, Match | None]":
    body, profile = snapshot.frame[HEAD_SIZE:-CHECK_SIZE], Profile()
    if snapshot.version == 1:
        from oware_handheld.save.version_1 import upgrade

        body = upgrade(body)
    rest = read_profile(body, profile)
    copied = fields(copy.frame[HEAD_SIZE:-CHECK_SIZE]) if copy and copy.version == VERSION else ()
    games = {checksum(value): value for tag, value in copied if tag == tags.BODY_KEPT}
    storage.spare_games, left_out = b"".join(list(games)), rest.get(tags.BODY_LEFT_OUT, b"")
    for at in range(0, len(left_out), CHECK_SIZE):
        if game := games.get(left_out[at : at + CHECK_SIZE]):
            profile.kept.append(game)
        else:
            storage.tell(GAMES_DROPPED)
    match, notice = open_match(rest.get(tags.BODY_MATCH, b""), snapshot.moves, profile)
    storage.tell(notice)
    return profile, match


def _frame_size(head: bytes) -> int:
    """Return the size of the frame that starts so, or 0 if none does."""
    magic, _, length = struct.unpack(HEAD, head) if len(head) == HEAD_SIZE else (b"", 0, 0)
    return HEAD_SIZE + length + CHECK_SIZE if magic == MAGIC else 0


def _is_whole(frame: bytes) -> bool:
    return frame[-CHECK_SIZE:] == checksum(memoryview(frame)[:-CHECK_SIZE])


def _in_nvm(storage: "FlashStorage") -> Snapshot | None:
    """Any data can spell the magic, so a snapshot is known by its checksum."""
    nvm, starts = storage.nvm, []
    for at in range(0, storage.size, CHUNK):
        chunk = bytes(nvm[at : min(storage.size, at + CHUNK + len(MAGIC) - 1)])
        if written := len(chunk.rstrip(BLANK)):
            storage.used = at + written
        found = chunk.find(MAGIC)
        while found >= 0:
            starts.append(at + found)
            found = chunk.find(MAGIC, found + 1)
    for at in reversed(starts):
        end = at + _frame_size(bytes(nvm[at : min(storage.size, at + HEAD_SIZE)]))
        if at < end <= storage.size and _is_whole(frame := bytes(nvm[at:end])):
            snapshot = _follow(storage, Snapshot(frame, end))
            storage.used = max(storage.used, end + MOVE_SIZE * len(snapshot.moves))  # a record may end as if blank
            return snapshot
    return None


def _looks_ours(storage: "FlashStorage") -> bool:
    """Tell a damaged or half-written magic from another program's bytes."""
    start = storage.nvm[: len(MAGIC)]
    return sum([start[at] == MAGIC[at] for at in range(len(MAGIC))]) >= min(storage.used, len(MAGIC) - 1) > 0


def _in_file(storage: "FlashStorage") -> tuple[Snapshot | None, bool]:
    """Return the newest slot that is whole, and whether a damaged one may have been newer. An unused one is zeros."""
    if not storage.drive:
        return None, False
    newest, damaged = None, []
    try:
        with storage.drive.open_to_read() as file:
            storage.slots = max(0, file.seek(0, 2) - PADDING) // STRIDE
            for slot in range(storage.slots):
                frame = _read_slot(file, slot)
                if len(frame) > HEAD_SIZE and _is_whole(frame):
                    snapshot = Snapshot(frame, 0)
                    if not newest or snapshot.number > newest.number:
                        newest, storage.slot = snapshot, slot
                elif any(frame):
                    damaged.append(slot)
    except OSError:
        storage.slots = 0
    if storage.drive.usable and not storage.has_file():
        storage.tell(NO_FILE)
    return newest and _follow(storage, newest), bool(storage.slots) and (storage.slot + 1) % storage.slots in damaged


def _read_slot(file: "Any", slot: int) -> bytes:
    file.seek(PADDING + slot * STRIDE)
    size = _frame_size(file.read(HEAD_SIZE))
    file.seek(PADDING + slot * STRIDE)
    return file.read(size if 0 < size <= SLOT_BYTES else HEAD_SIZE)


def _follow(storage: "FlashStorage", snapshot: Snapshot) -> Snapshot:
    """Read the moves that chain from a snapshot. A record with one bad byte still says which move it was."""
    end, check, sound = snapshot.end, snapshot.check, True
    while end < storage.used and end + MOVE_SIZE <= storage.size:
        record = bytes(storage.nvm[end : end + MOVE_SIZE])
        if record[0] > 11 or record[1:] != checksum(check + record[:1]):
            record, sound = _meant(record, check), False
            if not record:
                break
        snapshot.moves.append(record[0])
        check, end = record[1:], end + MOVE_SIZE
    if sound and end >= storage.used:
        snapshot.chain = check
    return snapshot


def _meant(record: bytes, check: bytes) -> bytes:
    for house in range(12):
        meant = bytes([house]) + checksum(check + bytes([house]))
        if sum([meant[at] != record[at] for at in range(MOVE_SIZE)]) == 1:
            return meant
    return b""
