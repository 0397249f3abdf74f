"""Finding a player's place on the ladder, by short matches against whichever opponent seems nearest."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from oware_core.engine.levels import LEVELS
from oware_tools.strength.arena import Match, play_in, processes, tally

USUAL_GAMES = 200
RUNGS = {"random": 0} | {level.name.lower(): level.rating for level in LEVELS}

_ROUNDS = 10
_BEYOND = 600  # points past each end of the ladder, which are all that it can tell apart
_RATINGS = range(-_BEYOND, LEVELS[-1].rating + _BEYOND + 1, 10)


def _expected(lead: int) -> float:
    return 1 / (1 + 10 ** (-lead / 400))


def estimate(results: list[tuple[int, float]]) -> tuple[int, ...]:
    """Return a rating and its 95% bounds, from each game's opponent and score. At first, any rating is as likely."""
    fits = [
        sum(
            score * math.log(_expected(ours - its)) + (1 - score) * math.log(_expected(its - ours))
            for its, score in results
        )
        for ours in _RATINGS
    ]
    best = max(fits)
    sums = list(accumulate(math.exp(fit - best) for fit in fits))
    return tuple(
        next(r for r, total in zip(_RATINGS, sums) if total >= share * sums[-1]) for share in (0.5, 0.025, 0.975)
    )


def nearest(rating: int) -> str:
    return min(RUNGS, key=lambda name: abs(RUNGS[name] - rating))


def verdict(player: str, results: list[tuple[int, float]]) -> str:
    rating, low, high = estimate(results)
    if not any(score for _, score in results):
        return f"{player} lost every game, so all that can be said is that its rating is under {high}."
    if all(score == 1 for _, score in results):
        return f"{player} won every game, so all that can be said is that its rating is over {low}."
    rung = nearest(rating)
    return f"{player} is rated {rating} (95%: {low} to {high}). The nearest opponent is {rung}, at {RUNGS[rung]}."


def report(match: Match, games: int, jobs: int | None) -> Iterator[str]:
    """The player is the `match`'s first."""
    results: list[tuple[int, float]] = []
    pairs, pool, forfeits = (games + 1) // 2, processes(jobs), 0
    try:
        for number in range(min(_ROUNDS, pairs)):
            rung = nearest(estimate(results)[0])
            this = replace(match, second=rung, seed=match.seed * _ROUNDS + number)
            played = play_in(pool, this, 2 * len(range(number, pairs, _ROUNDS)))
            results += [(RUNGS[rung], score) for pair in played for score in pair.scores]
            forfeits += sum(len(pair.forfeits) for pair in played)
            yield f"against {rung} ({RUNGS[rung]}): {tally(this, played)}"
    finally:
        pool.shutdown(cancel_futures=True)
    yield verdict(match.first, results)
    if forfeits:
        yield f"It forfeited {forfeits} of its {len(results)} games, and those count as losses."
