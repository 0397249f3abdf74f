"""To study the ranked game in progress is help, as a hint is. So the player is asked first, and it is then unranked."""

from oware_core import rules
from oware_core.engine.book import book_key
from oware_handheld.screens.base.menu import Ask

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_core.game import Game
    from oware_core.records.tree import Node
    from oware_handheld.kernel.app import App

_NEAR = 2  # plies, before or after


def ranked_game(app: "App") -> "Game | None":
    match = app.match
    return match.game if match and match.ranked and not match.game.outcome else None


def key_of(node: "Node") -> int:
    """It is the same for the board turned round."""
    return book_key(bytearray(node.board), node.side)


def keys_near(game: "Game | None") -> set[int]:
    """Return the keys of the positions whose best lines would tell of the next move. An unplayed game has none."""
    if not (game and game.moves):
        return set()
    board, keys = bytearray(game.start[0]), set()
    for ply, house in enumerate(game.moves):
        if ply >= len(game.moves) - _NEAR:
            keys.add(book_key(board, house // 6))
        rules.play(board, house)
    boards, side = [board], game.side
    for _ in range(_NEAR + 1):
        keys.update([book_key(board, side) for board in boards])
        boards = [_after(board, house) for board in boards for house in range(6 * side, 6 * side + 6) if board[house]]
        side = 1 - side
    return keys


def _after(board: bytearray, house: int) -> bytearray:
    board = bytearray(board)
    rules.play(board, house)
    return board


def ask_to_unrank(app: "App", then: "Callable[[], None]") -> None:
    def agree() -> None:
        assert app.match
        app.match.ranked = False
        app.save_soon()  # or a reload would make the game ranked again
        then()

    app.show(Ask(app, "unrank.study", "unrank.text", "unrank.agree", agree))
