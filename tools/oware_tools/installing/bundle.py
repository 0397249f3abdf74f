"""The files that go on a board's drive."""

import ast
import io
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path

from oware_handheld.devices.boards import Board
from oware_tools.assets import catalogue, fonts, routes, store
from oware_tools.assets.layouts import LOOKS, MONO, Look
from oware_tools.errors import UsageError
from oware_tools.installing import fat, second_copy
from oware_tools.installing.folding import folded
from oware_tools.installing.identifiers import Identifiers
from oware_tools.installing.imports import Imports, board_sources, files_under
from oware_tools.installing.joining import joined, joined_modules
from oware_tools.installing.manifest import with_manifest
from oware_tools.installing.private_names import renamed, short_private_names
from oware_tools.installing.shortening import short_names, shortened
from oware_tools.languages import ENGLISH, led_by

_TEXT_LIBRARY = "adafruit-circuitpython-display-text"
_ASSETS = "lib/oware_handheld/assets"
_CLUSTER_BYTES = (512, 1024)  # on a small drive and on a roomy one, where only a PyBadge's is ever nearly full
_SPARE_KB = 2  # for the firmware's own notes
_ROOMY_KB = 1000  # a larger drive also gets the pictures for a display of its owner's own
_FOR_ALL_SIX = ("full-160x128.bin", "few-160x120.bin", "few-120x120.bin", "mono-128x64.bin")
_HERE = Path(__file__).parents[1]


def looks_for(board: Board | None, any_display: bool) -> list[Look]:
    """With no board, choose what runs on all six known boards and still fits the smallest drive."""
    if board:
        own = store.look_for(board)
        others = [look for look in store.FOR_ANY_DISPLAY if look != own]
        if any_display:
            return [own, *others]
        # Only those in two colours are packed, since a bitmap in sixteen leaves too little heap to unpack a letter.
        others = [look.for_a_small_drive() if look.kind == MONO else look for look in others]
        return [own, *others] if board.drive_kb > _ROOMY_KB else [own]
    return store.FOR_ANY_DISPLAY if any_display else [LOOKS[name].for_a_small_drive() for name in _FOR_ALL_SIX]


def languages_for(board: Board | None, any_display: bool, first: str) -> list[str]:
    """A small drive only has room for one language, and so has a bundle that is to suit every board."""
    roomy = board.drive_kb > _ROOMY_KB if board else any_display
    return led_by(first) if roomy else [first]


def _is_only_a_note(name: str, content: bytes) -> bool:
    """A board needs no `__init__.py`, and each would cost it 7 ms at start-up, some heap and a cluster."""
    if not name.endswith("/__init__.py"):
        return False
    module = ast.parse(content)
    return len(module.body) == 1 and ast.get_docstring(module) is not None


