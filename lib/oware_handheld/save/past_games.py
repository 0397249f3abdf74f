"""The past games, which are kept as the save has them."""

import struct

from oware_handheld.model.profile import KEPT, KEPT_SIZE, OPPONENTS, Player
from oware_handheld.save import tags
from oware_handheld.save.encoding import match_fields, move_fields, player_fields
from oware_handheld.save.framing import field, fields

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile
    from oware_handheld.save.storage import Storage


def keep(profile: "Profile", match: "Match", storage: "Storage") -> None:
    """Add a finished game, when another takes its place."""
    game, rival = match.game, match.seats[1 - match.own_side].player
    if len(game.moves) > storage.most_kept_plies:
        game.forget((len(game.moves) - storage.most_kept_plies + 1) // 2 * 2)
        storage.tell("saving.kept_shortened")
    mark = OPPONENTS[match.computer.level] if match.computer else 0
    kept = struct.pack(KEPT, *game.result() + (mark, rival.number if rival else 0))
    kept += match_fields(match) + b"".join(list(move_fields(game.moves)))
    profile.kept = [kept] + profile.kept[: storage.most_games - 1]


def name_alone(player: Player) -> Player:
    """Return what stands for a player who has been deleted."""
    named = Player(player.name)
    named.full_name = player.full_name
    return named


def with_name_of(player: Player, game: bytes) -> bytes:
    """Return a past game that will still say who played it, when that player has been deleted."""
    try:
        numbers = struct.unpack("<2H", (dict(fields(game[KEPT_SIZE:]))[tags.MATCH_SEATS] + bytes(4))[:4])
    except (ValueError, LookupError):
        return game
    for side, number in enumerate(numbers):
        if number == player.number:
            game += field(tags.MATCH_GUEST, bytes([side]) + player_fields(name_alone(player)))
    return game
