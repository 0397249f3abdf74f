"""A board's save, and when each part of it is written. docs/formats.md says why it is so.

nvm holds a log: a snapshot of everything, and on an RP2 a short record for each later move or use of a clock.
Each snapshot is first copied to a slot of a file on the drive, so that one of the two is always whole.
`restore` reads them, and `writing` writes them.
"""

from micropython import const

from oware_handheld.save.framing import CHECK_SIZE, checksum
from oware_handheld.save.layout import CHUNK, MOST_SECONDS_USED, MOVE_SIZE, NVM_BYTES, TIME_USED
from oware_handheld.save.storage import CHANGE, DETAIL, IDLE, MOVE, PAUSE, TURN, Storage

if False:  # for the type checker alone
    from typing import Any

    from oware_core.engine.engine import Engine
    from oware_handheld.devices.drive import Drive
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile

# A SAMD51's nvm is erased by every write, and wears out. So a game gets only so many that can be done without.
_ERASES_ALONE = const(5)
_ERASES_BESIDE_THE_FILE = const(3)
_CHECKPOINTS = const((30, 70, 140))  # plies


class FlashStorage(Storage):
    def __init__(self, nvm: "Any", appends: bool, drive: "Drive | None" = None, engine: "Engine | None" = None) -> None:
        super().__init__()
        self.nvm, self.appends, self.drive, self._engine = nvm, appends, drive, engine
        self.size = 0 if nvm is None else min(NVM_BYTES, len(nvm))
        self.number = 0  # of the last snapshot. Each has a new one, so no two have the same checksum
        self.content = b""  # the checksum of the rest of that snapshot, until a move is added
        self.used = 0  # the nvm is blank from this offset on
        self.chain = b""  # the checksum of its last record, if moves can follow on from that
        self.in_nvm = b""  # the checksum of its last snapshot
        self.in_file = b""  # that of the latest snapshot of all, if the file has it
        self.slots = self.slot = 0  # how many the file has, and which is the newest
        self.spare_games = b""  # the checksums of finished games that nvm can leave out without a word

    def open(self) -> "tuple[Profile, Match | None]":
        from oware_handheld.save.restore import restore

        return restore(self)

    def is_due(self) -> bool:
        """When a PC takes the drive, nvm must catch up with the file."""
        return bool(self.drive and self.drive.notice_pc() and self.number and not self.chain)

    def keeps_every_turn(self) -> bool:
        return super().keeps_every_turn() and (self.appends or self.has_file())

    def lacks(self, match: "Match") -> bool:
        return not self.is_up_to_date(match) or self._is_behind(self.appends or not self.in_nvm)

    def has_file(self) -> bool:
        return bool(self.drive and self.drive.usable and self.slots > 1)

    def save(self, profile: "Profile", match: "Match | None", occasion: int = CHANGE) -> bool:
        if self.nvm is None or self.newer:
            return False
        if match and occasion not in (CHANGE, DETAIL):
            self._append_time(match)
        if occasion == MOVE:
            return bool(match and self._append_move(match))
        to_nvm = self.appends or bool(self.trouble) or self._is_worth_an_erase(match, occasion)
        if occasion not in (CHANGE, DETAIL) and match and self.is_up_to_date(match) and not self._is_behind(to_nvm):
            return True
        if not (to_nvm or self.has_file()):
            self.chain = b""
            return False
        from oware_handheld.save.writing import write_snapshot

        # A heap that has been in use may have no 4 KB in one piece, so the engine lends one of its tables.
        room = memoryview(self._engine.spare if self._engine else bytearray(self.size))[: self.size]
        try:
            return write_snapshot(self, profile, match, room, to_nvm)
        finally:
            if self._engine:
                self._engine.refill_spare()

    def _is_behind(self, to_nvm: bool) -> bool:
        """Whether a copy that may be written lacks what the other has."""
        return bool(self.trouble) or (to_nvm and not self.chain) or (self.has_file() and not self.in_file)

    def _is_worth_an_erase(self, match: "Match | None", occasion: int) -> bool:
        left = (_ERASES_BESIDE_THE_FILE if self.has_file() else _ERASES_ALONE) - self.erases
        if occasion == CHANGE or (self.has_file() and not self.in_nvm):
            return True
        if occasion == TURN:  # the last erase is kept for when the board is put down
            plies = len(match.game.moves) - match.is_computer(match.game.start[1]) if match else 0
            return left > 1 and plies in _CHECKPOINTS
        if self.has_file():
            return occasion == PAUSE and left > 0
        return occasion in (DETAIL, PAUSE) or (occasion == IDLE and left > 0)

    def _append_time(self, match: "Match") -> None:
        for side in (0, 1) if match.saved else ():
            while seconds := min(MOST_SECONDS_USED, match.unsaved_ms[side] // 1000):
                if not self._append(TIME_USED + 2 * seconds + side):
                    return
                match.unsaved_ms[side] -= 1000 * seconds

    def _append_move(self, match: "Match") -> bool:
        moves = match.game.moves
        saved = checksum(moves)
        if not (match.saved == checksum(memoryview(moves)[:-1]) and self._append(moves[-1])):
            return False
        match.saved = saved
        return True

    def _append(self, kind: int) -> bool:
        """Add a record to the log, which needs no erase. If that cannot be done, the next snapshot makes up for it."""
        if not (self.appends and self.chain and self.used + MOVE_SIZE <= self.size):
            return False
        record, self.content = bytes([kind]), b""
        return self.write_nvm(self.used, record + checksum(self.chain + record), MOVE_SIZE)

    def write_nvm(self, at: int, cells: bytes | memoryview, length: int) -> bool:
        """Write cells that start with a record of that length, and return whether they read back."""
        check, end = bytes(cells[length - CHECK_SIZE : length]), at + len(cells)
        self.used, self.chain = max(self.used, end), b""  # as after a power cut, in case an error comes before the end
        try:
            self.erases += 1
            self.nvm[at:end] = cells
            for start in range(at, end, CHUNK):
                if self.nvm[start : min(end, start + CHUNK)] != bytes(cells[start - at : start - at + CHUNK]):
                    raise OSError("it was not kept")
        except (RuntimeError, OSError, ValueError) as error:
            print("Oware cannot write to nvm:", error)
            return False
        self.used, self.chain = at + length, check
        return True
