"""Measuring the whole ladder: each opponent against the one below, and how soon a player's rating finds its place."""

import random
import statistics
from collections.abc import Iterator

from oware_core.engine.levels import LEVELS
from oware_handheld.model.profile import Player
from oware_handheld.model.rating import standing_after, suggested
from oware_tools.strength.arena import Match, elo, interval, play_in, processes

RATING_GAMES = 15
NEAR = 150  # points
_PLAYERS = 100  # simulated, of each strength


def steps(seed: int = 0) -> list[Match]:
    names = ["random", *(level.name.lower() for level in LEVELS)]
    return [Match(upper, lower, seed) for lower, upper in zip(names, names[1:])]


def rating_errors(seed: int, players: int = _PLAYERS) -> list[int]:
    """Return how far out the ratings of new players of every strength are, once they have played as suggested."""
    dice, errors = random.Random(seed), []
    for strength in [*range(LEVELS[0].rating, LEVELS[-1].rating, 50)] * players:
        player = Player(b"")
        for _ in range(RATING_GAMES):
            level = suggested(player)
            wins = dice.random() < 1 / (1 + 10 ** ((LEVELS[level].rating - strength) / 400))
            player.rating, player.doubt = standing_after(player, (LEVELS[level].rating, 0), wins)
        errors.append(abs(player.rating - strength))
    return errors


def report(games: int, seed: int, jobs: int | None) -> Iterator[str]:
    yield f"{'':8}{'against':9}{'score':>6}{'95% interval':>16}{'measured':>10}{'rating':>8}{'points':>8}"
    pool, total = processes(jobs), 0.0
    try:
        for level, match in zip(LEVELS, steps(seed)):
            score, low, high = interval([pair.scores for pair in play_in(pool, match, games)])
            total += elo(score)
            scores = f"{score:6.1%}{f'{low:.1%} to {high:.1%}':>16}"
            yield f"{match.first:8}{match.second:9}{scores}{total:10.0f}{level.rating:8}{level.points:8}"
    finally:
        pool.shutdown(cancel_futures=True)
    errors = rating_errors(seed)
    near = sum(error <= NEAR for error in errors) / len(errors)
    yield (
        f"After {RATING_GAMES} games, a simulated player's rating is out by {statistics.fmean(errors):.0f} on average, "
        f"and {near:.0%} are within {NEAR}."
    )
