"""Asking the engine for a move, or for its opinion of every move."""

import logging
import math
import operator
import os
import random
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import SupportsIndex

from oware_core import game as lean
from oware_core.chance import Chance
from oware_core.coaching.weighing import JUDGING, by_the_table, is_in_the_table
from oware_core.engine.engine import Engine
from oware_core.engine.levels import DEEPEST, effort
from oware_core.engine.search_constants import PROVEN, SEED
from oware_core.library.engines import RoomyEngine, best_line, can_compile, level_named
from oware_core.library.game import Game, check_game
from oware_core.rules import SEEDS

_USUAL_NODES = 100_000
_FEWEST_NODES = 50  # for one move, which is enough to see the replies to it
_ENDLESS = 1 << 60
_LOADING_S = 5  # if the compiled search is not ready by then, it is being compiled afresh


@dataclass(frozen=True)
class Candidate:
    """A legal move, and what the engine makes of it."""

    house: int
    lead: float  # in seeds, that the mover can expect at the end. A forced win counts as 48, and a forced loss as -48
    line: str  # the best play that was found, in letters, from this move on


def best_move(game: lean.Game, level: str = "expert", seed: SupportsIndex | None = None) -> int:
    """Return the house that one of the ladder's opponents would sow. With a `seed`, it is the same every time."""
    check_game(game)
    opponent = level_named(level)
    dice = random if seed is None else random.Random(operator.index(seed))
    with _borrowed(Engine) as engine:
        for _ in engine.think(game, opponent, Chance(dice.getrandbits(30))):
            pass
        return engine.move


def analyse(game: lean.Game, *, nodes: int | None = None, seconds: float | None = None) -> list[Candidate]:
    """Return every legal move, the best first. They share the `nodes` and the `seconds`, or else 100,000 nodes."""
    check_game(game)
    for name, limit in (("nodes", nodes), ("seconds", seconds)):
        if limit is not None and not 0 < limit < math.inf:
            raise ValueError(f"{name} must be a finite number above 0, not {limit!r}")
    left = min(int(nodes or (_ENDLESS if seconds else _USUAL_NODES)), _ENDLESS)
    houses, found, way = game.legal_moves(), [], None
    with _borrowed(_analyst) as engine:
        end = time.monotonic() + (seconds or math.inf)
        # The endgame table gives many moves the same lead. Only a search of them all finds one that makes progress.
        searches = [[house] for house in houses] + [houses] * (len(houses) > 1 and is_in_the_table(engine, game))
        for sharers, among in zip(range(len(searches), 0, -1), searches):
            _search(engine, game, among, left // sharers, (end - time.monotonic()) / sharers)
            left -= engine.nodes
            if among is houses:
                way = engine.move
            else:
                found.append((_candidate(engine, game, engine.move), engine.standing))

    def merit(candidate: Candidate, standing: int) -> tuple[float, bool, int]:
        return candidate.lead, candidate.house == way and abs(standing) < PROVEN, standing  # higher for a quicker win

    return [candidate for candidate, _ in sorted(found, key=lambda each: merit(*each), reverse=True)]


def _search(engine: Engine, game: lean.Game, houses: list[int], nodes: int, seconds: float) -> None:
    end, nodes = time.monotonic() + seconds, max(nodes, _FEWEST_NODES)
    slices = engine.analyse(game, effort(DEEPEST, nodes, nodes, JUDGING), houses)
    try:
        for _ in slices:
            if engine.nodes >= _FEWEST_NODES and time.monotonic() >= end:
                break
    finally:
        if isinstance(slices, Generator):
            slices.close()  # which stops the compiled search's thread


def _candidate(engine: Engine, game: lean.Game, house: int) -> Candidate:
    lead = engine.score / SEED
    if abs(engine.score) > PROVEN:
        lead = math.copysign(SEEDS, lead)
    elif is_in_the_table(engine, game) and not game.outcome_after(house):  # which knows better than an estimate
        lead = by_the_table(engine, game, house)[1] / SEED
    with _borrowed(Engine) as helper:
        return Candidate(house, round(lead, 2), best_line(engine, game, helper))


def _analyst() -> Engine:
    """The two give the same results for the same nodes."""
    if not can_compile():
        return RoomyEngine()
    from oware_core.library.compiled import StrongEngine

    news = "Compiling Oware's search. This takes up to a minute, and is done only once."
    excuse, engine = threading.Timer(_LOADING_S, logging.getLogger("oware_core").warning, [news]), StrongEngine()
    excuse.start()
    try:
        _search(engine, Game(), [0], _FEWEST_NODES, math.inf)
    finally:
        excuse.cancel()
    return engine


@cache
def _kept(make: Callable[[], Engine], process: int) -> tuple[Engine, threading.Lock]:
    """A forked process needs engines of its own, or the two would move each other's places in the open files."""
    return make(), threading.Lock()


@contextmanager
def _borrowed(make: Callable[[], Engine]) -> Iterator[Engine]:
    """An engine runs one search at a time, so threads take turns."""
    engine, lock = _kept(make, os.getpid())
    with lock:
        yield engine
