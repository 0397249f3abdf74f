"""The first format of the save, whose fields had fixed places. It is read by turning it into today's."""

import struct

from oware_handheld.model.profile import RECORD
from oware_handheld.save import tags
from oware_handheld.save.framing import field

_PROFILE = "<11s16s3B"
_PLAYER = "<3s9H3B"
_MATCH = "<15s4B4sB"
_NOBODY = 255

# These are the first format's values, and must not follow changes to the game.
_LEVEL = 7  # the setting
_OPPONENTS = b"ENX"
_POINTS = (10, 30, 100)


def upgrade(old: bytes) -> bytes:
    """Return a snapshot's body as fields. Raises ValueError or IndexError if it makes no sense."""
    settings, solved, signed_in, rival, count = _unpack(_PROFILE, old, 0)
    parts = [field(tags.BODY_SHARED_SOLVED, b"\1" + solved)]
    for setting, choice in enumerate(settings):
        parts.append(field(tags.BODY_SETTING, bytes([setting, _OPPONENTS[choice] if setting == _LEVEL else choice])))
    at = struct.calcsize(_PROFILE)
    for number in range(1, count + 1):
        parts.append(field(tags.BODY_PLAYER, _player(number, _unpack(_PLAYER, old, at))))
        at += struct.calcsize(_PLAYER)
    parts.append(field(tags.BODY_PEOPLE, _numbers(signed_in, rival) + struct.pack("<H", count)))
    if at < len(old):
        parts.append(field(tags.BODY_MATCH, _match(old, at)))
    return b"".join(parts)


def _unpack(layout: str, old: bytes, at: int) -> tuple:
    if at + struct.calcsize(layout) > len(old):
        raise ValueError("it is cut short")
    return struct.unpack_from(layout, old, at)


def _numbers(*places: int) -> bytes:
    return struct.pack("<2H", *[0 if place == _NOBODY else place + 1 for place in places])


def _player(number: int, old: tuple) -> bytes:
    """The first format has one best win for a player, which follows its level's number plus one."""
    points, records = 0, b""
    for level in range(3):
        results, best = old[1 + 3 * level : 4 + 3 * level], old[11:] if old[10] == level + 1 else (0, 0)
        points += _POINTS[level] * results[0]
        if any(results + best):
            records += struct.pack(RECORD, _OPPONENTS[level], *(results + best))
    fields = field(tags.PLAYER_NUMBER, struct.pack("<H", number)) + field(tags.PLAYER_NAME, old[0])
    return fields + field(tags.PLAYER_POINTS, struct.pack("<I", points)) + field(tags.PLAYER_RECORDS, records)


def _match(old: bytes, at: int) -> bytes:
    start, no_slam, level, south, north, standing, stopped = _unpack(_MATCH, old, at)
    fields = field(tags.MATCH_START, start) + field(tags.MATCH_RULES, bytes([no_slam]))
    fields += field(tags.MATCH_SEATS, _numbers(south, north))
    if level != _NOBODY:
        fields += field(tags.MATCH_OPPONENT, _OPPONENTS[level : level + 1] or b"?")
    fields += field(tags.MATCH_STANDING, standing) + field(tags.MATCH_STOPPED, bytes([stopped]))
    return fields + field(tags.MATCH_MOVES, old[at + struct.calcsize(_MATCH) :])
