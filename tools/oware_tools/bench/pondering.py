"""How long a player waits for Master, who thinks on their time. Whole games are played on a clock of board time."""

import random
from statistics import fmean

from oware_core.engine.levels import LEVELS, MASTER
from oware_core.game import Game
from oware_handheld.devices.roles import LEFT, RIGHT, A
from oware_tools.bench.board import unseen
from oware_tools.bench.figure import Figure
from oware_tools.bench.recording import count_nodes
from oware_tools.bench.saves import well_used
from oware_tools.bench.visitor import Visitor
from oware_tools.strength.players import make_player

_BOARD = "pybadge"
_GAMES = 10
_PLAYER = "osebo"  # good enough for a long game
_TAKES_MS = 6000
_PRESS_MS = 250  # between two. The player leaves the cursor alone until the last moment, which is the worst case
_STEP_MS, _FRAME_MS = 0.7, 25  # what an emulated PyBadge takes over a step of its loop, and to draw seeds in flight


def _waits(seed: int, node_ms: float) -> list[float]:
    """Return the seconds from the landing of the player's seeds to each of Master's moves."""
    visitor = Visitor(unseen(_BOARD, well_used(_BOARD, Game(), LEVELS.index(MASTER)), seed))
    simulator, dice, choose, waits = visitor.simulator, random.Random(seed), make_player(_PLAYER), []
    visitor.point_at("Continue")
    simulator.tap(A)
    simulator.step()
    assert visitor.app.match
    game: Game = visitor.app.match.game
    owed, searched, drawn = 0.0, count_nodes(simulator), None

    def charge(rest_ms: int) -> None:
        nonlocal owed, drawn
        hand = getattr(visitor.app.screen, "hand", None)
        owed += _STEP_MS + node_ms * next(searched) + _FRAME_MS * (hand != drawn)
        drawn = hand
        simulator.clock_ms, owed = simulator.clock_ms + int(owed), owed % 1

    def spend(ms: int) -> None:
        end = simulator.clock_ms + ms
        while simulator.clock_ms < end:
            simulator.step()

    simulator.after_step = charge
    while not game.outcome:
        house, plies = choose(game, dice), len(game.moves)
        away = (house - visitor.board_screen.cursors[0] + 2) % 6 - 2
        spend(_TAKES_MS - _PRESS_MS * abs(away))
        if visitor.screen == "Offer":
            break
        for _ in range(abs(away)):
            simulator.tap(RIGHT if away > 0 else LEFT)
            spend(_PRESS_MS)
        simulator.tap(A)
        while visitor.board_screen.moving:
            simulator.step()
        landed = simulator.clock_ms
        while len(game.moves) < plies + 2 and not game.outcome:
            simulator.step()
        waits.append((simulator.clock_ms - landed) / 1000)
        while visitor.board_screen.moving:
            simulator.step()
    return waits


def waiting(node_ms: float, unit: str) -> list[Figure]:
    waits = [wait for seed in range(_GAMES) for wait in _waits(seed, node_ms)]
    return [
        Figure("wait for Master after a 6 s move, mean", round(fmean(waits), 1), unit, 5),
        Figure("wait for Master, longest", round(max(waits), 1), unit),
    ]
