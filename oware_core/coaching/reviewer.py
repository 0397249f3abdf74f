"""Making a review's notes. Every move gets a quick look, and the few that seem worst then get a close one."""

from micropython import const

from oware_core.coaching.best_lines import CLOSE, QUICK, chance, weigh
from oware_core.coaching.review import DECIDED, HISTORY, PER_SEED, SLIGHT
from oware_core.engine.search_constants import SEED
from oware_core.game import Game
from oware_core.rules import BOWL, NORTH, SOUTH

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    from oware_core.coaching.best_lines import Weighed
    from oware_core.coaching.review import Review
    from oware_core.engine.engine import Engine

_SUSPECTS = const(10)


def look(review: "Review", engine: "Engine", nodes: int = QUICK) -> "Iterator[int]":
    """Judge each move in turn, yielding after each slice of search. A later call resumes where this one stopped."""
    game, replay = review.game, review.game_before(review.done)
    review.leads[-1] = _capped((game.board[BOWL] - game.board[BOWL + 1]) * SEED)
    for ply in range(review.done, len(game.moves)):
        yield from _judge(review, engine, replay, ply, nodes)
        review.done += 1
        if replay.play(game.moves[ply]) or len(replay.moves) >= 2 * HISTORY:
            replay = Game((replay.board, replay.side), replay.rule_set)  # drop the history, to save heap
        if review.done % (8 * review.run) == 0 and not replay.outcome:
            review.boards.extend(replay.board)
        yield 0


def look_closer(review: "Review", engine: "Engine", sides: tuple[int, ...], nodes: int = CLOSE) -> "Iterator[int]":
    """Judge again the moves by `sides` that seem worst. Like `look`, it can be resumed."""

    def suspicion(note: int) -> int:
        """A quick look may only see the harm a move or two later, so any fall until then counts too."""
        way = (-SEED if (review.game.start[1] + note) % 2 else SEED) // PER_SEED
        now, *later = [chance(way * lead) for lead in review.leads[note : note + 3]]
        return review.lost[note] + sum([max(0, now - odds) for odds in later]) // 2

    if review.suspects is None:
        review.suspects = [ply for ply, _ in _worst(review, sides, _SUSPECTS, suspicion)]
    while review.suspects:
        yield from _judge(review, engine, review.game_before(review.suspects[0]), review.suspects[0], nodes)
        review.suspects.pop(0)
        yield 0


def progress(review: "Review") -> int:
    """Return how much of both looks is done, in percent."""
    left = _SUSPECTS if review.suspects is None else len(review.suspects)
    return 50 * review.done // max(1, len(review.game.moves)) + 50 * (_SUSPECTS - left) // _SUSPECTS


def costliest(review: "Review", sides: tuple[int, ...] = (SOUTH, NORTH)) -> list[tuple[int, int]]:
    """Return the ply and the note of the three worst mistakes that `sides` made, the worst first."""
    return _worst(review, sides, 3, lambda note: review.lost[note])


def _judge(review: "Review", engine: "Engine", game: Game, ply: int, nodes: int) -> "Iterator[int]":
    played, note = review.game.moves[ply], review.note(ply)
    found: list[Weighed] = []
    yield from weigh(engine, game, nodes, [played], found)
    (best, score, odds), (_, played_score, played_odds) = found[0], found[-1]
    lost, cost = max(0, odds - played_odds), max(0, _capped(score) - _capped(played_score))
    if ply % review.run < 2 or lost > review.lost[note] or ply < review.done:
        review.leads[note] = _capped(score if game.side == SOUTH else -score)
        review.best[note] = best if lost >= SLIGHT or cost >= PER_SEED else played
        review.costs[note], review.lost[note], review.places[note] = cost, lost, ply % review.run


def _worst(review: "Review", sides: tuple[int, ...], count: int, harm: "Callable[[int], int]") -> list[tuple[int, int]]:
    worst: list[tuple[int, int, int]] = []
    for note in range(len(review.lost)):
        if (review.game.start[1] + note) % 2 in sides and (measure := harm(note)) >= SLIGHT:
            worst = sorted(worst + [(-measure, note // 2 * review.run + review.places[note], note)])[:count]
    return [mistake[1:] for mistake in worst]


def _capped(score: int) -> int:
    return max(-DECIDED, min(DECIDED, score * PER_SEED // SEED))
