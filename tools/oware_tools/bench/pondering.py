"""How long a player waits for Master, who thinks on their time. Whole games are played on a clock of board time."""

import random
from statistics import fmean, median

from oware_core.engine.levels import MASTER
from oware_core.game import Game
from oware_core.notation import START
from oware_handheld.devices.roles import LEFT, RIGHT, A
from oware_tools.bench import response
from oware_tools.bench.figure import Figure
from oware_tools.bench.visitor import Visitor
from oware_tools.strength.players import make_player

_BOARD = "pybadge"
_GAMES = 10
_PLAYER = "osebo"  # good enough for a long game
_TAKES_MS = 6000
_PRESS_MS = 250  # between two. The player leaves the cursor alone until the last moment, which is the worst case


def _step_costs() -> dict[str, float]:
    """Return the milliseconds that a step takes when it ponders, when it searches, and when it draws seeds."""
    simulator, diary = response.visit(response.busy_with_master(_BOARD), response.while_it_ponders)
    steps = response.timed(simulator)
    return {
        "musing": median(steps[step].whole for step in diary.musing - diary.flying),
        "drawing": median(steps[step].whole for step in diary.flying if steps[step].last_pixel >= 0),
        "thinking": median(steps[step].whole for step in diary.thinking),
    }


def _waits(seed: int, costs: dict[str, float]) -> list[float]:
    """Return the seconds from the landing of the player's seeds to each of Master's moves."""
    visitor = Visitor(response.at_a_board(_BOARD, START, seed, MASTER))
    simulator, dice, choose, waits = visitor.simulator, random.Random(seed), make_player(_PLAYER), []
    visitor.point_at("Continue")
    simulator.tap(A)
    simulator.step()
    assert visitor.app.match
    game: Game = visitor.app.match.game
    owed, shown = 0.0, None

    def charge(rest_ms: int) -> None:
        nonlocal owed, shown
        screen = visitor.app.screen
        before, shown = shown, getattr(screen, "hand", None)
        kind = "thinking" if getattr(screen, "thinking", 0) else "drawing" if shown != before else "musing"
        owed += costs[kind] * (kind == "drawing" or not rest_ms)
        simulator.clock_ms, owed = simulator.clock_ms + int(owed), owed % 1

    def spend(ms: int) -> None:
        end = simulator.clock_ms + ms
        while simulator.clock_ms < end:
            simulator.step()

    simulator.after_step = charge
    while not game.outcome:
        house, plies = choose(game, dice), len(game.moves)
        away = (house - visitor.table.cursors[0] + 2) % 6 - 2
        spend(_TAKES_MS - _PRESS_MS * abs(away))
        if visitor.screen == "Offer":
            break
        for _ in range(abs(away)):
            simulator.tap(RIGHT if away > 0 else LEFT)
            spend(_PRESS_MS)
        simulator.tap(A)
        while visitor.table.moving:
            simulator.step()
        landed = simulator.clock_ms
        while len(game.moves) < plies + 2 and not game.outcome:
            simulator.step()
        waits.append((simulator.clock_ms - landed) / 1000)
        while visitor.table.moving:
            simulator.step()
    return waits


def waiting() -> list[Figure]:
    costs = _step_costs()
    waits = [wait for seed in range(_GAMES) for wait in _waits(seed, costs)]
    return [
        Figure("wait for Master after a 6 s move, mean", round(fmean(waits), 1), "board s", 5),
        Figure("wait for Master, longest", round(max(waits), 1), "board s"),
    ]
