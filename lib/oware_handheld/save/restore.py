"""Reading the save back at power-on: the newest snapshot that is whole, and the moves after it."""

import gc
import struct
from array import array

from oware_core.game import RULE_SETS, Game
from oware_handheld.save import encoding as form
from oware_handheld.save.encoding import HEAD_SIZE, MAGIC
from oware_handheld.save.match import Match
from oware_handheld.save.profile import CHOICES, NAME_LETTERS, Player, Profile
from oware_handheld.save.storage import BLANK, CANNOT_SAVE, CHECK_SIZE, CHUNK, MOVE_SIZE, Storage, checksum

DAMAGED = "saving.damaged"
LATEST_LOST = "saving.latest_lost"


def restore(storage: Storage) -> tuple[Profile, Match | None]:
    """Return the newest state that is whole, or a fresh one, and tell `storage` where to go on writing."""
    try:
        for at in range(0, storage.size, CHUNK):
            written = len(bytes(storage.nvm[at : min(storage.size, at + CHUNK)]).rstrip(BLANK))
            storage.used = at + written if written else storage.used
        for at in _snapshots(storage):
            state = _read(storage, at)
            if state:
                return state
            storage.notice = DAMAGED
        if storage.used and _looks_ours(storage):
            storage.notice = DAMAGED
    except (RuntimeError, OSError):
        storage.nvm = None
    if storage.nvm is None:
        storage.notice = CANNOT_SAVE
    return Profile(), None


def _snapshots(storage: Storage) -> list[int]:
    """Return where snapshots seem to start, the newest first."""
    starts: list[int] = []
    for at in range(0, storage.used, CHUNK):
        chunk = bytes(storage.nvm[at : min(storage.size, at + CHUNK + len(MAGIC) - 1)])
        found = chunk.find(MAGIC)
        while found >= 0:
            starts.insert(0, at + found)
            found = chunk.find(MAGIC, found + 1)
    return starts


def _looks_ours(storage: Storage) -> bool:
    """Tell a damaged or half-written magic from another program's bytes."""
    start = storage.nvm[: len(MAGIC)]
    return sum([start[at] == MAGIC[at] for at in range(len(MAGIC))]) >= min(storage.used, len(MAGIC) - 1)


def _read(storage: Storage, at: int) -> tuple[Profile, Match | None] | None:
    nvm = storage.nvm
    if at + HEAD_SIZE > storage.size:
        return None
    _, version, length = struct.unpack(form.HEAD, nvm[at : at + HEAD_SIZE])
    end = at + HEAD_SIZE + length + CHECK_SIZE
    if end > storage.size:
        return None
    snapshot = check = checksum(nvm[at : end - CHECK_SIZE])
    if check != bytes(nvm[end - CHECK_SIZE : end]):
        return None
    if version > form.VERSION:
        storage.newer, storage.notice = True, ""
        return Profile(), None
    try:
        profile, match = unpack(nvm[at + HEAD_SIZE : end - CHECK_SIZE])
        while match and end + MOVE_SIZE <= storage.size:
            move = bytes(nvm[end : end + MOVE_SIZE])
            if move[0] > 11 or move[1:] != checksum(check + move[:1]):
                break
            match.game.play(move[0])
            snapshot, check, end = b"", move[1:], end + MOVE_SIZE
    except (ValueError, IndexError):
        return None
    storage.plies = len(match.game.moves) if match else 0
    storage.used = max(storage.used, end)  # a record can end in bytes that look blank
    if end < storage.used:
        storage.notice = LATEST_LOST
    else:
        storage.snapshot, storage.chain = snapshot, check
    return profile, match


def unpack(body: bytearray) -> tuple[Profile, Match | None]:
    """Raises ValueError or IndexError if the bytes make no sense. Every move is played again, and so checked."""
    profile = Profile()
    settings, solved, signed_in, rival, count = _fields(form.PROFILE, body, 0)
    if any(settings[at] >= limit for at, limit in enumerate(CHOICES)):
        raise ValueError("no such setting")
    profile.settings, profile.solved = bytearray(settings), bytearray(solved)
    at = struct.calcsize(form.PROFILE)
    for _ in range(count):
        fields = _fields(form.PLAYER, body, at)
        if fields[0].strip(NAME_LETTERS.encode()) or fields[10] > 3:
            raise ValueError("no such player")
        player = Player(fields[0].decode())
        player.results, player.best = array("H", fields[1:10]), fields[10:]
        profile.players.append(player)
        at += struct.calcsize(form.PLAYER)
        gc.collect()  # here and below, so that what lasts ends up packed together
    profile.player, profile.rival = _player(profile, signed_in), _player(profile, rival)
    return profile, _unpack_match(profile, body, at) if at < len(body) else None


def _unpack_match(profile: Profile, body: bytearray, at: int) -> Match:
    board, first, no_slam, level, south, north, ranked, settled, *rest = _fields(form.MATCH, body, at)
    stopped, count = rest[2:]
    at += struct.calcsize(form.MATCH)
    if sum(board) != 48 or first > 1:
        raise ValueError("no such position")
    moves = bytearray(count)
    for ply in range(count):
        moves[ply] = 6 * ((first + ply) % 2) + body[at + ply // 3] // 6 ** (ply % 3) % 6
    game = Game((board, first), RULE_SETS[no_slam], moves)
    if stopped == form.AGREED:
        game.agree_to_stop()
    elif stopped:
        game.resign(stopped - form.RESIGNED)
    match = Match(
        game, None if level == form.NOBODY else (0, 1, 2)[level], [_player(profile, south), _player(profile, north)]
    )
    match.ranked, match.settled, match.series = bool(ranked), bool(settled), rest[:2]
    return match


def _fields(layout: str, body: bytearray, at: int) -> tuple:
    if at + struct.calcsize(layout) > len(body):
        raise ValueError("cut short")
    return struct.unpack_from(layout, body, at)


def _player(profile: Profile, number: int) -> Player | None:
    return None if number == form.NOBODY else profile.players[number]
