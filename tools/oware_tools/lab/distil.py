"""Making the board's evaluation: its network learns the teacher's values for the positions that its search meets.

Which those are depends on the network, so it starts blank and goes round a few times, at more and more length.
"""

import os
import struct
import tempfile
from binascii import crc32
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from numba import njit
from tqdm import tqdm

from oware_core.engine import evaluation, tables
from oware_core.engine.endgame import rank
from oware_core.engine.engine import BROAD_STAGES, NARROW_LEAST, NARROW_STAGES
from oware_core.engine.search_constants import SEED
from oware_tools.files import framed
from oware_tools.lab import guidance, network, solve, teacher
from oware_tools.lab.leaves import gather

ROUNDS = (1 / 30, 1 / 10, 1)  # of the effort
GAMES = 0.03  # that the board's search plays in the last round, for each of the teacher's
STEPS = 300  # of fitting each set, likewise
SPREAD = 2  # seeds: a narrow stage also learns from roots that are this near to it
_GUIDING = 100_000  # groups
_GAMES_A_JOB = 50
_RANK_STEPS = np.array(tables.rank_steps(), np.int64)


@njit
def _correct(values: np.ndarray, boards: np.ndarray, shares: np.ndarray, table_seeds: int) -> None:
    """The endgame table knows better than the teacher."""
    for at in range(len(boards)):
        seeds = np.int64(boards[at].sum())
        if seeds <= table_seeds:
            values[at] = 2 * shares[rank(boards[at], 0, _RANK_STEPS)] - seeds


def _gathered(pool: Executor, files: dict[str, bytes], seeds: range) -> tuple[np.ndarray, np.ndarray]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        jobs = [seeds[at : at + _GAMES_A_JOB] for at in range(0, len(seeds), _GAMES_A_JOB)]
        found = tqdm(pool.map(partial(gather, Path(folder)), jobs), "searching", len(jobs), disable=None, leave=False)
        boards, roots = map(np.concatenate, zip(*found))
    return boards, roots


def _stages(boards: np.ndarray, roots: np.ndarray, narrow_too: bool, random: np.random.Generator) -> list[np.ndarray]:
    """Return the numbers of the groups that each set is to learn from, shuffled."""
    broad = np.searchsorted(BROAD_STAGES, roots)
    narrow = np.searchsorted(NARROW_STAGES[:-1], roots + random.integers(-SPREAD, SPREAD + 1, len(roots)))
    narrow[np.median(boards.sum(2, np.uint8), 1) < NARROW_LEAST] = -1
    masks = [broad == at for at in range(len(BROAD_STAGES))]
    masks += [narrow == at for at in range(len(NARROW_STAGES) * narrow_too)]
    return [random.permutation(np.flatnonzero(mask if mask.any() else roots)) for mask in masks]


def _set(
    taught: teacher.Teacher, steps: int, seed: int, boards: np.ndarray, values: np.ndarray, groups: np.ndarray
) -> bytes:
    """Return one set of tables, as it is in the file."""
    boards, values = boards[groups], values[groups]
    words, small = network.fit(boards, values, steps, seed)
    boards, values = boards[:_GUIDING].reshape(-1, 12), values[:_GUIDING].ravel()
    doubts = guidance.doubts(boards, SEED * values - network.judge_all(boards, words, small))
    orders, escapes = guidance.orders_and_escapes(boards, taught)
    body = bytes([*small, *doubts, *escapes]) + np.array([*words, *orders], "<i4").tobytes()
    return body + struct.pack("<I", crc32(body))


def distil(taught: teacher.Teacher, games: int, seed: int, shares: np.ndarray, table_seeds: int) -> bytes:
    """Return the body of the evaluation file, with an effort to match the teacher's `games`.

    `shares` is Abapa's endgame table, and `table_seeds` says how far it goes.
    """
    random = np.random.default_rng(seed)
    files = {tables.SHARES[0]: framed(tables.ENDGAME_KIND, solve.pack(shares))}
    with (
        ProcessPoolExecutor(mp_context=get_context("spawn")) as processes,
        ThreadPoolExecutor(os.cpu_count()) as threads,
    ):
        for effort in tqdm(ROUNDS, "the board's network", unit="round", disable=None):
            first = int(random.integers(1 << 30))
            boards, roots = _gathered(processes, files, range(first, first + 2 + int(effort * GAMES * games)))
            values = teacher.judge_all(boards.reshape(-1, 12), taught)
            _correct(values, boards.reshape(-1, 12), shares, table_seeds)
            fit = partial(_set, taught, int(effort * STEPS * games), seed, boards, values.reshape(len(boards), -1))
            body = b"".join(threads.map(fit, _stages(boards, roots, effort == ROUNDS[-1], random)))
            files[tables.EVALUATION] = framed(evaluation.KIND, body)
    return body
