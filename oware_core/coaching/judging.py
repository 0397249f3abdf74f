"""Whether a move was a mistake.

A board's search is often a seed or two out, and searches of different lengths err differently. So a move gets up to
three looks, and is a mistake only if each of them, and their mean, finds it clearly worse than another.
"""

from oware_core.coaching.verdicts import DECIDED, MOST_KEPT, PER_SEED, PLAYED, SECOND_LOOK, VERDICT_SIZE
from oware_core.coaching.weighing import best_of, by_the_book, by_the_table, chance, is_in_the_table, weigh
from oware_core.constant import const
from oware_core.engine.search_constants import SEED
from oware_core.game import MOST_KEYS
from oware_core.rules import SOUTH

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.review import Review
    from oware_core.coaching.weighing import Weighed
    from oware_core.engine.engine import Engine
    from oware_core.game import Game

_LOOKS = (1, SECOND_LOOK, 5)  # each look's nodes, as a multiple of the first's
_LEAST_GAINS = const((10, 20, 31))  # the better move's mean gain after each, in sixteenths of a seed
_PLAIN = const(44)  # a gain so large needs no third look
_DOUBT = const(12)  # by how much an early look may be out
_FARTHEST = 14 * SEED  # so that one proven result cannot swamp a mean


class Judge:
    """It goes through a game's moves in order. Its work may be dropped at any yield, and only one search is lost."""

    def __init__(self, engine: "Engine", game: "Game", nodes: int, kept: bytearray, here: "Game", ply: int) -> None:
        """`here` is the game before that `ply`. `kept` holds the first verdicts, after the board that they start from.

        They are checked against the game before they are used, so they may be from before an undo.
        """
        self._engine, self._game, self._nodes, self._kept = engine, game, nodes, kept
        self.start, self.here, self.ply = game.start, here, ply
        self._found: list[Weighed] = []  # for each look at this move, the best move and then the played one
        self.verdict = bytearray()  # on the last move
        if kept[:14] != game.start[0]:
            kept[:] = game.start[0]

    def judge_next(self) -> "Iterator[int]":
        played, kept, at = self._game.moves[self.ply], self._kept, 14 + self.ply * VERDICT_SIZE
        if at >= len(kept) or kept[at + PLAYED] != played:
            if not self._found:
                yield from self._look_up(played)
            while not _is_settled(self._found):
                yield from self._search_once(played)
                yield 0
            self.verdict = _verdict(self._found, self.here.side)
            if at <= len(kept) and self.ply < MOST_KEPT:
                try:
                    kept[at:] = self.verdict
                except MemoryError:  # late in a game they need over 1 KB in one piece. A review can judge the rest
                    pass
        else:
            self.verdict = kept[at : at + VERDICT_SIZE]
        after = self.here.ahead()
        after.keys = self.here.keys  # all that the game itself had, so that a hint's search is just the same
        after.play(played)
        self.here, self.ply, self._found = after, self.ply + 1, []

    def _look_up(self, played: int) -> "Iterator[int]":
        """The endgame table takes the place of the first look, and the book of all three, since it is deeper."""
        engine, game, houses, known = self._engine, self.here, self.here.legal_moves(), []
        if is_in_the_table(engine, game):
            for house in houses:
                known.append(by_the_table(engine, game, house))
                yield 0
            self._found = [best_of(known), known[houses.index(played)]]
        elif scores := engine.book_scores(game):
            known = [by_the_book(scores, house) for house in houses]
            self._found = [best_of(known), known[houses.index(played)]] * len(_LOOKS)
        yield 0

    def _search_once(self, played: int) -> "Iterator[int]":
        engine, game, found = self._engine, self.here, self._found
        houses, nodes = game.legal_moves(), _LOOKS[len(found) // 2] * self._nodes
        if len(found) % 2 and found[-1][0] == played:
            found.append(found[-1])
        elif len(found) >= 4:  # the best of several scores is likely to be too high, so the two are searched alike
            yield from weigh(engine, game, [found[len(found) - 2][0]], nodes, found)
        elif len(found) % 2:
            yield from weigh(engine, game, [played], nodes * 2 // 3, found)
        else:
            yield from weigh(engine, game, houses, nodes, found)


def go_over(review: "Review", engine: "Engine", nodes: int, kept: bytearray) -> "Iterator[int]":
    """Judge the moves that a review has yet to reach."""
    judge = Judge(engine, review.game, nodes, kept, review.game_before(review.done, MOST_KEYS), review.done)
    while not review.is_whole():
        yield from judge.judge_next()
        review.add(judge.verdict, judge.here.board)
        yield 0


def _means(found: "list[Weighed]") -> list[int]:
    """Return the best move's mean standing over those looks, and the played one's."""
    standings = [max(-_FARTHEST, min(_FARTHEST, move[2])) for move in found]
    return [sum(standings[first::2]) * 2 // len(found) for first in (0, 1)]


def _is_suspect(found: "list[Weighed]", doubt: int) -> bool:
    (best, played), (best_now, played_now) = _means(found), _means(found[-2:])
    gains = best - played >= _LEAST_GAINS[len(found) // 2 - 1] and best_now - played_now >= SEED // 2
    return gains and chance(best + doubt) > chance(played - doubt)


def _is_settled(found: "list[Weighed]") -> bool:
    if not found or len(found) % 2:
        return False
    plain = len(found) == 4 and min([best - played for best, played in (_means(found), _means(found[2:]))]) >= _PLAIN
    return plain or len(found) == 2 * len(_LOOKS) or not _is_suspect(found, _DOUBT)


def _verdict(found: "list[Weighed]", side: int) -> bytearray:
    (better, score, _), (played, played_score, _), (best, worse) = found[-2], found[-1], _means(found)
    lead = DECIDED + _capped(score if side == SOUTH else -score)
    if not _is_suspect(found, 0):
        return bytearray([played, played, lead, 0, chance(best), 0])
    cost = max(0, _capped(score) - _capped(played_score))
    return bytearray([played, better, lead, cost, chance(best), chance(best) - chance(worse)])


def _capped(score: int) -> int:
    return max(-DECIDED, min(DECIDED, score * PER_SEED // SEED))
