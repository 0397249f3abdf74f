"""A stand-in for a board: the installed drive and the firmware's stand-ins, on a small interpreter."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from oware_handheld.devices.boards import BOARDS
from oware_tools import rig
from oware_tools.assets.layouts import LOOKS
from oware_tools.bench.interpreters import Interpreter
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.installing.bundle import bundle, compile_module, for_a_board
from oware_tools.rig.flash import Flash

Script = Iterable[tuple[int, str, int, int]]
Files = dict[str, bytes | None]  # in place of the installed ones; None takes one away

_PC_ONLY_WARNING = "Warning: Comparison between bytes and str"  # which is meant: see `display.words`
_PATH = """
import os, sys
sys.path[:] = [os.getcwd().rstrip("/") + folder for folder in ("/.", "/drive", "/drive/lib")]
"""
_POWER_ON = """
from oware_tools.rig import boot
bench, ballast = boot.prepare({board_id!r}, {seed}, {budget}, {pieces}, {pc})
try:
    exec(open("drive/code.py").read(), {{"__name__": "__main__"}})
except (boot.PowerCut, SystemExit, KeyboardInterrupt):
    pass
ballast = None
boot.finish(bench)
"""


@dataclass
class Run:
    console: str  # what the game itself printed
    facts: dict[str, list[list[int]]]  # the rig's `@name numbers` lines

    def number(self, name: str) -> int:
        return self.facts[name][0][0]

    @property
    def ok(self) -> bool:
        """Whether it ran to the end of its script without an exception, and put no other file at risk."""
        return self.facts.get("errors") == self.facts.get("risks") == [[0]]

    def flash(self, board_id: str) -> Flash:
        """Return nvm and the drive as the run left them."""
        flash = flash_of(board_id)
        flash.cells[:], flash.drive.cells[:] = (bytes(chain(*self.facts[name])) for name in ("nvm", "drive"))
        return flash

    def saved_as(self, simulator: Simulator) -> bool:
        """Whether it ended well, with nvm and the drive just as the simulator's."""
        ours, theirs = self.flash(simulator.board_id), simulator.flash
        return self.ok and (ours.cells, ours.drive.cells) == (theirs.cells, theirs.drive.cells)


def flash_of(board_id: str) -> Flash:
    return Flash(BOARDS[board_id].chip if board_id in BOARDS else "rp2040")  # as the rig's home-built board has


@cache
def installed() -> dict[str, bytes]:
    """The files under the interpreter's current folder: a drive with every board's pictures, and the rig."""
    files = {f"drive/{name}": content for name, content in bundle(list(LOOKS.values())).items()}
    for path in Path(rig.__path__[0]).glob("*.py"):
        files[f"oware_tools/rig/{path.stem}.mpy"] = compile_module(path.stem, for_a_board(path.read_bytes()))
    return files | {"oware_tools/__init__.py": b""}


def run_program(interpreter: Interpreter, program: str, files: Files | None = None) -> Run:
    main = _PATH + program
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {**installed(), **(files or {}), "main.py": for_a_board(main.encode())}.items():
            if content is None:
                continue
            if name.endswith(".mpy") and interpreter.name == "micropython":
                content = b"M" + content[1:]
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        lines = [line for line in interpreter.run(Path(folder)).splitlines() if line != _PC_ONLY_WARNING]
    facts = defaultdict(list)
    for name, *numbers in (line[1:].split() for line in lines if line.startswith("@")):
        facts[name].append([int(number) for number in numbers])
    return Run("\n".join(line for line in lines if not line.startswith("@")), dict(facts))


def power_on(
    interpreter: Interpreter,
    board_id: str,
    script: Script,
    *,
    seed: int = 0,
    flash: Flash | None = None,
    budget: int | None = None,
    files: Files | None = None,
) -> Run:
    """Boot the drive within the heap budget, and follow a script that ends with `off`."""
    budget = interpreter.heap_budget if budget is None else budget
    text = "".join(f"{step} {action} {first} {second}\n" for step, action, first, second in script)
    flash = flash or flash_of(board_id)
    program = _POWER_ON.format(
        board_id=board_id, seed=seed, budget=budget, pieces=flash.drive.pieces, pc=flash.drive.pc
    )
    cells = bytes(flash.cells + flash.drive.cells)
    return run_program(interpreter, program, {"script": text.encode(), "flash": cells, **(files or {})})


def unseen(
    board_id: str,
    flash: Flash | None = None,
    seed: int = 1,
    draws: bool = False,
    tone: Callable[..., None] | None = None,
) -> Simulator:
    """Return a simulator whose visit is to be replayed: it need not draw, and it exports as a board does."""
    simulator = Simulator(board_id, seed, flash, tone, draws)
    handheld = simulator.app.handheld
    handheld.export, handheld.export_file, handheld.console = None, None, lambda line: None
    handheld.machine = (handheld.machine[0], b"CircuitPython " + rig.RELEASE.encode())
    return simulator


def replay(interpreter: Interpreter, simulator: Simulator, budget: int | None = None) -> Run:
    """Do on a small interpreter just what was done to a simulator. A budget of 0 is no cap, and no weighing."""
    script = [line for line in simulator.script if line[1] != "weigh" or budget != 0]
    script.append((simulator.steps, "off", 0, 0))
    seed, flash = simulator.seed, simulator.first_flash
    return power_on(interpreter, simulator.board_id, script, seed=seed, flash=flash, budget=budget)
