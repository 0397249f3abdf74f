"""Deleting a player."""

from oware_handheld.model.results import rivalries_after
from oware_handheld.save.past_games import with_name_of

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player, Profile


def delete(player: "Player", profile: "Profile", match: "Match | None") -> None:
    """Only their name stays, in the games that they finished."""
    profile.kept = [with_name_of(player, game) for game in profile.kept]
    if match:
        match.unseat(player)
    if profile.player is player:
        profile.player = None
    if profile.rival is player:
        profile.rival = None
    for other in profile.players:
        other.rivalries = rivalries_after(other, player, None)
    profile.players.remove(player)
