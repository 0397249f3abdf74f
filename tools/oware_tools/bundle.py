"""The files that go on a board's drive."""

import io
import subprocess
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

import mpy_cross

import oware_core
import oware_handheld
from oware_tools.errors import UsageError
from oware_tools.fold import fold

OUR_FOLDERS = ("lib/oware_core", "lib/oware_handheld")
_TEXT_LIBRARY = "adafruit-circuitpython-display-text"
_NEEDS_A_BOARD = ".hardware"  # folding imports a module, and this one cannot be on a PC
_HERE = Path(__file__).parent


def _sources() -> dict[str, bytes]:
    files = {}
    for folder, package in zip(OUR_FOLDERS, (oware_core, oware_handheld)):
        root = Path(package.__path__[0])
        for path in sorted(root.rglob("*")):
            if path.suffix in (".py", ".bin", ".txt"):
                files[f"{folder}/{path.relative_to(root).as_posix()}"] = path.read_bytes()
    library = metadata.distribution(_TEXT_LIBRARY)
    for name in ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py"):
        files[f"lib/{name}"] = Path(str(library.locate_file(name))).read_bytes()
    licence = next(file for file in library.files or () if file.name == "LICENSE")
    files["lib/adafruit_display_text/LICENSE"] = licence.read_binary()
    # A wheel carries these two; a checkout has them at its root.
    root = _HERE / "root" if (_HERE / "root").is_dir() else _HERE.parents[1]
    files["lib/oware_handheld/LICENSE"] = (root / "LICENSE").read_bytes()
    files["code.py"] = (root / "code.py").read_bytes()
    return files


def compile_module(name: str, source: bytes, compiler: str | None = None) -> bytes:
    """Return CircuitPython's .mpy of a module. MicroPython's differs only in its first byte.

    Line numbers are left out, for the heap's sake: `--source` gives tracebacks that have them.
    """
    with tempfile.TemporaryDirectory() as folder:
        py, mpy = Path(folder, "in.py"), Path(folder, "out.mpy")
        py.write_bytes(source)
        command = [compiler or mpy_cross.mpy_cross, "-O3", "-s", name, "-o", str(mpy), str(py)]
        try:
            run = subprocess.run(command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL)
        except OSError as error:
            raise UsageError(f"cannot run {command[0]}: {error.strerror}; --source needs no compiler")
        if run.returncode or not mpy.exists():
            raise UsageError(f"{command[0]} did not compile {name}: {run.stderr.strip() or 'it wrote nothing'}")
        compiled = mpy.read_bytes()
    if compiled[:2] not in (b"M\x06", b"C\x06"):
        raise UsageError(f"{command[0]} does not write version 6 .mpy files, which CircuitPython 9 and 10 need")
    return b"C" + compiled[1:]


def bundle(source: bool = False, compiler: str | None = None) -> dict[str, bytes]:
    """Return the content of each file by its path on the drive, with code.py last."""
    files = {}
    for name, content in _sources().items():
        if name.endswith(".py") and name != "code.py" and not source:
            module = name.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.startswith(OUR_FOLDERS) and not module.endswith(_NEEDS_A_BOARD):
                content = fold(module, content)
            # Tracebacks will name it as a module and not as a file: the board has that string already.
            name, content = name.removesuffix(".py") + ".mpy", compile_module(module, content, compiler)
        files[name] = content
    return files


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
