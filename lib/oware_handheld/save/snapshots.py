"""Putting a snapshot in the log."""

from micropython import const

from oware_handheld.save.encoding import snapshot
from oware_handheld.save.storage import BLANK, CHECK_SIZE, CHUNK, checksum

if False:  # for the type checker alone
    from oware_handheld.save.match import Match
    from oware_handheld.save.profile import Profile
    from oware_handheld.save.storage import Storage

TOO_LONG = "saving.too_long"
_ROOM_FOR_A_GAME = const(1200)


def write_snapshot(storage: "Storage", profile: "Profile", match: "Match | None") -> None:
    """The whole log is made up in the room of one of the engine's tables: a heap in use has no other gap so large."""
    room = memoryview((storage.engine and storage.engine.spare) or bytearray(storage.size))[: storage.size]
    try:
        length = snapshot(profile, match, room)
        if not length and not storage.too_long:
            storage.notice = TOO_LONG
        storage.too_long = not length
        if match and not length:
            match.saved, match, length = b"", None, snapshot(profile, None, room)
        if length:
            _keep(storage, room, length, match)
    finally:
        if storage.engine:
            storage.engine.refill_spare()


def _keep(storage: "Storage", room: memoryview, length: int, match: "Match | None") -> None:
    """Add the snapshot that is in `room` to the log, or start the log again with it."""
    # An erase is the one moment when all can be lost: take it between games, if there is a choice.
    spare, used = _ROOM_FOR_A_GAME if match and not match.saved else 0, storage.used
    if bytes(room[length - CHECK_SIZE : length]) == storage.chain:
        if match:
            match.saved = checksum(match.game.moves)
    elif storage.appends and used + length + spare <= storage.size:
        storage.write(used, room[:length], length, match)
    else:
        for at in range(length, used, CHUNK):
            room[at : min(at + CHUNK, used)] = BLANK * min(CHUNK, used - at)
        storage.write(0, room[: max(length, used)], length, match)
