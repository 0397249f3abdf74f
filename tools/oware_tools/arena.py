"""Matches between two players, and what the score says about their strength."""

import math
import random
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context

from tqdm import tqdm

from oware_core.game import ABAPA, Game
from oware_tools.players import Player, make_player

_Z95 = 1.96


@dataclass(frozen=True)
class Match:
    first: str
    second: str
    seed: int = 0
    opening_plies: int = 4
    rule_set: str = ABAPA
    go: str = "go"


def opening(match: Match, pair: int) -> Game:
    dice = random.Random(f"opening {match.seed} {pair}")
    game = Game(rule_set=match.rule_set)
    while len(game.moves) < match.opening_plies and not game.outcome:
        game.play(dice.choice(game.legal_moves()))
    return game


@cache
def _seated(match: Match) -> tuple[Player, Player]:
    return make_player(match.first, match.go), make_player(match.second, match.go)


def play_pair(match: Match, pair: int) -> list[float]:
    """Play one opening from both sides, and return the first player's two scores."""
    scores = []
    for first_side in (0, 1):
        game, dice = opening(match, pair), random.Random(f"play {match.seed} {pair} {first_side}")
        while not game.outcome:
            game.play(_seated(match)[game.side != first_side](game, dice))
        scores.append(0.5 if game.outcome.winner is None else float(game.outcome.winner == first_side))
    return scores


def play_match(match: Match, games: int, jobs: int | None = None) -> list[list[float]]:
    pairs = range((games + 1) // 2)
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        results = pool.map(partial(play_pair, match), pairs)
        return list(tqdm(results, "games", len(pairs), unit="game", unit_scale=2, disable=None))
    finally:
        pool.shutdown(cancel_futures=True)


def interval(pairs: list[list[float]]) -> tuple[float, float, float]:
    """Return the score with its 95% bounds: Wilson's, on the spread of the pairs, which share an opening."""
    means = [statistics.fmean(pair) for pair in pairs]
    score, spread = statistics.fmean(means), statistics.pvariance(means)
    trials = len(means) * (min(4, score * (1 - score) / spread) if spread else 1)
    pull = _Z95**2 / trials
    reach = math.sqrt(pull * score * (1 - score) + pull**2 / 4)
    return score, max(0, (score + pull / 2 - reach) / (1 + pull)), min(1, (score + pull / 2 + reach) / (1 + pull))


def elo(score: float) -> float:
    if not 1e-9 < score < 1 - 1e-9:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def summary(match: Match, pairs: list[list[float]]) -> str:
    tally = Counter(score for pair in pairs for score in pair)
    score, low, high = interval(pairs)
    return (
        f"{match.first} against {match.second}: {tally[1]} won, {tally[0.5]} drawn, {tally[0]} lost\n"
        f"score {score:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"Elo {elo(score):+.0f} (95%: {elo(low):+.0f} to {elo(high):+.0f})"
    )
