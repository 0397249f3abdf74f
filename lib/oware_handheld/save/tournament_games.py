"""Putting a game that has just been played into the tournament."""

from oware_core.game import OPENING
from oware_core.rules import SOUTH
from oware_handheld.model.tournament import DRAWN, NORTH_WON, SOUTH_WON
from oware_handheld.save.encoding import how_stopped, move_fields
from oware_handheld.save.framing import FIELD_SIZE
from oware_handheld.save.tournaments import moves_of, set_result

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile
    from oware_handheld.save.storage import Storage


def enter(profile: "Profile", match: "Match", storage: "Storage") -> None:
    """The result always counts. The moves are kept if they are all there, and there is room."""
    game = match.game
    assert game.outcome
    moves = bytes([how_stopped(game)]) + b"".join(list(move_fields(game.moves)))[FIELD_SIZE:]
    room = storage.most_tournament_bytes - profile.tournament_bytes()
    room += len(moves_of(profile, match.pairing))  # if an error came between this and the rest of the counting
    if game.start != (OPENING, SOUTH) or FIELD_SIZE + len(moves) > room:
        moves = b""
        storage.tell("saving.result_only")
    winner = game.outcome.winner
    set_result(profile, match.pairing, DRAWN if winner is None else SOUTH_WON if winner == SOUTH else NORTH_WON, moves)
