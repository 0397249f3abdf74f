"""Matches between two players, and what the score says about their strength."""

import math
import os
import random
import signal
import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context, parent_process
from threading import Thread

from tqdm import tqdm

from oware_core.engine.styles import choices, hoard, menace
from oware_core.game import ABAPA, Game
from oware_tools.errors import printable
from oware_tools.strength.bots import PATIENCE_S, Forfeit
from oware_tools.strength.players import Player, make_player

_Z95 = 1.96
STYLES = {"fullest house": hoard, "seeds threatened": menace, "houses left to the other": choices}
_FORFEITS_TOLD = 3  # in a match
_STYLE_PLIES = 80  # a style shows while there are seeds to play with


@dataclass(frozen=True)
class Match:
    first: str
    second: str
    seed: int = 0
    opening_plies: int = 4
    rule_set: str = ABAPA
    go: str = "go"
    seconds: float = PATIENCE_S


def opening(match: Match, pair: int) -> Game:
    dice = random.Random(f"opening {match.seed} {pair}")
    game = Game(rule_set=match.rule_set)
    while len(game.moves) < match.opening_plies and not game.outcome:
        game.play(dice.choice(game.legal_moves()))
    return game


@cache
def _seated(name: str, seat: int, go: str, seconds: float) -> Player:
    """One that plays itself is made once for each seat."""
    return make_player(name, go, seconds)


@dataclass
class Pair:
    """One opening, played from both sides."""

    scores: list[float]  # the first player's
    habits: tuple[Counter[str], Counter[str]]  # each player's "moves", and the sum over them of each of STYLES
    forfeits: list[tuple[int, str]]  # whose, as 0 for the first player or 1, and why


def _play_game(match: Match, game: Game, first_side: int, dice: random.Random, played: Pair) -> None:
    names = match.first, match.second
    players = [_seated(name, seat, match.go, match.seconds) for seat, name in enumerate(names)]
    while not game.outcome:
        side, seat = game.side, int(game.side != first_side)
        try:
            game.play(players[seat](game, dice))
        except Forfeit as why:
            played.forfeits.append((seat, f"{names[seat]} forfeits in {game.position()}: it {why}"))
            game.resign(side)
        if len(game.moves) <= _STYLE_PLIES and not game.outcome:
            habits = {name: measure(game.board, side) for name, measure in STYLES.items()}
            played.habits[seat].update(habits, moves=1)
    played.scores.append(0.5 if game.outcome.winner is None else float(game.outcome.winner == first_side))


def play_pair(match: Match, pair: int) -> Pair:
    played = Pair([], (Counter(), Counter()), [])
    for first_side in (0, 1):
        _play_game(
            match, opening(match, pair), first_side, random.Random(f"play {match.seed} {pair} {first_side}"), played
        )
    return played


def _end_with_the_command() -> None:
    """Left to itself, a worker would go on to its next game after Ctrl+C, and outlive a command that is killed."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()


def processes(jobs: int | None) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(jobs, get_context("spawn"), _end_with_the_command)


def play_in(pool: ProcessPoolExecutor, match: Match, games: int) -> list[Pair]:
    pairs = range((games + 1) // 2)
    results = pool.map(partial(play_pair, match), pairs)  # which drops the rest if it is interrupted
    played, forfeits = [], 0
    for pair in tqdm(results, "games", len(pairs), unit="game", unit_scale=2, disable=None, leave=False):
        played.append(pair)
        for _, why in pair.forfeits[: max(0, _FORFEITS_TOLD - forfeits)]:
            tqdm.write(f"oware: {printable(why)}", sys.stderr)
        forfeits += len(pair.forfeits)
    return played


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


def tally(match: Match, pairs: list[Pair]) -> str:
    scores = Counter(score for pair in pairs for score in pair.scores)
    forfeits = Counter(seat for pair in pairs for seat, _ in pair.forfeits)
    remarks = [f"; {(match.first, match.second)[seat]} forfeited {count}" for seat, count in sorted(forfeits.items())]
    return f"{scores[1]} won, {scores[0.5]} drawn, {scores[0]} lost" + "".join(remarks)


def summary(match: Match, pairs: list[Pair]) -> str:
    score, low, high = interval([pair.scores for pair in pairs])
    return (
        f"{match.first} against {match.second}: {tally(match, pairs)}\n"
        f"score {score:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"Elo {elo(score):+.0f} (95%: {elo(low):+.0f} to {elo(high):+.0f})"
    )
