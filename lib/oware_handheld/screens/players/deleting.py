"""Deleting a player."""

from oware_handheld.model.match import Person
from oware_handheld.model.results import rivalries_after
from oware_handheld.save.past_games import keep, with_name_of

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player, Profile
    from oware_handheld.save.storage import Storage


def delete(player: "Player", profile: "Profile", match: "Match | None", storage: "Storage") -> "Match | None":
    """Return the match, unless it was theirs and has become a past game. Only their name stays, in those."""
    if match and match.is_past_game() and player in match.players():
        keep(profile, match, storage)
        match = None
    profile.kept = [with_name_of(player, game) for game in profile.kept]
    for seat in match.seats if match else ():
        if match and isinstance(seat, Person) and seat.player is player:  # a guest takes their place
            match.ranked, seat.player = False, None
    if profile.player is player:
        profile.player = None
    if profile.rival is player:
        profile.rival = None
    for other in profile.players:
        other.rivalries = rivalries_after(other, player, None)
    profile.players.remove(player)
    return match
