"""The puzzles that someone has solved and the lessons that they have finished, as a bit for each.

Ticks were once shared. Those are stored once, and count for the guest and for everyone who was a player then.
"""

if False:  # for the type checker alone
    from oware_handheld.model.profile import Player, Profile


def solved_by(player: "Player | None", profile: "Profile") -> int:
    return int.from_bytes((player or profile).solved, "little") | profile.shared_solved * _shares(player, profile)


def learned_by(player: "Player | None", profile: "Profile") -> int:
    return int.from_bytes((player or profile).learned, "little") | profile.shared_learned * _shares(player, profile)


def _shares(player: "Player | None", profile: "Profile") -> bool:
    return not player or player.number <= profile.sharers


def ticked(ticks: bytes, number: int) -> bytes:
    """Return someone's `solved` or `learned`, with one more."""
    return (int.from_bytes(ticks, "little") | 1 << number).to_bytes(max(len(ticks), number // 8 + 1), "little")
