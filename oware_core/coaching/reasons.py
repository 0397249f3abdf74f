"""Why one move is better than another, and what is lost even so. Each is given as a message's id and its {count}.

Lines of best play differ from one search to the next after a move or two, so only what happens at once gets a number.
"""

from oware_core import rules
from oware_core.captures import threats
from oware_core.coaching.best_lines import LINE
from oware_core.coaching.comparing import after, gain
from oware_core.constant import const
from oware_core.engine.search_constants import PROVEN, SEED

if False:  # for the type checker alone
    from oware_core.coaching.weighing import Weighed
    from oware_core.game import Game

    Reason = tuple[str, int]

KROO = const(12)  # the seeds in a kroo, which is a house full enough to lap the board
_FAR = 5 * SEED  # a lead that is seldom lost

# For each of the `_merits`. Those that most often go with the better move come first.
_MERITS = const(
    ("why.kroo", "why.in_hand", "why.their_hand", "why.starves", "why.keeps_seeds", "why.choices", "why.builds",
     "why.threatens", "why.fewer_targets")
)  # fmt: skip


def in_hand(board: bytearray, side: int) -> int:
    """Return how many moves a side can make without giving a seed away, always sowing the frontmost house that can.

    If a house is too full for that, sowing the houses behind it in another order sometimes gives one or two more.
    """
    row, moves, house = board[6 * side : 6 * side + 6], 0, 4
    while house >= 0:
        if 0 < row[house] < 6 - house:
            house, moves = min(4, rules.sow(row, house)), moves + 1
        else:
            house -= 1
    return moves


def _board_after(game: "Game", moves: list[int]) -> bytearray:
    board = bytearray(game.board)
    for house in moves:
        rules.play(board, house)
    return board


def _merits(board: bytearray, side: int) -> tuple[int, ...]:
    """Return what a side has besides captures. More of each is better."""
    own, theirs = list(board[6 * side : 6 * side + 6]), list(board[6 - 6 * side : 12 - 6 * side])
    fullest = max(own)
    return (
        fullest >= KROO,
        in_hand(board, side),
        -in_hand(board, 1 - side),
        theirs.count(0),
        sum(own),
        -own.count(0),
        fullest * (fullest > KROO // 2),
        threats(board, side)[0],
        -own.count(1) - own.count(2),
    )


def _edges(game: "Game", line: list[int], other: list[int]) -> list[str]:
    """Return the merits of which a line leaves more than the other does."""
    more = [one - two for one, two in zip(*[_merits(_board_after(game, moves), game.side) for moves in (line, other)])]
    if more[1] + more[2] <= 0:  # moves in hand count only against the other side's
        more[1] = more[2] = 0
    return [merit for merit, edge in zip(_MERITS, more) if edge > 0]


def _positional(game: "Game", line: list[int], other: list[int], otherwise: str) -> "Reason":
    """Say what a line's first move keeps that the other's does not, and if possible something that lasts."""
    now, later = _edges(game, line[:1], other[:1]), _edges(game, line[:3], other[:3])
    return ([merit for merit in now if merit in later] + now + [otherwise])[0], 0


def _taken(game: "Game", line: list[int], ply: int) -> int:
    return rules.play(_board_after(game, line[:ply]), line[ply]) if ply < len(line) else 0


def _danger(game: "Game", house: int) -> int:
    return threats(_board_after(game, [house]), 1 - game.side)[0]


def _is_sure(standing: int) -> bool:
    """Whether a result is proven, or rests on the endgame table, whose standings alone are odd."""
    return abs(standing) > PROVEN or standing % 2 == 1


def point(game: "Game", moves: "list[Weighed]", lines: list[list[int]]) -> "Reason":
    """Say why the best move is better than the next best. Both come with their lines, if there are two."""
    best, outcome = moves[0][2], game.outcome_after(moves[0][0])
    if outcome and outcome.winner != 1 - game.side:
        return "why.wins_now" if outcome.winner == game.side else "why.draws_now", 0
    if len(moves) == 1:
        return "why.only_move", 0
    if best > PROVEN or (best < 0 and _is_sure(best)):
        return "why.wins" if best > 0 else "why.all_lose", 0
    (line, other), second = lines, moves[1][2]
    soon, *later = [
        gain(game, after(game, line, plies)) > gain(game, after(game, other, plies)) for plies in (2, 4, LINE)
    ]
    if soon and _taken(game, line, 0) > _taken(game, other, 0):
        return "why.takes", _taken(game, line, 0)
    if soon and _taken(game, other, 1) > _danger(game, line[0]):
        return "why.saves", _taken(game, other, 1)
    if best >= 0 > second and _is_sure(second):
        return "why.other_loses", 0
    if any(later) and best - second >= SEED // 2:
        return "why.gains" if gain(game, after(game, line, LINE)) > 0 else "why.loses_less", 0
    return _positional(game, line, other, "why.slight")


def warning(game: "Game", best: "Weighed", line: list[int]) -> "Reason | None":
    """Say what will be lost even with the best move."""
    standing = best[2]
    if standing <= -_FAR or (standing < 0 and _is_sure(standing)) or yields(game, line)[0] == "cost.loses":
        return "warning.losing", 0
    if game.outcome_after(line[0]):
        return None
    if danger := _danger(game, line[0]):
        return "warning.at_once", danger
    return ("warning.soon", 0) if any(_taken(game, line, ply) for ply in range(3, len(line), 2)) else None


def yields(game: "Game", line: list[int]) -> "Reason":
    """Say what a line comes to for the mover."""
    end = after(game, line, len(line))
    if end.outcome and end.outcome.winner is not None:
        return "cost.wins" if end.outcome.winner == game.side else "cost.loses", 0
    seeds = gain(game, end)
    return "cost.gains" if seeds > 0 else "cost.drops" if seeds else "cost.even", abs(seeds)


def difference(game: "Game", better: list[int], played: list[int]) -> "Reason":
    """Say how the better move's line differs from a mistake's."""
    good, bad = yields(game, better)[0], yields(game, played)[0]
    if good != bad and (good == "cost.wins" or bad == "cost.loses"):
        return "why.wins" if good == "cost.wins" else "why.other_loses", 0
    lead = gain(game, after(game, better, len(better))) - gain(game, after(game, played, len(played)))
    return ("cost.seeds", lead) if lead > 0 else _positional(game, better, played, "cost.later")
