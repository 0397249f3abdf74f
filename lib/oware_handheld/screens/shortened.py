"""Letting go of a game's first moves, when it has more than the heap has room for."""

from oware_core.game import AGREEMENT, Game
from oware_core.rules import play
from oware_handheld.screens.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.routes import Route


def shortened(game: Game, plies: int) -> Game:
    """Return the same game from a later start, so that it has at most so many plies."""
    board, first = bytearray(game.start[0]), (len(game.moves) - plies + 1) // 2 * 2
    for ply in range(first):
        play(board, game.moves[ply])
    later = Game((board, game.start[1]), game.rule_set, game.moves[first:])
    if game.outcome and not later.outcome:
        if game.outcome.reason == AGREEMENT or game.board != later.board:
            later.agree_to_stop()
        else:
            later.resign(1 - game.outcome.winner)
    return later


class Shortened(Page):
    def __init__(self, app: "App", then: "Route") -> None:
        assert app.match
        app.match.game = shortened(app.match.game, app.handheld.most_plies // 2)
        super().__init__(app, "shortened.heading", "shortened.text", lambda: app.go(then))
        app.soon(app.save)
