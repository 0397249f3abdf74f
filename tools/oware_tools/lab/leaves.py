"""The positions that the board's search really evaluates, gathered as it plays itself."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from numba import njit

from oware_core.chance import Chance
from oware_core.engine.endgame import Endgame
from oware_core.engine.levels import EXPERT
from oware_core.engine.search_constants import DEFENCE_NODES
from oware_core.engine.search_flags import BOOK, DEFENCE, SPECIALISTS
from oware_core.game import Game
from oware_core.library.compiled import CompiledEngine, compiled_search, share
from oware_core.rules import SEEDS
from oware_tools.lab.network import GROUP

TABLE_SEEDS = 6  # as on the smallest drive, whose network must judge all with more
EXPLORE = 0.04  # the share of moves made at random
NODES_A_GROUP = 300  # so a longer search, which matters more, gives more groups
LONGEST = 300  # plies

_LEVEL = EXPERT._replace(enough_nodes=3000, most_nodes=3000, parts=EXPERT.parts - BOOK - DEFENCE - SPECIALISTS)


@njit(_nrt=False)
def _noted(tables: tuple, houses: np.ndarray, side: int) -> int:
    """Stands in for reading the endgame table, and notes each position that the table does not have."""
    shares, seen, count = tables
    seeds = 0
    for house in range(12):
        seen[count[0], house] = houses[(house + 6 * side) % 12]
        seeds += houses[house]
    if seeds <= TABLE_SEEDS:
        return share(shares, houses, side)
    count[0] += 1
    return -1


_search = compiled_search(_noted)


@njit(_nrt=False)
def _run(root: tuple, limits: tuple, tables: tuple, buffers: tuple, shares: tuple) -> None:
    for _ in _search(root, limits, tables, buffers, shares):
        pass


class _Gatherer(CompiledEngine):
    seen = np.zeros((0, 12), np.uint8)

    def _search(self, root: tuple, limits: tuple, shares: Endgame) -> Iterator[int]:
        *arguments, entries, _ = self._arguments(root, (*limits[:-1], SEEDS), shares, 1 << 30)
        seen, count = np.zeros((_LEVEL.most_nodes + DEFENCE_NODES, 12), np.uint8), np.zeros(1, np.int64)
        _run(*arguments, (entries, seen, count))
        self._report[:], self.seen = self._scratch[-1].tolist(), seen[: count[0]]
        yield self.nodes


@cache
def _gatherer(folder: Path) -> _Gatherer:
    return _Gatherer(f"{folder}/")


def gather(folder: Path, seeds: range) -> tuple[np.ndarray, np.ndarray]:
    """Play a game for each seed with a folder's data. Return groups of boards, and the seeds at each group's root."""
    engine, groups, roots = _gatherer(folder), [np.zeros((0, GROUP, 12), np.uint8)], []
    for seed in seeds:
        game, dice, picks = Game(), random.Random(seed), np.random.default_rng(seed)
        opening = dice.randint(2, 8)
        while not game.outcome and len(game.moves) < LONGEST and (in_play := sum(game.board[:12])) > TABLE_SEEDS + 2:
            moves = game.legal_moves()
            if len(game.moves) < opening or len(moves) == 1 or dice.random() < EXPLORE:
                game.play(dice.choice(moves))
                continue
            list(engine.think(game, _LEVEL, Chance(dice.getrandbits(30))))
            if engine.sure:
                break
            if count := len(engine.seen) // NODES_A_GROUP:
                groups.append(engine.seen[picks.integers(len(engine.seen), size=(count, GROUP))])
                roots += [in_play] * count
            game.play(engine.move)
    return np.concatenate(groups), np.array(roots, np.int8)
