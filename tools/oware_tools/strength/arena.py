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

from oware_core.engine.styles import choices, hoard, menace
from oware_core.game import ABAPA, Game
from oware_tools.strength.players import Player, make_player

_Z95 = 1.96
STYLES = {"fullest house": hoard, "seeds threatened": menace, "houses left to the other": choices}
_STYLE_PLIES = 80  # a style shows while there are seeds to play with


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


@dataclass
class Pair:
    """One opening, played from both sides."""

    scores: list[float]  # the first player's
    habits: tuple[Counter[str], Counter[str]]  # each player's "moves", and the sum over them of each of STYLES


def play_pair(match: Match, pair: int) -> Pair:
    played = Pair([], (Counter(), Counter()))
    for first_side in (0, 1):
        game, dice = opening(match, pair), random.Random(f"play {match.seed} {pair} {first_side}")
        while not game.outcome:
            side, seat = game.side, game.side != first_side
            game.play(_seated(match)[seat](game, dice))
            if len(game.moves) <= _STYLE_PLIES and not game.outcome:
                habits = {name: measure(game.board, side) for name, measure in STYLES.items()}
                played.habits[seat].update(habits, moves=1)
        played.scores.append(0.5 if game.outcome.winner is None else float(game.outcome.winner == first_side))
    return played


def processes(jobs: int | None) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(jobs, get_context("spawn"))


def play_in(pool: ProcessPoolExecutor, match: Match, games: int) -> list[Pair]:
    pairs = range((games + 1) // 2)
    results = pool.map(partial(play_pair, match), pairs)  # which drops the rest if it is interrupted
    return list(tqdm(results, "games", len(pairs), unit="game", unit_scale=2, disable=None, leave=False))


def play_match(match: Match, games: int, jobs: int | None = None) -> list[Pair]:
    pool = processes(jobs)
    try:
        return play_in(pool, match, games)
    finally:
        pool.shutdown(cancel_futures=True)


def interval(pairs: list[list[float]]) -> tuple[float, float, float]:
    """Return the score with its 95% bounds: Wilson's, on the spread of the pairs, which share an opening."""
    means = [statistics.fmean(pair) for pair in pairs]
    score, spread = statistics.fmean(means), statistics.pvariance(means)
    # A few pairs say little of the spread, so two more are imagined, each of two games that are coin tosses.
    trials = len(means) * (len(means) * score * (1 - score) + 2 / 4) / (len(means) * spread + 2 / 8)
    pull = _Z95**2 / trials
    reach = math.sqrt(pull * score * (1 - score) + pull**2 / 4)
    return score, max(0, (score + pull / 2 - reach) / (1 + pull)), min(1, (score + pull / 2 + reach) / (1 + pull))


def elo(score: float) -> float:
    if not 1e-9 < score < 1 - 1e-9:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def habits(pairs: list[Pair], seat: int) -> dict[str, float]:
    """Return a player's mean of each of STYLES, after their own moves."""
    total = sum((pair.habits[seat] for pair in pairs), Counter())
    return {name: total[name] / max(1, total["moves"]) for name in STYLES}


def styles(match: Match, pairs: list[Pair]) -> str:
    return "\n".join(
        f"{player}: " + ", ".join(f"{name} {mean:.2f}" for name, mean in habits(pairs, seat).items())
        for seat, player in enumerate((match.first, match.second))
    )


def summary(match: Match, pairs: list[Pair]) -> str:
    tally = Counter(score for pair in pairs for score in pair.scores)
    score, low, high = interval([pair.scores for pair in pairs])
    return (
        f"{match.first} against {match.second}: {tally[1]} won, {tally[0.5]} drawn, {tally[0]} lost\n"
        f"score {score:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"Elo {elo(score):+.0f} (95%: {elo(low):+.0f} to {elo(high):+.0f})"
    )
