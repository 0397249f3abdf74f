"""Reading the log back at power-on: the newest snapshot that is whole, and the moves after it."""

import struct

from micropython import const

from oware_handheld.model.profile import Profile
from oware_handheld.save import tags
from oware_handheld.save.decoding import TooNew, read_match, read_profile
from oware_handheld.save.encoding import HEAD, MAGIC, VERSION, field
from oware_handheld.save.storage import BLANK, CANNOT_SAVE, CHECK_SIZE, CHUNK, MOVE_SIZE, checksum

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.save.storage import Storage

DAMAGED = const("saving.damaged")
LATEST_LOST = const("saving.latest_lost")
GAME_LOST = const("saving.game_lost")
GAME_TOO_NEW = const("saving.game_too_new")


def restore(storage: "Storage") -> "tuple[Profile, Match | None]":
    """Return the newest state that is whole, or a fresh one, and tell `storage` where to go on writing."""
    try:
        for at in range(0, storage.size, CHUNK):
            written = len(bytes(storage.nvm[at : min(storage.size, at + CHUNK)]).rstrip(BLANK))
            storage.used = at + written if written else storage.used
        starts = _magics(storage)
        for at in starts:
            state = _read(storage, at)
            if state:
                return state
        if starts or (storage.used and _looks_ours(storage)):
            storage.notice = DAMAGED
    except (RuntimeError, OSError, MemoryError):  # with no room to read the save, at least leave it alone
        storage.nvm = None
    if storage.nvm is None:
        storage.notice = CANNOT_SAVE
    return Profile(), None


def _magics(storage: "Storage") -> list[int]:
    """Return where snapshots may start, the newest first. Any data can spell the magic, so some may be false."""
    starts: list[int] = []
    for at in range(0, storage.used, CHUNK):
        chunk = bytes(storage.nvm[at : min(storage.size, at + CHUNK + len(MAGIC) - 1)])
        found = chunk.find(MAGIC)
        while found >= 0:
            starts.insert(0, at + found)
            found = chunk.find(MAGIC, found + 1)
    return starts


def _looks_ours(storage: "Storage") -> bool:
    """Tell a damaged or half-written magic from another program's bytes."""
    start = storage.nvm[: len(MAGIC)]
    return sum([start[at] == MAGIC[at] for at in range(len(MAGIC))]) >= min(storage.used, len(MAGIC) - 1)


def _read(storage: "Storage", at: int) -> "tuple[Profile, Match | None] | None":
    nvm, start = storage.nvm, at + struct.calcsize(HEAD)
    if start > storage.size:
        return None
    _, version, length = struct.unpack(HEAD, nvm[at:start])
    end = start + length + CHECK_SIZE
    if end > storage.size or bytes(nvm[end - CHECK_SIZE : end]) != checksum(nvm[at : end - CHECK_SIZE]):
        return None
    if version > VERSION:
        storage.newer = True
        return Profile(), None
    try:
        body = bytes(nvm[start : start + length])
        if version == 1:
            from oware_handheld.save.version_1 import upgrade

            body = upgrade(body)
        profile, body = read_profile(body)
    except (ValueError, LookupError):
        return None
    more = _follow(storage, end)
    if not body:
        return profile, None
    try:
        body += field(tags.MATCH_MORE, more) if more else b""
        match = read_match(body, profile)
    except TooNew:
        storage.notice, profile.unknown_match = GAME_TOO_NEW, field(tags.BODY_MATCH, body)
        return profile, None
    except (ValueError, LookupError, MemoryError):
        storage.notice = GAME_LOST
        return profile, None
    match.saved = checksum(match.game.moves)
    return profile, match


def _follow(storage: "Storage", end: int) -> bytearray:
    """Return the moves that chain from the snapshot that ends here. Anything after them is lost."""
    moves, check = bytearray(), bytes(storage.nvm[end - CHECK_SIZE : end])
    while end + MOVE_SIZE <= storage.size:
        move = bytes(storage.nvm[end : end + MOVE_SIZE])
        if move[0] > 11 or move[1:] != checksum(check + move[:1]):
            break
        moves.append(move[0])
        check, end = move[1:], end + MOVE_SIZE
    storage.used = max(storage.used, end)  # a record can end in bytes that look blank
    if end < storage.used:
        storage.notice = LATEST_LOST
    else:
        storage.chain = check
    return moves