def in_lib(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return those of some packages' files that are needed, by their paths on a drive."""
    return {f"lib/{name}": content for name, content in files.items() if not _is_only_a_note(name, content)}


def root_file(name: str) -> bytes:
    """A wheel carries `LICENSE` and `code.py`; a checkout has them at its root."""
    return ((_HERE / "root" if (_HERE / "root").is_dir() else _HERE.parents[1]) / name).read_bytes()


def _sources(looks: list[Look], languages: list[str]) -> dict[str, bytes]:
    files = {f"{_ASSETS}/{name}": content for name, content in store.files(looks, languages).items()}
    files[f"{_ASSETS}/language.txt"] = " ".join(languages).encode() + b"\n" + catalogue.rescue(languages[0])
    files[f"{_ASSETS}/OFL.txt"] = fonts.licence()
    files |= in_lib(files_under())
    return (
        files | _text_library() | {"lib/oware_handheld/LICENSE": root_file("LICENSE"), "code.py": root_file("code.py")}
    )


def _text_library() -> dict[str, bytes]:
    library, files = metadata.distribution(_TEXT_LIBRARY), {}
    for name in ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py"):
        files[f"lib/{name}"] = Path(str(library.locate_file(name))).read_bytes()
    licence = next(file for file in library.files or () if file.name == "LICENSE")
    return files | {"lib/adafruit_display_text/LICENSE": licence.read_binary()}


def outside_our_folders(name: str) -> bytes:
    """Return what an install writes as code.py or as a file of the text library, and nothing for any other name."""
    files, source = _text_library() | {"code.py": root_file("code.py")}, name.removesuffix(".mpy") + ".py"
    if source in files and has_compiler():
        return compile_module(_module(source), files[source])
    return files.get(name, b"")


def has_compiler() -> bool:
    """`mpy-cross` is not made for every kind of PC."""
    return find_spec("mpy_cross") is not None


def _own_compiler() -> str:
    if not has_compiler():
        raise UsageError(
            "mpy-cross is not installed, and pip has none for Windows on ARM. Give one with --mpy-cross, such as "
            "Adafruit's, or install with --source"
        )
    return import_module("mpy_cross").mpy_cross


def compile_module(name: str, source: bytes, compiler: str | None = None) -> bytes:
    """Return CircuitPython's .mpy of a module. MicroPython's differs only in its first byte.

    Line numbers are left out, for the heap's sake: `--source` gives tracebacks with them.
    """
    with tempfile.TemporaryDirectory() as folder:
        py, mpy = Path(folder, "in.py"), Path(folder, "out.mpy")
        py.write_bytes(source)
        command = [compiler or _own_compiler(), "-O3", "-s", name, "-o", str(mpy), str(py)]
        try:
            run = subprocess.run(command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL)
        except OSError as error:
            raise UsageError(f"cannot run {command[0]}: {error.strerror}; --source needs no compiler")
        if run.returncode or not mpy.exists():
            raise UsageError(f"{command[0]} did not compile {name}: {run.stderr.strip() or 'it wrote nothing'}")
        compiled = mpy.read_bytes()
    if compiled[:2] not in (b"M\x06", b"C\x06"):
        raise UsageError(f"{command[0]} does not write version 6 .mpy files, which CircuitPython 9 and 10 need")
    if not _has_constants(compiled):
        return compile_module(name, source + b'\n[b""]\n', compiler)
    return b"C" + compiled[1:]


def _has_constants(compiled: bytes) -> bool:
    """The firmware gives a module with no constants an empty table, which points at the next object in the heap.

    The collector would then never free that object, or all that it refers to. So such a module is given a constant.
    """
    names_end = next(at for at in range(4, len(compiled)) if compiled[at] < 128)  # the two counts are varints
    return compiled[names_end + 1] != 0


def bundle(
    looks: list[Look], source: bool = False, compiler: str | None = None, languages: list[str] | None = None
) -> dict[str, bytes]:
    """Return the content of each file by its path on the drive, with code.py last."""
    files = _sources(looks, languages or led_by(ENGLISH))
    if source:
        return files
    files = {name: content for name, content in files.items() if _module(name) not in _folded_away()}
    code = _code({name: files[name] for name in files if name.endswith(".py") and name != "code.py"})
    with ThreadPoolExecutor() as pool:
        # Tracebacks will name each as a module and not as a file: the board has that string already.
        compiled = [*pool.map(lambda name: compile_module(_module_on_a_board(name), code[name], compiler), code)]
    others = {name: content for name, content in files.items() if name == "code.py" or not name.endswith(".py")}
    return dict(zip(map(compiled_path, code), compiled)) | others | {f"{_ASSETS}/routes.bin": _short_routes()}


@cache
def names_on_a_board() -> dict[str, str]:
    return short_names(board_sources(), _together())


@cache
def _together() -> tuple[str, ...]:
    return tuple(joined_modules(Imports(_folded())))


@cache
def _folded() -> dict[str, bytes]:
    return folded(board_sources())


@cache
def private_names() -> dict[str, dict[str, str]]:
    return short_private_names(_folded())


@cache
def _thinned() -> dict[str, bytes]:
    return {module: renamed(_folded()[module], names) for module, names in private_names().items()}


@cache
def _folded_away() -> set[str]:
    """Return the private modules of nothing but constants. No code is left in them, and each would take a cluster.

    Nor is `const` itself called any more.
    """
    imports = Imports(_folded())
    wanted = {name for module in imports.trees for name in imports.direct(module, functions_too=True)}
    empty = {
        module for module, tree in imports.trees.items() if all(isinstance(node, ast.Pass) for node in tree.body[1:])
    }
    return ((empty | {"oware_core.constant"}) & names_on_a_board().keys()) - wanted


@cache
def identifiers() -> Identifiers:
    names = names_on_a_board()
    return Identifiers({module: shortened(module, source, names) for module, source in _thinned().items()})


def for_a_board(source: bytes, module: str = "the program") -> bytes:
    """Return code that has the installed game's short names in place of the real ones."""
    return identifiers().shortened(module, shortened(module, source, names_on_a_board()))


@cache
def _ours(modules: tuple[str, ...]) -> bytes:
    return joined({module: for_a_board(_thinned()[module], module) for module in modules})


def _code(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Return what to compile, by its path. The modules that are joined are under that of the first."""
    code = {}
    for path, source in sources.items():
        modules = _together() if _module(path) in _together() else (_module(path),)
        if _module(path) == modules[0]:
            code[path] = _ours(modules) if modules[0] in _thinned() else source
    return code


@cache
def _short_routes() -> bytes:
    return routes.build(names_on_a_board())


def compiled_path(path: str) -> str:
    """Return where on the drive a `.py` file goes when it is compiled."""
    short = names_on_a_board().get(_module(path))
    return (f"lib/{short.replace('.', '/')}" if short else path.removesuffix(".py")) + ".mpy"


def _module_on_a_board(path: str) -> str:
    return names_on_a_board().get(_module(path), _module(path))


def _module(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def whole_drive(files: dict[str, bytes], board: Board | None) -> dict[str, bytes]:
    """Return all that a first install leaves. With no `board`, it suits any."""
    return with_manifest(files) | {second_copy.NAME: second_copy.blank(board)}


def fits_board(files: dict[str, bytes], board: Board, for_any: bool = False) -> bool:
    """Whether they fit the board's drive when that is empty."""
    taken = fat.bytes_taken(whole_drive(files, None if for_any else board), _CLUSTER_BYTES[board.drive_kb > _ROOMY_KB])
    return taken <= 1024 * (board.drive_kb - _SPARE_KB)


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def real_names(on_a_board: str, function: str) -> tuple[str, str]:
    """Return the module and the function that a line of a board's traceback stands for."""
    modules = [module for module in _thinned() if names_on_a_board().get(module, module) == on_a_board]
    for module in modules:
        for name, short in (identifiers().shared | private_names()[module]).items():
            if short == function and f"def {name}(".encode() in _folded()[module]:
                return module, name
    defining = [module for module in modules if f"def {function}(".encode() in _folded()[module]]
    return " or ".join(defining or modules) or on_a_board, function


if __name__ == "__main__":
    print(*real_names(*sys.argv[1:]))
