"""A profile and a match as tagged fields, which docs/formats.md lists. `decoding` reads them back."""

import struct

from micropython import const

from oware_core.game import AGREEMENT, DRAW_AGREED, TIME
from oware_core.rules import SOUTH
from oware_handheld.model.profile import DEFAULTS, OPPONENTS
from oware_handheld.model.settings import LEVEL
from oware_handheld.save import tags
from oware_handheld.save.framing import FIELD, field

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.game import Game
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player, Profile

PUZZLE_SETS = const(3)  # of 128 each, with ids from 1
AGREED = const(1)
RESIGNED = const(2)  # plus the side that resigned
LOST_ON_TIME = const(4)  # likewise
AGREED_DRAW = const(6)
CLOCKS = const("<4s2I")  # the match's clock, and the milliseconds that each side has left


def body(profile: "Profile", players: "list[Player]", match: "Match | None") -> "Iterator[bytes]":
    """Yield the fields in small parts, with those `players` of the profile's and none of its `finished_games`."""
    yield profile.unknown  # first, so that this release's own fields override any with the same tag
    for setting, choice in enumerate(profile.settings):
        if choice != DEFAULTS[setting]:
            yield field(tags.BODY_SETTING, bytes([setting, OPPONENTS[choice] if setting == LEVEL else choice]))
    solved = profile.shared_solved.to_bytes(16 * PUZZLE_SETS, "little")
    for at in range(PUZZLE_SETS):
        if any(bits := solved[16 * at : 16 * at + 16]):
            yield field(tags.BODY_SHARED_SOLVED, bytes([at + 1]) + bits)
    if profile.shared_learned:
        yield field(tags.BODY_SHARED_LEARNED, struct.pack("<I", profile.shared_learned))
    if profile.shared_solved or profile.shared_learned:
        yield field(tags.BODY_SHARERS, struct.pack("<H", profile.sharers))
    yield _if_any(tags.BODY_LANGUAGE, profile.language) + _if_any(tags.BODY_PUZZLE_PROGRESS, profile.puzzle_progress)
    yield _if_any(tags.BODY_SOLVED, profile.solved) + _if_any(tags.BODY_LEARNED, profile.learned)
    yield _if_any(tags.BODY_SEEN, profile.seen) + _if_any(tags.BODY_POSITION, profile.position)
    yield _if_any(tags.BODY_TOURNAMENT, profile.tournament)
    yield _if_any(tags.BODY_FAULT, profile.fault)
    for player in players:
        yield field(tags.BODY_PLAYER, player_fields(player))
    yield field(tags.BODY_PEOPLE, _numbers(profile.player, profile.rival) + struct.pack("<H", profile.numbered))
    if not match:
        yield profile.unknown_match
        return
    fields, moves = match_fields(match), match.game.moves
    yield struct.pack(FIELD, tags.BODY_MATCH, len(fields) + 5 + (len(moves) + 2) // 3) + fields
    yield from move_fields(moves)


def finished_games(profile: "Profile") -> list[tuple[int, bytes]]:
    """Return their tags and values. A save that has no room for them all keeps the first."""
    games = [(tags.BODY_TOURNAMENT_GAMES, some) for some in profile.tournament_games]
    return games + [(tags.BODY_KEPT, game) for game in profile.kept]


def how_stopped(game: "Game") -> int:
    if not (game.outcome and game.was_stopped()):
        return 0
    winner, why = game.outcome
    if why == AGREEMENT:
        return AGREED_DRAW if game.result() == DRAW_AGREED else AGREED
    return (LOST_ON_TIME if why == TIME else RESIGNED) + 1 - winner


def _if_any(tag: int, value: bytes) -> bytes:
    return field(tag, value) if value else b""


def move_fields(moves: bytearray) -> "Iterator[bytes]":
    yield struct.pack(FIELD + "H", tags.MATCH_MOVES, 2 + (len(moves) + 2) // 3, len(moves))
    for start in range(0, len(moves), 48):
        some = moves[start : start + 48] + b"\0\0"  # three to a byte, in base 6
        yield bytes([some[at] % 6 + some[at + 1] % 6 * 6 + some[at + 2] % 6 * 36 for at in range(0, len(some) - 2, 3)])


def _numbers(*players: "Player | None") -> bytes:
    return struct.pack("<2H", *[player.number if player else 0 for player in players])


def player_fields(player: "Player") -> bytes:
    fields = player.unknown + field(tags.PLAYER_NUMBER, struct.pack("<H", player.number))
    fields += field(tags.PLAYER_NAME, player.full_name or player.name)
    if player.full_name:
        from oware_handheld.model.names import in_utf8  # not at the top, since most saves have no need of it

        if in_utf8(player.name) != player.full_name:
            fields += field(tags.PLAYER_SHOWN, in_utf8(player.name))
    if player.points or player.records:
        fields += field(tags.PLAYER_POINTS, struct.pack("<I", player.points))
        fields += field(tags.PLAYER_RECORDS, player.records)
    if player.doubt:
        fields += field(tags.PLAYER_RATING, struct.pack("<2H", player.rating, player.doubt))
    elif player.experience:  # which a rating takes the place of
        fields += field(tags.PLAYER_EXPERIENCE, bytes([player.experience]))
    fields += _if_any(tags.PLAYER_RIVALRIES, player.rivalries)
    fields += _if_any(tags.PLAYER_PUZZLE_PROGRESS, player.puzzle_progress) + _if_any(tags.PLAYER_SEEN, player.seen)
    return fields + _if_any(tags.PLAYER_SOLVED, player.solved) + _if_any(tags.PLAYER_LEARNED, player.learned)


def match_fields(match: "Match") -> bytes:
    """Return all its fields but the moves."""
    game = match.game
    fields = match.unknown + field(tags.MATCH_START, game.start[0] + bytes([game.start[1]]))
    fields += field(tags.MATCH_RULES, bytes([game.no_slam])) + field(tags.MATCH_SEATS, _numbers(*match.players()))
    fields += field(tags.MATCH_STANDING, bytes([match.ranked, match.settled] + match.series))
    if match.computer:
        fields += field(tags.MATCH_OPPONENT, bytes([OPPONENTS[match.computer.level]]))
    if match.is_computer(SOUTH):
        fields += field(tags.MATCH_COMPUTER_SIDE, bytes([SOUTH]))
    if match.best_of > 1:
        fields += field(tags.MATCH_BEST_OF, bytes([match.best_of]))
    for side, player in enumerate(match.players()):
        if player and not player.number:
            fields += field(tags.MATCH_GUEST, bytes([side]) + player_fields(player))
    if game.was_stopped():
        fields += field(tags.MATCH_STOPPED, bytes([how_stopped(game)]))
    if match.clock:
        fields += field(tags.MATCH_CLOCK, struct.pack(CLOCKS, match.clock, *match.left_ms))
    if match.told is not None and not game.outcome:
        fields += field(tags.MATCH_TOLD, bytes([match.told + 1]))
    if match.pairing >= 0:
        fields += field(tags.MATCH_PAIRING, bytes([match.pairing]))
    if match.only_opened:
        fields += field(tags.MATCH_ONLY_OPENED, b"")
    return fields + _if_any(tags.MATCH_HANDICAP, match.handicap) + _if_any(tags.MATCH_DATE, match.date)
