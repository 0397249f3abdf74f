"""Deleting a player."""

from oware_handheld.model.match import Person
from oware_handheld.model.results import rivalries_after
from oware_handheld.save.past_games import keep, name_alone, with_name_of
from oware_handheld.save.tournaments import load, store

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player, Profile
    from oware_handheld.save.storage import Storage


def delete(player: "Player", profile: "Profile", match: "Match | None", storage: "Storage") -> "Match | None":
    """Return the match, unless it was theirs and has become a past game.

    Only their name stays, in those and in the tournament, from which they withdraw.
    """
    if match and match.is_past_game() and player in match.players():
        keep(profile, match, storage)
        match = None
    profile.kept = [with_name_of(player, game) for game in profile.kept]
    for seat in match.seats if match else ():
        if match and isinstance(seat, Person) and seat.player is player:  # a guest takes their place
            match.ranked, match.pairing, seat.player = False, -1, None
    if profile.tournament and player in (tournament := load(profile)).players:
        place = tournament.players.index(player)
        tournament.players[place] = name_alone(player)
        tournament.withdrawn |= (tournament.next_game() is not None) << place
        store(profile, tournament)
    if profile.player is player:
        profile.player = None
    if profile.rival is player:
        profile.rival = None
    for other in profile.players:
        other.rivalries = rivalries_after(other, player, None)
    profile.players.remove(player)
    return match
