"""The board's own search, compiled: the same moves, some fifty times as fast as CPython."""

import operator
from collections.abc import Iterator
from functools import cache
from types import FunctionType

import numpy as np
from numba import njit, types
from numba.extending import overload

from oware_core import search
from oware_core.datafile import HEADER_SIZE
from oware_core.endgame import rank
from oware_core.engine import Engine
from oware_core.rules import SEEDS
from oware_core.tables import rank_steps


@overload(operator.setitem, jit_options={"_nrt": False})
def _copy_houses(target, index, source):  # type: ignore[no-untyped-def]  # numba matches the signatures
    """Stands in for the search's one slice assignment, for which numba would count references."""

    def copy(target, index, source):  # type: ignore[no-untyped-def]
        for house in range(12):
            target[house] = source[house]

    return copy if isinstance(target, types.Array) and isinstance(index, types.Float) else None


_search = njit(FunctionType(search.search.__code__, {**vars(search), "WHOLE": np.inf}), _nrt=False)
_STEPS = np.array(rank_steps(), np.int64)


def _numbers(values: object) -> np.ndarray:
    return np.array(list(values), np.int64)  # type: ignore[call-overload]


@cache
def _runner(packed: bytes) -> object:
    """Compile a whole search, reading this endgame table."""
    table = np.frombuffer(packed, np.uint8)

    @njit(_nrt=False)
    def share(houses: np.ndarray, side: int) -> int:
        index = rank(houses, side, _STEPS)
        return np.int64(table[index >> 1]) >> 4 * (index & 1) & 15

    @njit(_nrt=False)
    def run(root: tuple, limits: tuple, tables: tuple, buffers: tuple) -> None:
        for _ in _search(root, limits, tables, buffers, share):
            pass

    return run


class CompiledEngine(Engine):
    def __init__(self, folder: str = "") -> None:
        super().__init__(folder)
        phases, patterns, shapes, shifts = self._tables
        houses = np.array([[list(bytes(table).ljust(SEEDS + 1)) for table in phase] for phase in phases], np.int64)
        self._arrays = (houses, tuple(map(_numbers, patterns)), _numbers(shapes), _numbers(shifts))
        self._scratch = tuple(map(_numbers, self._buffers))
        table = self._endgame.file
        if table:
            table.seek(HEADER_SIZE)
        self._run = _runner(table.read() if table else b"\0")

    def _search(self, root: tuple, limits: tuple) -> Iterator[int]:
        report = self._scratch[-1]
        report[:] = self._report
        root = tuple(_numbers(part) if isinstance(part, list) else part for part in root)
        self._run(root, limits, self._arrays, self._scratch)  # type: ignore[operator]
        self._report[:] = report.tolist()
        yield self.nodes
