"""A bot that counts the seeds taken in the next four plies. Try `oware arena examples/bot.py easy`."""

from oware_core import Game


def lead(game: Game, plies: int) -> int:
    """Return how far ahead the side to move can be after so many plies."""
    if game.outcome or not plies:
        return game.board[12 + game.side] - game.board[13 - game.side]
    return max(lead_after(game, house, plies) for house in game.legal_moves())


def lead_after(game: Game, house: int, plies: int) -> int:
    after = game.copy()
    after.play(house)
    return -lead(after, plies - 1)


def choose(game: Game) -> int:
    return max(game.legal_moves(), key=lambda house: lead_after(game, house, 4))
