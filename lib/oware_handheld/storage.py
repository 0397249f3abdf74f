"""Keeping the save in nvm, as a log of checksummed records. docs/formats.md says why it is so.

A snapshot holds everything, and may be followed by one record for each later move. Flash that can be
added to without an erase (RP2) gets both kinds. Other flash gets one snapshot, rewritten seldom.
"""

import struct
from binascii import crc32

from oware_handheld import save_format
from oware_handheld.profile import Profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from oware_handheld.match import Match

MAGIC = b"OWAR"
MOST_BYTES = 4096
_HEAD = "<4sBH"  # the magic, the version, the body's length: every version keeps this frame
_HEAD_SIZE = 7
_CHECK_SIZE = 4
_MOVE_SIZE = 1 + _CHECK_SIZE
_BLANK = b"\xff"
_CHUNK = 256
_ROOM_FOR_A_GAME = 1200
_CHECKPOINTS = (30, 70, 140)  # plies at which flash that wears is written unasked

# What the player must be told.
CANNOT_SAVE = "This handheld cannot save. You can play on, but switching off forgets it all."
DAMAGED = "The save was damaged, so Oware starts afresh."
LATEST_LOST = "The latest save was damaged. Oware goes on from the one before."
TOO_LONG = "This game is too long to save. Settings and rankings are still kept."


def _check(record: bytes | bytearray) -> bytes:
    return struct.pack("<I", crc32(record))


class Storage:
    def __init__(self, nvm: "Any", appends: bool) -> None:
        self._nvm = nvm
        self._size = 0 if nvm is None else min(MOST_BYTES, len(nvm))
        self.appends = appends
        self.notice = ""  # for the app to show and clear
        self.newer = False  # a later version's save is there, so nothing is written
        self._told = ""
        self._used = 0  # all is blank from here on
        self._snapshot = b""  # the checksum of the last snapshot, while no move follows it
        self._chain = b""  # the checksum of the last record, while a move may follow it
        self._plies = 0  # of the saved game

    def load(self) -> "tuple[Profile, Match | None]":
        """Return the newest state that is whole, or a fresh one."""
        try:
            for at in range(0, self._size, _CHUNK):
                written = len(bytes(self._nvm[at : min(self._size, at + _CHUNK)]).rstrip(_BLANK))
                self._used = at + written if written else self._used
            for at in self._snapshots():
                state = self._read(at)
                if state:
                    return state
                self.notice = DAMAGED
        except (RuntimeError, OSError):
            self._nvm = None
        if self._nvm is None:
            self._tell(CANNOT_SAVE)
        elif self._used and not self.notice and self._looks_ours():
            self.notice = DAMAGED
        return Profile(), None

    def _snapshots(self) -> list[int]:
        """Return where snapshots seem to start, the newest first."""
        starts = []
        for at in range(0, self._used, _CHUNK):
            chunk = bytes(self._nvm[at : min(self._size, at + _CHUNK + len(MAGIC) - 1)])
            found = chunk.find(MAGIC)
            while found >= 0:
                starts.append(at + found)
                found = chunk.find(MAGIC, found + 1)
        starts.reverse()
        return starts

    def _looks_ours(self) -> bool:
        """Tell a damaged or half-written magic from another program's bytes."""
        start = self._nvm[: len(MAGIC)]
        same = sum([start[at] == MAGIC[at] for at in range(len(MAGIC))])
        return same >= min(self._used, len(MAGIC) - 1)

    def _read(self, at: int) -> "tuple[Profile, Match | None] | None":
        if at + _HEAD_SIZE > self._size:
            return None
        _, version, length = struct.unpack(_HEAD, self._nvm[at : at + _HEAD_SIZE])
        end = at + _HEAD_SIZE + length + _CHECK_SIZE
        if end > self._size:
            return None
        check = _check(self._nvm[at : end - _CHECK_SIZE])
        if check != bytes(self._nvm[end - _CHECK_SIZE : end]):
            return None
        if version > save_format.VERSION:
            self.newer, self.notice = True, ""
            return Profile(), None
        try:
            profile, match = save_format.unpack(self._nvm[at + _HEAD_SIZE : end - _CHECK_SIZE])
            self._snapshot = check
            while match and end + _MOVE_SIZE <= self._size:
                move = bytes(self._nvm[end : end + _MOVE_SIZE])
                if move[0] > 11 or move[1:] != _check(check + move[:1]):
                    break
                match.game.play(move[0])
                self._snapshot, check, end = b"", move[1:], end + _MOVE_SIZE
        except (ValueError, IndexError):
            return None
        self._plies = len(match.game.moves) if match else 0
        self._used = max(self._used, end)  # a record can end in bytes that look blank
        if end < self._used:
            self.notice, self._snapshot = LATEST_LOST, b""
        else:
            self._chain = check
        return profile, match

    def save(self, profile: Profile, match: "Match | None") -> bool:
        """Write a snapshot unless nothing has changed. Return whether the match is now safe."""
        if self._nvm is None or self.newer:
            return False
        body = save_format.pack(profile, match)
        fits = _HEAD_SIZE + len(body) + _CHECK_SIZE <= self._size
        if not fits:
            self._tell(TOO_LONG)
            match, body = None, save_format.pack(profile, None)
        record = struct.pack(_HEAD, MAGIC, save_format.VERSION, len(body)) + body
        check = _check(record)
        if check != self._snapshot:
            # An erase is the one moment when all can be lost: take it between games, if there is a choice.
            spare = _ROOM_FOR_A_GAME if match and not match.game.moves and not match.game.outcome else 0
            room = self.appends and self._used + len(record) + _CHECK_SIZE + spare <= self._size
            self._write(self._used if room else 0, record + check)
            self._snapshot = check
            self._plies = len(match.game.moves) if match else 0
        return fits and self._nvm is not None

    def save_move(self, profile: Profile, match: "Match") -> bool:
        """Keep a move just played, as often as this flash allows. Return whether it was written."""
        moves = match.game.moves
        if not self.appends:
            return len(moves) in _CHECKPOINTS and len(moves) > self._plies and self.save(profile, match)
        if self._chain and self._plies == len(moves) - 1 and self._used + _MOVE_SIZE <= self._size:
            move = bytes(moves[-1:])
            self._write(self._used, move + _check(self._chain + move))
            self._snapshot = b""
            self._plies += 1
            return self._nvm is not None
        return self.save(profile, match)

    def _write(self, at: int, record: bytes) -> None:
        """Write with one assignment, blanking whatever followed, and read it back."""
        end = at + len(record)
        try:
            if end < self._used:
                padded = bytearray(self._used - at)
                for blank in range(len(record), len(padded), _CHUNK):
                    padded[blank : blank + _CHUNK] = _BLANK * min(_CHUNK, len(padded) - blank)
                padded[: len(record)] = record
                self._nvm[at : self._used] = padded
            else:
                self._nvm[at:end] = record
            if bytes(self._nvm[at:end]) != record:
                raise RuntimeError("nvm did not keep what was written")
        except (RuntimeError, OSError, ValueError) as error:
            print("Oware cannot save:", error)
            self._nvm, self._chain = None, b""
            self._tell(CANNOT_SAVE)
        else:
            self._used, self._chain = end, record[-_CHECK_SIZE:]

    def _tell(self, notice: str) -> None:
        if notice != self._told:
            self.notice = self._told = notice
