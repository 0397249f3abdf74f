"""Keeping the save in nvm, as a log of checksummed records. docs/formats.md says why it is so.

A snapshot holds everything, and may be followed by one record for each later move. Flash that can be
added to without an erase (RP2) gets both kinds. Other flash gets one snapshot, rewritten seldom.
"""

import struct
from binascii import crc32

from micropython import const

if False:  # for the type checker alone
    from typing import Any

    from oware_core.engine import Engine
    from oware_handheld.save.match import Match
    from oware_handheld.save.profile import Profile

_MOST_BYTES = const(4096)
CHECK_SIZE = const(4)
MOVE_SIZE = const(1 + CHECK_SIZE)
BLANK = b"\xff"
CHUNK = const(256)

# Flash that wears gets six erases a game. The last is for its end, and the one before for being put down.
_ERASES_BEFORE_END = const(5)
_CHECKPOINTS = (30, 70, 140)  # plies

CANNOT_SAVE = "saving.impossible"


def checksum(record: bytes | bytearray | memoryview) -> bytes:
    return struct.pack("<I", crc32(record))


class Storage:
    """Hand a new one to `restore` before saving with it."""

    def __init__(self, nvm: "Any", appends: bool, engine: "Engine | None" = None) -> None:
        self.nvm = nvm
        self.size = 0 if nvm is None else min(_MOST_BYTES, len(nvm))
        self.appends = appends
        self.engine = engine
        self.notice = ""  # the id of what the player must be told: the app shows it and clears it
        self.newer = False  # a later version's save is there, so nothing is written
        self.used = 0  # all is blank from here on
        self.chain = b""  # the checksum of the last record, if that is whole
        self.writes = 0  # since the game began, or the power came on
        self.too_long = False  # the game was left out of the last snapshot

    def save(self, profile: "Profile", match: "Match | None") -> bool:
        """Write a snapshot unless nothing has changed. Return whether all is now safe."""
        if self.nvm is None or self.newer:
            return False
        from oware_handheld.save.snapshots import write_snapshot  # only now: see `memory`

        write_snapshot(self, profile, match)
        return self.nvm is not None and not self.too_long

    def save_move(self, profile: "Profile", match: "Match") -> None:
        """Keep a move just played, as often as this flash allows."""
        moves = match.game.moves
        if not self.appends:
            if len(moves) in _CHECKPOINTS and self.writes < _ERASES_BEFORE_END - 1:
                self.save(profile, match)
        elif self.chain and match.saved == checksum(memoryview(moves)[:-1]) and self.used + MOVE_SIZE <= self.size:
            move = bytes(moves[-1:])
            self.write(self.used, move + checksum(self.chain + move), MOVE_SIZE, match)
        else:
            self.save(profile, match)

    def saves_when_idle(self) -> bool:
        return not self.appends and self.writes < _ERASES_BEFORE_END

    def holds(self, match: "Match") -> bool:
        """Whether the flash has just the moves that have been played."""
        return bool(self.chain) and match.saved == checksum(match.game.moves)

    def write(self, at: int, cells: bytes | memoryview, length: int, match: "Match | None") -> None:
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
