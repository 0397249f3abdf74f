"""A tournament's game as a row of a menu."""

from oware_handheld.display.name_pairs import with_names
from oware_handheld.model.tournament import DRAWN, NORTH_WON
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.kernel.loader import Link
    from oware_handheld.model.tournament import Tournament


def game_words(view: "View", tournament: "Tournament", game: int) -> bytes:
    """The winner comes first, or else South."""
    one, other = [tournament.players[player] for player in tournament.pairing(game)]
    result = tournament.results[game]
    if result == NORTH_WON:
        one, other = other, one
    message = "past.drew" if result == DRAWN else "past.beat" if result else "tournament.versus"
    return with_names(view, message, one, other)[0]


def game_row(view: "View", tournament: "Tournament", game: int, back: "Link") -> Item:
    return Item(game_words(view, tournament, game), to.Fixture(game, back))
