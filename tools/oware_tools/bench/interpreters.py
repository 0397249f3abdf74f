"""Finding the small interpreters, and running a program on one."""

import os
import shutil
import subprocess
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from oware_tools.errors import UsageError

HEAP_BYTES = 128 * 1024  # of a board's, at the worst moment
LOCAL = Path(".interpreters")  # where `make interpreters` puts them
_WASM_PACKAGE = "node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs"


@dataclass(frozen=True)
class Interpreter:
    command: tuple[str, ...]
    name: str
    bits: int

    @property
    def heap_budget(self) -> int:
        """A 64-bit interpreter needs 16 bytes for the objects that a board keeps in 11."""
        return HEAP_BYTES * 16 // 11 if self.bits == 64 else HEAP_BYTES

    def with_heap(self, size: str) -> "Interpreter":
        return replace(self, command=(self.command[0], "-X", f"heapsize={size}"))

    def run(self, folder: Path) -> str:
        """Run the folder's main.py, and return all that it printed."""
        run = subprocess.run(
            (*self.command, "main.py"), cwd=folder, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
        )  # fmt: skip
        return run.stdout


@cache
def micropython() -> Interpreter:
    named = os.environ.get("OWARE_MICROPYTHON")
    found = (
        shutil.which(named) if named else shutil.which(LOCAL / "native/bin/micropython") or shutil.which("micropython")
    )
    if not found:
        raise UsageError(
            f"OWARE_MICROPYTHON names {named}, which is not a program" if named
            else "no MicroPython: install micromamba and run `make interpreters`, or name one in OWARE_MICROPYTHON"
        )  # fmt: skip
    found = os.path.abspath(found)
    question = "import struct, sys; print(sys.implementation.name, 8 * struct.calcsize('P'))"
    answer = subprocess.run((found, "-c", question), capture_output=True, text=True).stdout.split()
    if len(answer) != 2 or answer[0] not in ("micropython", "circuitpython"):
        raise UsageError(f"{found} is not MicroPython or CircuitPython")
    return Interpreter((found, "-X", "heapsize=400K"), answer[0], int(answer[1]))


def with_stack(stack_bytes: int) -> Interpreter:
    """MicroPython for WebAssembly: the one packaged build whose Python stack is laid out as a board's."""
    module, node = Path(os.environ.get("OWARE_MICROPYTHON_WASM", LOCAL / _WASM_PACKAGE)), shutil.which("node")
    if not (node and module.is_file()):
        raise UsageError("no MicroPython for WebAssembly: install Node.js, then run `make interpreters`")
    launcher = Path(__file__).with_name("wasm.mjs")
    return Interpreter((node, str(launcher), module.resolve().as_uri(), str(stack_bytes // 4)), "micropython", 32)
