"""Keeping the save in nvm, as a log of checksummed records. docs/formats.md says why it is so.

A snapshot holds everything, and may be followed by one record for each later move. Flash that can be
added to without an erase (RP2) gets both kinds. Other flash gets one snapshot, rewritten seldom.
"""

import struct
from binascii import crc32

from micropython import const

if False:  # for the type checker alone
    from typing import Any

    from oware_handheld.save.match import Match
    from oware_handheld.save.profile import Profile

_MOST_BYTES = const(4096)
CHECK_SIZE = const(4)
MOVE_SIZE = const(1 + CHECK_SIZE)
BLANK = b"\xff"
CHUNK = 256
_ROOM_FOR_A_GAME = const(1200)
_CHECKPOINTS = (30, 70, 140)  # plies at which flash that wears is written unasked

CANNOT_SAVE = "saving.impossible"
TOO_LONG = "saving.too_long"


def checksum(record: bytes | bytearray) -> bytes:
    return struct.pack("<I", crc32(record))


class Storage:
    """Hand a new one to `restore` before saving with it."""

    def __init__(self, nvm: "Any", appends: bool) -> None:
        self.nvm = nvm
        self.size = 0 if nvm is None else min(_MOST_BYTES, len(nvm))
        self.appends = appends
        self.notice = ""  # the id of what the player must be told: the app shows it and clears it
        self.newer = False  # a later version's save is there, so nothing is written
        self.used = 0  # all is blank from here on
        self.snapshot = b""  # the checksum of the last snapshot, while no move follows it
        self.chain = b""  # the checksum of the last record, while a move may follow it
        self.plies = 0  # of the saved game
        self._too_long = False

    def save(self, profile: "Profile", match: "Match | None") -> bool:
        """Write a snapshot unless nothing has changed. Return whether the match is now safe."""
        if self.nvm is None or self.newer:
            return False
        from oware_handheld.save.encoding import snapshot  # only now: see `memory.ON_DEMAND`

        record = snapshot(profile, match)
        if len(record) > self.size and not self._too_long:
            self.notice = TOO_LONG
        self._too_long = len(record) > self.size
        if self._too_long:
            match, record = None, snapshot(profile, None)
        if bytes(record[-CHECK_SIZE:]) != self.snapshot:
            self.plies = len(match.game.moves) if match else 0
            # An erase is the one moment when all can be lost: take it between games, if there is a choice.
            spare = _ROOM_FOR_A_GAME if match and not self.plies else 0
            self._write(self.used if self.appends and self.used + len(record) + spare <= self.size else 0, record)
            self.snapshot = self.chain
        return self.nvm is not None and not self._too_long

    def save_move(self, profile: "Profile", match: "Match") -> bool:
        """Keep a move just played, as often as this flash allows. Return whether it was written."""
        moves = match.game.moves
        if not self.appends:
            return len(moves) in _CHECKPOINTS and len(moves) > self.plies and self.save(profile, match)
        if self.chain and self.plies == len(moves) - 1 and self.used + MOVE_SIZE <= self.size:
            move = bytes(moves[-1:])
            self._write(self.used, move + checksum(self.chain + move))
            self.snapshot = b""
            self.plies += 1
            return self.nvm is not None
        return self.save(profile, match)

    def is_up_to(self, match: "Match") -> bool:
        """Whether this flash has kept every move so far, as they were played."""
        return self.appends and bool(self.chain) and self.plies == len(match.game.moves) > 0 and not self._too_long

    def _write(self, at: int, record: bytes | bytearray) -> None:
        """Write a record, blanking whatever followed, and read it back."""
        end = at + len(record)
        try:
            if end < self.used:
                from oware_handheld.save.erasing import start_over

                start_over(self.nvm, self.used, record)
            else:
                self.nvm[at:end] = record
            if self.nvm[at:end] != record:
                raise RuntimeError("nvm did not keep what was written")
        except (RuntimeError, OSError, ValueError) as error:
            print("Oware cannot save:", error)
            self.nvm, self.chain, self.notice = None, b"", CANNOT_SAVE
        else:
            self.used, self.chain = end, bytes(record[-CHECK_SIZE:])
