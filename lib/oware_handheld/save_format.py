"""A profile and a match as bytes: the body of a snapshot. docs/formats.md lays it out."""

import struct

from oware_core.game import AGREEMENT, RESIGNATION, RULE_SETS, Game
from oware_core.notation import format_position, parse_position
from oware_handheld.match import Match
from oware_handheld.profile import CHOICES, Player, Profile

VERSION = 1
_PROFILE = "<11s16s3B"
_PLAYER = "<3s9H3B"
_MATCH = "<14s10BH"
_NOBODY = 255
_PLAYING_ON, _AGREED, _RESIGNED = range(3)  # plus the side that resigned


def pack(profile: Profile, match: Match | None) -> bytearray:
    def number(player: Player | None) -> int:
        return profile.players.index(player) if player in profile.players else _NOBODY

    people = (number(profile.player), number(profile.rival), len(profile.players))
    body = bytearray(struct.pack(_PROFILE, bytes(profile.settings), bytes(profile.solved), *people))
    for player in profile.players:
        body.extend(struct.pack(_PLAYER, player.name.encode(), *(player.results + list(player.best))))
    if match:
        game, moves = match.game, match.game.moves
        board, first = parse_position(game.start)
        stopped = _PLAYING_ON
        if game.outcome and game.outcome.reason in (AGREEMENT, RESIGNATION):
            stopped = _AGREED if game.outcome.reason == AGREEMENT else _RESIGNED + 1 - game.outcome.winner
        body.extend(
            struct.pack(
                _MATCH, bytes(board), first, int(game.no_slam), _NOBODY if match.level is None else match.level,
                number(match.players[0]), number(match.players[1]), int(match.ranked), int(match.settled),
                match.series[0], match.series[1], stopped, len(moves),
            )
        )  # fmt: skip
        for ply in range(len(moves)):  # three to a byte, in base 6
            if ply % 3:
                body[-1] += moves[ply] % 6 * 6 ** (ply % 3)
            else:
                body.append(moves[ply] % 6)
    return body


def unpack(body: bytearray) -> tuple[Profile, Match | None]:
    """Raises ValueError or IndexError if the bytes make no sense. Every move is played again, and so checked."""
    profile = Profile()
    settings, solved, signed_in, rival, count = _fields(_PROFILE, body, 0)
    if any([settings[at] >= limit for at, limit in enumerate(CHOICES)]):
        raise ValueError("no such setting")
    profile.settings, profile.solved = bytearray(settings), bytearray(solved)
    at = struct.calcsize(_PROFILE)
    for _ in range(count):
        fields = _fields(_PLAYER, body, at)
        player = Player(fields[0].decode())
        player.results, player.best = list(fields[1:10]), fields[10:]
        profile.players.append(player)
        at += struct.calcsize(_PLAYER)
    profile.player, profile.rival = _player(profile, signed_in), _player(profile, rival)
    return profile, _unpack_match(profile, body, at) if at < len(body) else None


def _unpack_match(profile: Profile, body: bytearray, at: int) -> Match:
    board, first, no_slam, level, south, north, ranked, settled, *rest = _fields(_MATCH, body, at)
    stopped, count = rest[2:]
    at += struct.calcsize(_MATCH)
    game = Game(format_position(board, first), RULE_SETS[no_slam])
    for ply in range(count):
        game.play(6 * game.side + body[at + ply // 3] // 6 ** (ply % 3) % 6)
    if stopped == _AGREED:
        game.agree_to_stop()
    elif stopped:
        game.resign(stopped - _RESIGNED)
    match = Match(game, None if level == _NOBODY else (0, 1, 2)[level], [_player(profile, south), _player(profile, north)])
    match.ranked, match.settled, match.series = bool(ranked), bool(settled), rest[:2]
    return match


def _fields(layout: str, body: bytearray, at: int) -> tuple:
    if at + struct.calcsize(layout) > len(body):
        raise ValueError("cut short")
    return struct.unpack_from(layout, body, at)


def _player(profile: Profile, number: int) -> Player | None:
    return None if number == _NOBODY else profile.players[number]
