"""A profile and a match as bytes, laid out as in docs/formats.md. `restore` reads them back."""

import struct

from oware_core.game import AGREEMENT, RESIGNATION
from oware_handheld.save.match import Match
from oware_handheld.save.profile import Player, Profile
from oware_handheld.save.storage import checksum

MAGIC = b"OWAR"
VERSION = 1
HEAD = "<4sBH"  # the magic, the version, the body's length: every version keeps this frame
HEAD_SIZE = 7

PROFILE = "<11s16s3B"
PLAYER = "<3s9H3B"
MATCH = "<14s10BH"
NOBODY = 255
PLAYING_ON, AGREED, RESIGNED = range(3)  # plus the side that resigned


def snapshot(profile: Profile, match: Match | None) -> bytearray:
    def number(player: Player | None) -> int:
        return profile.players.index(player) if player in profile.players else NOBODY

    people = (number(profile.player), number(profile.rival), len(profile.players))
    body = bytearray(HEAD_SIZE)  # which is filled in last
    body.extend(struct.pack(PROFILE, bytes(profile.settings), bytes(profile.solved), *people))
    for player in profile.players:
        body.extend(struct.pack(PLAYER, player.name.encode(), *(tuple(player.results) + player.best)))
    if match:
        game, moves = match.game, match.game.moves
        board, first = game.start
        stopped = PLAYING_ON
        if game.outcome and game.outcome.reason in (AGREEMENT, RESIGNATION):
            stopped = AGREED if game.outcome.reason == AGREEMENT else RESIGNED + 1 - game.outcome.winner
        body.extend(
            struct.pack(
                MATCH, bytes(board), first, int(game.no_slam), NOBODY if match.level is None else match.level,
                number(match.players[0]), number(match.players[1]), int(match.ranked), int(match.settled),
                match.series[0], match.series[1], stopped, len(moves),
            )
        )  # fmt: skip
        for ply in range(len(moves)):  # three to a byte, in base 6
            if ply % 3:
                body[-1] += moves[ply] % 6 * 6 ** (ply % 3)
            else:
                body.append(moves[ply] % 6)
    struct.pack_into(HEAD, body, 0, MAGIC, VERSION, len(body) - HEAD_SIZE)
    body.extend(checksum(body))
    return body
