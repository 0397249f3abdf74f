"""How long the engine thinks on a PyBadge's own firmware, in the emulator."""

import shutil
import struct
import tempfile
from pathlib import Path
from statistics import fmean

from oware_tools.bench import pondering, visits
from oware_tools.bench.drives import drive
from oware_tools.bench.engine_figures import positions
from oware_tools.bench.figure import Figure
from oware_tools.emulator.drive import drive_with
from oware_tools.emulator.firmware import Firmware
from oware_tools.emulator.pybadge import PyBadge
from oware_tools.errors import UsageError
from oware_tools.installing.bundle import for_a_board

_THOUGHT = "<II"  # milliseconds and nodes
_MOST_MS = 10_000  # for each position

# It answers in nvm, since the console can only be read from firmware that has symbols.
_PROGRAM = """
import board, microcontroller, struct, time
from oware_core.chance import Chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EXPERT
from oware_core.game import Game

board.DISPLAY.auto_refresh = False
engine, thoughts = Engine(), b""
for position in POSITIONS:
    game, began = Game(position), time.monotonic_ns()
    for _ in engine.think(game, EXPERT, Chance(1)):
        pass
    thoughts += struct.pack(THOUGHT, (time.monotonic_ns() - began) // 1000000, engine.nodes)
microcontroller.nvm[: len(thoughts)] = thoughts
"""


def thoughts(firmware: Firmware, some: list[str]) -> list[tuple[int, int]]:
    """Return the milliseconds and the nodes that Expert takes over each position."""
    program = for_a_board(f"POSITIONS, THOUGHT = {some}, {_THOUGHT!r}{_PROGRAM}".encode())
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(drive(visits.BOARD), folder, dirs_exist_ok=True)
        Path(folder, "code.py").write_bytes(program)
        board = PyBadge(firmware, drive_with(firmware, Path(folder)))
    size = struct.calcsize(_THOUGHT) * len(some)
    if not board.chip.run(_MOST_MS * (len(some) + 1), lambda: board.flash.nvm[size - 1] != 0xFF):
        raise UsageError(f"the engine did not finish on the firmware: {board.chip.halted}\n{board.console[-1000:]}")
    return list(struct.iter_unpack(_THOUGHT, board.flash.nvm[:size]))


def figures(firmware: Firmware) -> list[Figure]:
    times, nodes = zip(*thoughts(firmware, [position for stage in positions().values() for position in stage]))
    node_ms = sum(times) / sum(nodes)
    return [
        Figure("a node of the search", round(1000 * node_ms), "emulated us"),
        Figure("Expert thinks, mean", round(fmean(times) / 1000, 2), "emulated s", 3),
        Figure("Expert thinks, longest", round(max(times) / 1000, 2), "emulated s", 5),
        *pondering.waiting(node_ms, "emulated s"),
    ]
