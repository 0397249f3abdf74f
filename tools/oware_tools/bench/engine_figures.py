"""The engine against its budgets: memory, integer size and thinking time."""

import random
import statistics
from functools import cache

from oware_core.chance import Chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EASY, EXPERT, NORMAL
from oware_core.game import ABAPA, NO_SLAM, Game
from oware_tools.bench.board import Run, run_program
from oware_tools.bench.figure import Figure
from oware_tools.bench.integers import largest_integer
from oware_tools.bench.interpreters import micropython
from oware_tools.errors import UsageError

_STAGES = {"opening": range(37, 49), "middle": range(17, 37), "end": range(17)}  # by the seeds left
_PER_STAGE = 16
_ROUNDS = 3
_TIMED = (EASY, NORMAL, EXPERT)  # as `probe.speed` numbers them
_HEAVY = ("0-47-0-0-0-0-0-0-1-0-0-0-0-0-S", "0-1-0-0-0-0-0-0-0-47-0-0-0-0-N", "0-24-0-0-0-0-0-0-0-24-0-0-0-0-N")


@cache
def positions() -> dict[str, list[str]]:
    """Positions from seeded games, each with a choice of moves."""
    dice, engine, chance = random.Random(1), Engine(), Chance(1)
    found: dict[str, list[str]] = {stage: [] for stage in _STAGES}
    while any(len(stage) < 10 * _PER_STAGE for stage in found.values()):
        game = Game()
        while not game.outcome:
            for stage, seeds in _STAGES.items():
                if sum(game.board[:12]) in seeds and len(game.legal_moves()) > 1 and len(game.moves) > 8:
                    found[stage].append(game.position())
            list(engine.think(game, NORMAL, chance))
            game.play(engine.move)
    return {stage: dice.sample(found[stage], _PER_STAGE) for stage in found}


def _sample() -> list[tuple[str, str]]:
    some = [position for stage in positions().values() for position in stage[:3]]
    return [(position, rule_set) for position in (*some, *_HEAVY) for rule_set in (ABAPA, NO_SLAM)]


def _probe(call: str) -> Run:
    run = run_program(micropython(), f"from oware_tools.rig import probe\nprobe.{call}")
    if run.console:
        raise UsageError(f"the engine failed on the small interpreter:\n{run.console[-2000:]}")
    return run


def allocation() -> list[Figure]:
    run = _probe(f"allocation({_sample()})")
    return [
        Figure("engine's tables and buffers", run.number("engine"), "bytes", 40 * 1024),
        Figure("allocated while searching", sum(row[0] for row in run.facts["allocated"]), "bytes", 0),
    ]


def integers() -> list[Figure]:
    return [Figure("largest integer in the search", largest_integer(_sample()), "", 2**30 - 1)]


@cache
def _thoughts() -> tuple[dict[tuple[int, int], list[int]], int]:
    """Return the nanoseconds, nodes and depth of each level in each position, and a board second's nanoseconds."""
    games = [(position, ABAPA) for stage in positions().values() for position in stage]
    run = _probe(f"speed({games}, {_ROUNDS})")
    thoughts: dict[tuple[int, int], list[int]] = {}
    for at, number, *facts in run.facts["thought"]:
        thoughts[number, at] = min(facts, thoughts.get((number, at), facts))
    return thoughts, min(run.facts["second"])[0]


def node_ms() -> float:
    """Return what a board takes over a node of a long search, by the yardstick."""
    thoughts, second_ns = _thoughts()
    times, nodes, _ = zip(*(facts for (number, _), facts in thoughts.items() if _TIMED[number] is EXPERT))
    return 1000 * sum(times) / second_ns / sum(nodes)


def speed() -> list[Figure]:
    thoughts, second_ns = _thoughts()
    figures = []
    for number, stage in enumerate(_STAGES):
        stage_thoughts = [
            thoughts[_TIMED.index(EXPERT), at] for at in range(number * _PER_STAGE, (number + 1) * _PER_STAGE)
        ]
        times, nodes, depths = zip(*stage_thoughts)
        figures.append(Figure(f"search speed, {stage}", round(sum(nodes) * second_ns / sum(times)), "nodes a board s"))
        figures.append(Figure(f"Expert's median depth, {stage}", statistics.median_low(depths), "plies"))
    for number, (level, mean_budget, most_budget) in enumerate(zip(_TIMED, (0.1, 1, 3), (0.1, 1, 5))):
        seconds = [thoughts[number, at][0] / second_ns for at in range(len(_STAGES) * _PER_STAGE)]
        figures.append(
            Figure(f"{level.name} thinks, mean", round(statistics.fmean(seconds), 2), "board s", mean_budget)
        )
        figures.append(Figure(f"{level.name} thinks, longest", round(max(seconds), 2), "board s", most_budget))
    return figures
