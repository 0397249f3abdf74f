"""Keeping the save in nvm, as a log of checksummed records. docs/formats.md says why it is so.

A snapshot holds everything, and may be followed by one record for each later move. Flash that can be
added to without an erase (RP2) gets both kinds. Other flash gets one snapshot, rewritten seldom.
"""

import struct
from binascii import crc32

from micropython import const

if False:  # for the type checker alone
    from typing import Any

    from oware_core.engine.engine import Engine
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile

_MOST_BYTES = const(4096)
CHECK_SIZE = const(4)
MOVE_SIZE = const(1 + CHECK_SIZE)
BLANK = const(b"\xff")
CHUNK = const(256)
_ROOM_FOR_A_GAME = const(1200)

# Flash that must be erased for every write gets six erases a game. The last is kept for the game's end, and the one
# before for when the board is left idle.
_ERASES_BEFORE_END = const(5)
_CHECKPOINTS = const((30, 70, 140))  # plies

CANNOT_SAVE = const("saving.impossible")
TOO_LONG = const("saving.too_long")


def checksum(record: bytes | bytearray | memoryview) -> bytes:
    return struct.pack("<I", crc32(record))


class Storage:
    """Hand a new one to `restore` before saving with it."""

    def __init__(self, nvm: "Any", appends: bool, engine: "Engine | None" = None) -> None:
        self.nvm = nvm
        self.size = 0 if nvm is None else min(_MOST_BYTES, len(nvm))
        self.appends = appends
        self._engine = engine
        self.notice = ""  # the id of what the player must be told: the app shows it and clears it
        self.newer = False  # a later version's save is there, so nothing is written
        self.used = 0  # the nvm is blank from this offset on
        self.chain = b""  # the checksum of the last record, if that is whole
        self.writes = 0  # since the game began, or the power came on
        self.too_long = False  # the game was left out of the last snapshot

    def save(self, profile: "Profile", match: "Match | None") -> bool:
        """Write a snapshot unless nothing has changed. Return whether all is now safe."""
        if self.nvm is None or self.newer:
            return False
        from oware_handheld.save.encoding import snapshot

        # A heap that has been in use may have no 4 KB in one piece, so the engine lends one of its tables.
        room = memoryview(self._engine.spare if self._engine else bytearray(self.size))[: self.size]
        try:
            length = snapshot(profile, match, room)
            if not length and not self.too_long:
                self.notice = TOO_LONG
            self.too_long = not length
            if match and not length:
                match.saved, match, length = b"", None, snapshot(profile, None, room)
            if length:
                self._add_snapshot(room, length, match)
        finally:
            if self._engine:
                self._engine.refill_spare()
        return self.nvm is not None and not self.too_long

    def save_move(self, profile: "Profile", match: "Match") -> None:
        """Keep a move just played, as often as this flash allows."""
        moves = match.game.moves
        if not self.appends:
            if len(moves) in _CHECKPOINTS and self.writes < _ERASES_BEFORE_END - 1:
                self.save(profile, match)
        elif self.chain and match.saved == checksum(memoryview(moves)[:-1]) and self.used + MOVE_SIZE <= self.size:
            move = bytes(moves[-1:])
            self._write(self.used, move + checksum(self.chain + move), MOVE_SIZE, match)
        else:
            self.save(profile, match)

    def saves_when_idle(self) -> bool:
        return not self.appends and self.writes < _ERASES_BEFORE_END

    def holds(self, match: "Match") -> bool:
        """Whether the flash has just the moves that have been played."""
        return bool(self.chain) and match.saved == checksum(match.game.moves)

    def _add_snapshot(self, room: memoryview, length: int, match: "Match | None") -> None:
        """Add the snapshot that is in `room` to the log, or start the log again with it."""
        # An erase is the one moment when all can be lost: take it between games, if there is a choice.
        spare, used = _ROOM_FOR_A_GAME if match and not match.saved else 0, self.used
        if bytes(room[length - CHECK_SIZE : length]) == self.chain:
            if match:
                match.saved = checksum(match.game.moves)
        elif self.appends and used + length + spare <= self.size:
            self._write(used, room[:length], length, match)
        else:
            for at in range(length, used, CHUNK):
                room[at : min(at + CHUNK, used)] = BLANK * min(CHUNK, used - at)
            self._write(0, room[: max(length, used)], length, match)

    def _write(self, at: int, cells: bytes | memoryview, length: int, match: "Match | None") -> None:
        """Write cells that start with a record of that length, which brings the flash up to `match`."""
        saved, check = checksum(match.game.moves) if match else b"", bytes(cells[length - CHECK_SIZE : length])
        end = at + len(cells)
        self.used, self.chain = max(self.used, end), b""  # as after a power cut, in case an error comes before the end
        try:
            self.writes += 1
            self.nvm[at:end] = cells
            for start in range(at, end, CHUNK):
                if self.nvm[start : min(end, start + CHUNK)] != bytes(cells[start - at : start - at + CHUNK]):
                    raise OSError("it was not kept")
        except (RuntimeError, OSError, ValueError) as error:
            print("Oware cannot save:", error)
            self.nvm, self.notice = None, CANNOT_SAVE
            return
        if match:
            match.saved = saved
        self.used, self.chain = at + length, check
