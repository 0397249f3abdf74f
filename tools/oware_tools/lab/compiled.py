"""The board's own search, compiled: the same moves, some fifty times as fast as CPython."""

import operator
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import FunctionType
from typing import Any, BinaryIO

import numpy as np
from numba import njit, types
from numba.extending import overload

from oware_core import endgame, keys, rules, search
from oware_core.datafile import HEADER_SIZE
from oware_core.endgame import Endgame, rank
from oware_core.engine import Engine
from oware_core.tables import rank_steps


@overload(operator.setitem, jit_options={"_nrt": False})
def _copy_houses(target, index, source):  # type: ignore[no-untyped-def]  # numba matches the signatures
    """Stands in for the search's one slice assignment, for which numba would count references."""

    def copy(target, index, source):  # type: ignore[no-untyped-def]
        for house in range(12):
            target[house] = source[house]

    return copy if isinstance(target, types.Array) and isinstance(index, types.Float) else None


_STEPS = np.array(rank_steps(), np.int64)


def _numbers(values: object) -> np.ndarray:
    return np.array(list(values), np.int64)  # type: ignore[call-overload]


@njit(_nrt=False)
def _share(table: np.ndarray, houses: np.ndarray, side: int) -> int:
    index = rank(houses, side, _STEPS)
    return np.int64(table[index >> 1]) >> 4 * (index & 1) & 15


_search = njit(FunctionType(search.search.__code__, {**vars(search), "WHOLE": np.inf, "read": _share}), _nrt=False)


def _kept(function: Any) -> Any:
    """Compiling takes most of a minute, so the result is kept, under a name that changes with any of its sources."""
    sources = [Path(module.__file__ or "") for module in (search, endgame, keys, rules)] + [Path(__file__)]
    function.__qualname__ += "_" + sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
    try:
        return njit(function, _nrt=False, cache=True)
    except RuntimeError:  # there is nowhere to keep it
        return njit(function, _nrt=False)


@_kept
def _run(root: tuple, limits: tuple, tables: tuple, buffers: tuple, table: np.ndarray) -> None:
    for _ in _search(root, limits, tables, buffers, table):
        pass


@cache
def _entries(file: BinaryIO | None) -> np.ndarray:
    if file:
        file.seek(HEADER_SIZE)
    return np.frombuffer(file.read() if file else b"", np.uint8)


class CompiledEngine(Engine):
    def __init__(self, folder: str = "") -> None:
        super().__init__(folder)
        *learned, shapes, shifts = self._tables
        # These share the plain engine's room, and so hold whichever stage's tables it has read.
        views = [tuple(np.asarray(table) for table in group) for group in learned]
        self._arrays = (*views, _numbers(shapes), _numbers(shifts))
        self._scratch = tuple(map(_numbers, self._buffers))

    def _search(self, root: tuple, limits: tuple, shares: Endgame) -> Iterator[int]:
        report = self._scratch[-1]
        report[:] = self._report
        report[search.PACE] = 1 << 30
        root = tuple(_numbers(part) if isinstance(part, list) else part for part in root)
        _run(root, limits, self._arrays, self._scratch, _entries(shares.file))
        self._report[:] = report.tolist()
        yield self.nodes
