"""What a line of play gains, and how far two lines must go to show that one gains more."""

from oware_core.coaching.best_lines import LINE, follow
from oware_core.constant import const
from oware_core.rules import BOWL, SEEDS

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.engine.engine import Engine
    from oware_core.game import Game

_LONGEST = const(22)  # plies


def after(game: "Game", line: list[int], plies: int) -> "Game":
    """Return the game after so many plies of a line, or a few more if that would stop half-way through an exchange."""
    ahead, taken = game.ahead(), 0
    for house in line:
        if len(ahead.moves) < plies:
            taken = ahead.play(house)
        elif not taken:
            break
        elif not (taken := ahead.play(house)):
            ahead.undo()
    return ahead


def gain(game: "Game", later: "Game") -> int:
    """Return how many more seeds than the other side the mover has gained by then."""
    own, theirs = BOWL + game.side, BOWL + 1 - game.side
    return later.board[own] - game.board[own] - later.board[theirs] + game.board[theirs]


def compare(
    engine: "Engine", game: "Game", nodes: int, better: list[int], worse: list[int], seeds: int
) -> "Iterator[int]":
    """Follow two lines until the `better` one is most of so many seeds ahead, or else cut them where it does best.

    A lead counts only if it lasts for another move of each side.
    """
    most, end, before = -SEEDS, LINE, -SEEDS
    for plies in range(4, _LONGEST + 1, 2):
        gains = []
        for line in (better, worse):
            yield from follow(engine, game, nodes, line, plies)
            gains.append(gain(game, after(game, line, plies)))
        if min(before, gains[0] - gains[1]) > most:
            most, end = min(before, gains[0] - gains[1]), plies - 2
            if most >= max(1, seeds * 2 // 3):
                break
        before = gains[0] - gains[1]
    for line in (better, worse):
        line[:] = list(after(game, line, end).moves)
