"""A profile and a match as tagged fields, which docs/formats.md lists. `decoding` reads them back."""

import struct
from binascii import crc32

from oware_core.game import AGREEMENT, RESIGNATION
from oware_handheld.save.profile import DEFAULTS, LEVEL, OPPONENTS

if False:  # for the type checker alone
    from oware_handheld.save.match import Match
    from oware_handheld.save.profile import Player, Profile

MAGIC = b"OWAR"
VERSION = 2
HEAD = "<4sBH"  # the magic, the version, the body's length: every version keeps this frame
FIELD = "<BH"  # a tag and a length

# The tags, which keep their meaning for good: in the body, in a player, and in a match.
SETTING, SOLVED, PLAYER, PEOPLE, MATCH = range(1, 6)
NUMBER, NAME, SHOWN, POINTS, RECORDS = range(1, 6)
START, RULES, OPPONENT, SEATS, GUEST, STANDING, STOPPED, MOVES, MORE = range(1, 10)

FIRST_PUZZLES = b"\1"  # the id of the set
AGREED, RESIGNED = 1, 2  # plus the side that resigned


def field(tag: int, value: bytes | bytearray) -> bytes:
    return struct.pack(FIELD, tag, len(value)) + value


def snapshot(profile: "Profile", match: "Match | None") -> bytes:
    """It is gathered in small parts, so that the heap needs room for the whole only once."""
    parts = [b"", profile.unknown]  # first, so that where this release has its own say, that counts
    for setting, choice in enumerate(profile.settings):
        if choice != DEFAULTS[setting]:
            parts.append(field(SETTING, bytes([setting, OPPONENTS[choice] if setting == LEVEL else choice])))
    if profile.solved:
        parts.append(field(SOLVED, FIRST_PUZZLES + profile.solved.to_bytes(16, "little")))
    for player in profile.players:
        parts.append(field(PLAYER, _player(player)))
    parts.append(field(PEOPLE, _numbers(profile.player, profile.rival) + struct.pack("<H", profile.numbered)))
    if match:
        inside = _match(match)
        parts += [struct.pack(FIELD, MATCH, sum(map(len, inside)))] + inside
    else:
        parts.append(profile.unknown_match)
    parts[0] = struct.pack(HEAD, MAGIC, VERSION, sum(map(len, parts)))
    check = 0
    for part in parts:
        check = crc32(part, check)
    return b"".join(parts + [struct.pack("<I", check)])


def _numbers(*players: "Player | None") -> bytes:
    return struct.pack("<2H", *[player.number if player else 0 for player in players])


def _player(player: "Player") -> bytes:
    fields = player.unknown + field(NUMBER, struct.pack("<H", player.number))
    fields += field(NAME, player.full_name or player.name)
    if player.full_name:
        fields += field(SHOWN, player.name)
    if player.points or player.records:
        fields += field(POINTS, struct.pack("<I", player.points)) + field(RECORDS, player.records)
    return fields


def _match(match: "Match") -> list[bytes]:
    game = match.game
    parts = [
        match.unknown,
        field(START, game.start[0] + bytes([game.start[1]])),
        field(RULES, bytes([game.no_slam])),
        field(SEATS, _numbers(*match.players)),
        field(STANDING, bytes([match.ranked, match.settled] + match.series)),
    ]
    if match.level is not None:
        parts.append(field(OPPONENT, bytes([OPPONENTS[match.level]])))
    for side, player in enumerate(match.players):
        if player and not player.number:
            parts.append(field(GUEST, bytes([side]) + _player(player)))
    if game.outcome and game.outcome.reason in (AGREEMENT, RESIGNATION):
        stopped = AGREED if game.outcome.reason == AGREEMENT else RESIGNED + 1 - game.outcome.winner
        parts.append(field(STOPPED, bytes([stopped])))
    plies = len(game.moves)
    packed = bytearray((plies + 2) // 3)
    for ply in range(plies):  # three to a byte, in base 6
        packed[ply // 3] += game.moves[ply] % 6 * 6 ** (ply % 3)
    return parts + [struct.pack(FIELD + "H", MOVES, 2 + len(packed), plies), bytes(packed)]
