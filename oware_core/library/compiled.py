"""The board's own search, compiled: the same moves, some fifty times as fast as CPython."""

import operator
import threading
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import FunctionType
from typing import Any, BinaryIO

import numpy as np
from numba import njit, types
from numba.extending import overload, register_jitable

from oware_core import position_keys, rules
from oware_core.datafile import HEADER_SIZE
from oware_core.engine import endgame, search, search_constants, search_flags
from oware_core.engine.endgame import Endgame, rank
from oware_core.engine.engine import Engine
from oware_core.engine.tables import rank_steps
from oware_core.library.engines import RoomyEngine

# Compiled code calls the board's own rule functions, so the rules are written once.
for _function in (
    rules.row_seeds, rules.landing, rules.sow, rules.chain_seeds, rules.play,
    rules.is_slam, rules.refusal, rules.can_move, endgame.rank, position_keys.position_key,
):  # fmt: skip
    register_jitable(_function)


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
def share(table: np.ndarray, houses: np.ndarray, side: int) -> int:
    index = rank(houses, side, _STEPS)
    return np.int64(table[index >> 1]) >> 4 * (index & 1) & 15


def compiled_search(read: Any) -> Any:
    """Return the search, with a compiled function in place of the one that reads the endgame table."""
    return njit(FunctionType(search.search.__code__, {**vars(search), "WHOLE": np.inf, "read": read}), _nrt=False)


_search = compiled_search(share)


def _kept(function: Any) -> Any:
    """Compiling takes most of a minute, so the result is kept, under a name that changes with any of its sources."""
    modules = (search, endgame, position_keys, search_flags, rules, search_constants)
    sources = [Path(module.__file__ or "") for module in modules] + [Path(__file__)]
    function.__qualname__ += "_" + sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
    try:
        return njit(function, _nrt=False, nogil=True, cache=True)
    except RuntimeError:  # there is nowhere to keep it
        return njit(function, _nrt=False, nogil=True)


@_kept
def _run(root: tuple, limits: tuple, tables: tuple, buffers: tuple, table: np.ndarray, halt: np.ndarray) -> None:
    for _ in _search(root, limits, tables, buffers, table):
        if halt[0]:
            break


@cache
def _entries(file: BinaryIO | None) -> np.ndarray:
    if file:
        file.seek(HEADER_SIZE)
    return np.frombuffer(file.read() if file else b"", np.uint8)


class CompiledEngine(Engine):
    def __init__(self, folder: str = "") -> None:
        super().__init__(folder)
        words, small, shapes, shifts = self._search_and_tables[1]
        # These share the plain engine's room, and so hold whichever stage's tables it has read.
        views = [tuple(np.asarray(table) for table in group) for group in (words, small)]
        self._arrays = (*views, _numbers(shapes), _numbers(shifts))
        self._scratch = tuple(map(_numbers, self._buffers))

    def _arguments(self, root: tuple, limits: tuple, shares: Endgame, pace: int) -> tuple:
        report = self._scratch[-1]
        report[:] = self._report
        report[search_constants.PACE] = pace
        root = tuple(_numbers(part) if isinstance(part, list) else part for part in root)
        return root, limits, self._arrays, self._scratch, _entries(shares.file), np.zeros(1, np.int64)

    def _search(self, root: tuple, limits: tuple, shares: Endgame) -> Iterator[int]:
        _run(*self._arguments(root, limits, shares, 1 << 30))
        self._report[:] = self._scratch[-1].tolist()
        yield self.nodes


class StrongEngine(CompiledEngine, RoomyEngine):
    """It searches in a thread, and so can be left at any moment."""

    _PACE = 4096
    _POLL_S = 0.004

    def _search(self, root: tuple, limits: tuple, shares: Endgame) -> Iterator[int]:
        *_, halt = arguments = self._arguments(root, limits, shares, self._PACE)
        thread = threading.Thread(target=_run, args=arguments, daemon=True)
        thread.start()
        try:
            while thread.is_alive():
                thread.join(self._POLL_S)
                self._report[:] = self._scratch[-1].tolist()
                yield self.nodes
        finally:
            halt[0] = 1
            thread.join()
            self._report[:] = self._scratch[-1].tolist()
