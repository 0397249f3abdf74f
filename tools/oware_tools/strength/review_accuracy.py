"""How often a board's review lists a mistake that was none, how often it finds the worst, and what it then shows."""

from collections import Counter
from collections.abc import Iterator

from tqdm import tqdm

from oware_core.coaching.comparing import compare
from oware_core.coaching.reasons import difference
from oware_core.coaching.verdicts import BETTER, COST, FIRST_LOOK, PER_SEED
from oware_core.coaching.weighing import chance
from oware_core.engine.search_constants import SEED
from oware_core.game import Game
from oware_core.rules import NORTH, SOUTH
from oware_tools.records.analysis import reviewed
from oware_tools.strength.arena import processes
from oware_tools.strength.players import fastest_engine
from oware_tools.strength.samples import BANDS, band_of, best_of, game_between, strong

_SURE_NODES = 1_500_000  # for each of the two moves of a listed mistake
_DEEP_NODES = 50_000  # for every move of a game, to find its worst
_WON = 24 * SEED  # stands for a proven win, however soon it comes
_SHOWN = {"cost.seeds": "seeds", "why.wins": "seeds", "why.other_loses": "seeds", "cost.later": "nothing"}


def _is_true(game: Game, better: int, played: int) -> bool:
    scores = [max(-_WON, min(_WON, best_of(strong(), game, [house], _SURE_NODES)[1])) for house in (better, played)]
    return scores[0] - scores[1] >= SEED // 2


def _worst_ply(game: Game) -> int:
    lost, replay = [], Game()
    for played in game.moves:
        best = best_of(fastest_engine(), replay, replay.legal_moves(), _DEEP_NODES)
        made = best if best[0] == played else best_of(fastest_engine(), replay, [played], _DEEP_NODES)
        lost.append(chance(best[2]) - chance(made[2]))
        replay.play(played)
    return lost.index(max(lost))


def _counts(seed: int) -> Counter[str]:
    game = game_between(BANDS[band_of(seed)], seed)
    review = reviewed(game, fastest_engine(), FIRST_LOOK)
    listed = review.costliest(SOUTH) + review.costliest(NORTH)
    counts = Counter(games=1, listed=len(listed), found=_worst_ply(game) in [ply for _, ply in listed])
    for _, ply in listed:
        here, verdict = review.game_before(ply), review.verdict_on(ply)
        assert verdict
        better, played = [verdict[BETTER]], [game.moves[ply]]
        list(compare(fastest_engine(), here, FIRST_LOOK, better, played, verdict[COST] // PER_SEED))
        counts[_SHOWN.get(difference(here, better, played)[0], "else")] += 1
        counts["false"] += not _is_true(here, better[0], played[0])
    return counts


def report(games: int, seed: int, jobs: int | None) -> Iterator[str]:
    strong()  # to say at once if it is not installed
    seeds, bands = range(seed, seed + games), {band: Counter[str]() for band in BANDS}
    with processes(jobs) as pool:
        results = tqdm(pool.map(_counts, seeds), "reviewing", games, unit="game", disable=None, leave=False)
        for each, counts in zip(seeds, results):
            bands[band_of(each)] += counts
    total = sum(bands.values(), Counter[str]())
    yield "Opponents  Games  Mistakes listed  False  Worst move listed"
    for band, counts in (*bands.items(), ("all", total)):
        yield f"{band:9} {counts['games']:6} {counts['listed']:16} {counts['false']:6} {counts['found']:18}"
    yield (
        f"What it cost shows seeds or the result for {total['seeds']} of them, another difference for {total['else']}, "
        f"and none for {total['nothing']}."
    )
