"""Counting the lines of play, the standard check of a move generator."""

from oware_core.game import Game


def perft(game: Game, depth: int) -> int:
    """Return how many sequences of exactly `depth` legal moves there are."""
    if depth <= 1:
        return len(game.legal_moves()) if depth else 1
    return sum(perft_by_move(game, depth).values())


def perft_by_move(game: Game, depth: int) -> dict[int, int]:
    return {house: perft(after(game, house), depth - 1) for house in game.legal_moves() if depth}


def after(game: Game, house: int) -> Game:
    """Return a copy with the move played, which is quicker than an undo."""
    child = object.__new__(Game)
    child.__dict__ = vars(game) | {"board": game.board[:], "moves": game.moves[:]}
    child.play(house)
    return child
