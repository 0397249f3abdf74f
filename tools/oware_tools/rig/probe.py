"""The engine alone on a small interpreter: its heap, whether it allocates, and its speed."""

import gc
import time

import micropython

from oware_core.chance import Chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EASY, EXPERT, NORMAL
from oware_core.game import Game
from oware_tools.rig import yardstick


def _allocated() -> int:
    return gc.mem_alloc()  # type: ignore[attr-defined]


def weigh() -> Engine:
    gc.collect()
    before = _allocated()
    engine = Engine()
    gc.collect()
    print("@engine", _allocated() - before)
    return engine


def allocation(games: list[tuple[str, str]]) -> None:
    """Print the bytes that each search takes once begun. Where the heap can be locked, it is too."""
    engine = weigh()
    for position, rule_set in games:
        slices = engine.think(Game(position, rule_set), EXPERT, Chance(1))
        gc.collect()
        before = _allocated()
        if hasattr(micropython, "heap_lock"):
            micropython.heap_lock()
        for _ in slices:
            pass
        if hasattr(micropython, "heap_unlock"):
            micropython.heap_unlock()
        print("@allocated", _allocated() - before, engine.nodes, engine.move)


def speed(games: list[tuple[str, str]], rounds: int) -> None:
    """Print Easy's, Normal's and Expert's nanoseconds, nodes and depth in each position, between yardsticks."""
    engine = weigh()
    for _ in range(rounds):
        for at, (position, rule_set) in enumerate(games):
            if at % 8 == 0:
                print("@second", yardstick.board_second_ns())
            for number, level in enumerate((EASY, NORMAL, EXPERT)):
                game = Game(position, rule_set)
                start = time.time_ns()
                for _ in engine.think(game, level, Chance(1)):
                    pass
                print("@thought", at, number, time.time_ns() - start, engine.nodes, engine.depth)
