"""Writing a board's snapshot: first to a slot of the file, and then to nvm."""

import struct
from binascii import crc32

from micropython import const

from oware_handheld.save import tags
from oware_handheld.save.encoding import body, finished_games
from oware_handheld.save.framing import CHECK_SIZE, FIELD, FIELD_SIZE, HEAD, HEAD_SIZE, MAGIC, VERSION, checksum, field
from oware_handheld.save.layout import BLANK, CHUNK, CONTENT_AT, COPY, PADDING, STRIDE
from oware_handheld.save.storage import GAMES_DROPPED, NO_FILE

if False:  # for the type checker alone
    from collections.abc import Iterator
    from typing import Any

    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile
    from oware_handheld.save.flash import FlashStorage

    Games = list[tuple[int, bytes]]  # as `finished_games` gives them

_BLOCK = const(512)
_ROOM_TO_PLAY = const(300)  # bytes of the log, which finished games leave for moves
_ROOM_FOR_A_GAME = const(1200)
_MOST_EXTRA = const(4000)  # bytes of finished games, which a slot has room for beside any snapshot
_FEWEST_PLIES = const(100)  # a shorter game is not what has filled a snapshot


def write_snapshot(
    storage: "FlashStorage", profile: "Profile", match: "Match | None", room: memoryview, to_nvm: bool
) -> bool:
    """Build a snapshot in `room`, and write it wherever it is not yet. Return whether one of the copies has it."""
    games = finished_games(profile)
    while not (end := _fill(room, profile, match, games)):
        if profile.fault:  # the least of the losses
            profile.fault = b""
        elif not match or len(match.game.moves) < _FEWEST_PLIES:
            return storage.report(0, 1)
        else:
            match.game.forget(len(match.game.moves) // 4 * 2)
            storage.tell("shortened.text")
    end, left_out = _add_games(room, end, games, _ROOM_TO_PLAY * storage.appends)
    length = _seal(storage, room, end, left_out)
    check, saved = bytes(room[length - CHECK_SIZE : length]), checksum(match.game.moves) if match else b""

    # An erase takes longer than an append, so it is taken between games if there is a choice.
    spare = _ROOM_FOR_A_GAME if match and not match.saved else 0
    at = storage.used if storage.appends and storage.used + length + spare <= storage.size else 0
    if storage.chain == check:
        at = storage.used - length
    else:
        storage.chain = b""
    extra = list(left_out)
    while sum([FIELD_SIZE + len(game) for _, game in extra]) > _MOST_EXTRA:
        extra.pop()
    if storage.in_file != check:
        storage.in_file = b""
        _copy(storage, room[CONTENT_AT:end], extra, check, at + length)
        if storage.in_file:
            copied = len(games) - len(left_out) + len(extra)
            storage.spare_games = b"".join([checksum(game) for _, game in games[:copied]])
    if to_nvm and not storage.chain and _put_in_nvm(storage, room, at, length):
        storage.in_nvm = check

    in_nvm, in_file = bool(storage.chain), bool(storage.in_file)
    if match and (in_nvm or in_file):
        match.saved, match.unsaved_ms = saved, [0, 0]
    for _, game in left_out:
        if checksum(game) not in storage.spare_games:
            storage.spare_games += checksum(game)
            storage.tell(GAMES_DROPPED)
    return storage.report(in_nvm + in_file, (to_nvm and not in_nvm) + (storage.has_file() and not in_file))


def _fill(room: memoryview, profile: "Profile", match: "Match | None", games: "Games") -> int:
    """Put in all but the finished games, a small part at a time. Return where that ends, or 0 if it does not fit."""
    end, most = CONTENT_AT, len(room) - _tail_size(games)
    for part in body(profile, profile.players, match):
        if end + len(part) > most:
            return 0
        room[end : end + len(part)] = part
        end += len(part)
    return end


def _tail_size(games: "Games") -> int:
    """Return the most that can follow the games: the checksums of those that are left out, and the frame's."""
    return CHECK_SIZE + (FIELD_SIZE + CHECK_SIZE * len(games) if games else 0)


def _add_games(room: memoryview, end: int, games: "Games", spare: int) -> "tuple[int, Games]":
    """Add as many finished games as fit. Return where they end, and the others."""
    for number, game in enumerate(games):
        part = field(*game)
        if end + len(part) + spare + _tail_size(games) > len(room):
            return end, games[number:]
        room[end : end + len(part)] = part
        end += len(part)
    return end, []


def _seal(storage: "FlashStorage", room: memoryview, end: int, left_out: "Games") -> int:
    """Finish the snapshot, and return its length. One that has not changed keeps its number, and so its checksum."""
    if left_out:
        part = field(tags.BODY_LEFT_OUT, b"".join([checksum(game) for _, game in left_out]))
        room[end : end + len(part)] = part
        end += len(part)
    content = checksum(room[CONTENT_AT:end])
    storage.number, storage.content = storage.number + (content != storage.content), content
    struct.pack_into(HEAD + "BHI", room, 0, MAGIC, VERSION, end - HEAD_SIZE, tags.BODY_NUMBER, 4, storage.number)
    room[end : end + CHECK_SIZE] = checksum(room[:end])
    return end + CHECK_SIZE


def _put_in_nvm(storage: "FlashStorage", room: memoryview, at: int, length: int) -> bool:
    """At 0 the log starts again, and whatever lay beyond the snapshot is made blank."""
    end = length if at else max(length, storage.used)
    for start in range(length, end, CHUNK):
        room[start : min(start + CHUNK, end)] = BLANK * min(CHUNK, end - start)
    return storage.write_nvm(at, room[:end], length)


def _copy(storage: "FlashStorage", content: memoryview, extra: "Games", check: bytes, nvm_end: int) -> None:
    """Write the snapshot, with the games that nvm leaves out, to a slot that is not the newest."""
    drive = storage.drive
    if not (drive and storage.has_file()):
        return
    file = drive.open_to_write()
    if not file:
        storage.tell(NO_FILE)
        return
    parts: list[Any] = [field(tags.BODY_COPY, struct.pack(COPY, storage.number, storage.in_nvm, check, nvm_end))]
    parts.append(content)
    for tag, game in extra:  # in two parts, so that it is not copied
        parts += [struct.pack(FIELD, tag, len(game)), game]
    parts.insert(0, struct.pack(HEAD, MAGIC, VERSION, sum(map(len, parts))))
    total = 0
    for part in parts:
        total = crc32(part, total)
    parts.append(struct.pack("<I", total))
    block = bytearray(_BLOCK)  # the only one, since a full heap has few gaps of that size
    try:
        for step in (1, 1, 2)[: storage.slots]:  # the next slot gets two tries, and then may be worn out
            slot = (storage.slot + step) % storage.slots
            file.seek(PADDING + slot * STRIDE)
            for _ in _blocks(parts, block):
                file.write(block)
            drive.sync()
            if _check_slot(file, PADDING + slot * STRIDE, parts, block):
                storage.slot, storage.in_file = slot, check
                return
    except OSError as error:
        print("Oware cannot write to its file:", error)


def _check_slot(file: "Any", at: int, parts: list, block: bytearray) -> bool:
    """Return whether a slot reads back. If not, clear it.

    A SAMD51's firmware does not erase a block that starts with blank bytes, and what it writes there is then garbled.
    It does erase one of zeros.
    """
    whole = True
    for filled in _blocks(parts, block):
        start = memoryview(block)[: filled - CHECK_SIZE]  # all frames of a length have one CRC, if that takes in theirs
        written = crc32(start), crc32(block)
        file.seek(at)
        if file.readinto(block) != _BLOCK or (crc32(start), crc32(block)) != written:
            whole = False
            file.seek(at)
            file.write(bytes(_BLOCK))
        at += _BLOCK
    return whole


def _blocks(parts: list, block: bytearray) -> "Iterator[int]":
    """Put the parts in `block`, and yield how full it is. `sync` would leave less than a block in a buffer."""
    filled = 0
    for whole in parts:
        part = memoryview(whole)
        while part:
            size = min(len(part), _BLOCK - filled)
            block[filled : filled + size], part, filled = part[:size], part[size:], (filled + size) % _BLOCK
            if not filled:
                yield _BLOCK
    if filled:
        yield filled
