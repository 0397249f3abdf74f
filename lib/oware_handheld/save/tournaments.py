"""The tournament, which the profile keeps as the save has it. docs/formats.md has the layout."""

import struct

from micropython import const

from oware_handheld.model.profile import Player
from oware_handheld.model.tournament import Tournament
from oware_handheld.save.framing import field, fields
from oware_handheld.save.layout import TOURNAMENT, TOURNAMENT_SIZE

if False:  # for the type checker alone
    from oware_handheld.model.profile import Profile

_AT_ONCE = const(256)  # bytes of moves to a field: a heap in use has room for that, and nvm for the fields' checksums


def load(profile: "Profile") -> Tournament:
    packed, players = profile.tournament, {player.number: player for player in profile.players}
    count, no_slam, clock, withdrawn = struct.unpack_from(TOURNAMENT, packed)
    numbers = struct.unpack_from("<%dH" % count, packed, TOURNAMENT_SIZE)
    tournament = Tournament([players.get(number) or Player(b"?") for number in numbers], no_slam, clock * any(clock))
    start = TOURNAMENT_SIZE + 2 * count
    end = start + len(tournament.results)
    tournament.results[:], tournament.withdrawn = packed[start:end], withdrawn
    for place, named in fields(packed[end:]):  # those who have been deleted
        from oware_handheld.model.names import rename  # not at the top, since there are seldom any

        shown, full_name = named.split(b"\n", 1)
        rename(tournament.players[place], full_name or shown, shown)
    return tournament


def store(profile: "Profile", tournament: Tournament) -> None:
    players = tournament.players
    packed = struct.pack(TOURNAMENT, len(players), tournament.no_slam, tournament.clock, tournament.withdrawn)
    packed += struct.pack("<%dH" % len(players), *[player.number for player in players]) + tournament.results
    for place, player in enumerate(players):
        if not player.number:  # they have been deleted
            from oware_handheld.model.names import in_utf8

            packed += field(place, in_utf8(player.name) + b"\n" + player.full_name)
    profile.tournament = packed


def moves_of(profile: "Profile", game: int) -> bytes:
    """Return how a game was stopped and its packed moves, or nothing if those are not kept."""
    for some in profile.tournament_games:
        for number, moves in fields(some):
            if number == game:
                return moves
    return b""


def set_result(profile: "Profile", game: int, result: int, moves: bytes = b"") -> None:
    """Doing this twice is harmless."""
    tournament, kept = load(profile), list(profile.tournament_games)
    if moves_of(profile, game):
        for at, some in enumerate(kept):
            kept[at] = b"".join([field(*other) for other in fields(some) if other[0] != game])
    if moves:
        kept.append((kept.pop() if kept and len(kept[-1]) < _AT_ONCE else b"") + field(game, moves))
    tournament.results[game], profile.tournament_games = result, tuple([some for some in kept if some])
    store(profile, tournament)
