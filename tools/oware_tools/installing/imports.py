"""The board's modules, and which of them import which."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

import oware_core
import oware_handheld
from oware_tools.errors import BoardCodeError

_ROOTS = (Path(oware_core.__path__[0]), Path(oware_handheld.__path__[0]))
_INSTALLED = (".py", ".bin")
NOT_IN_A_BROWSER = ("oware_core/__init__.py", "oware_core/library/")
_NOT_ON_A_BOARD = (*NOT_IN_A_BROWSER, "oware_core/records/")


def files_under(roots: Iterable[Path] = _ROOTS, left_out: tuple[str, ...] = _NOT_ON_A_BOARD) -> dict[str, bytes]:
    """Return the code and the data of some packages, by paths such as `oware_core/game.py`."""
    paths = {path.relative_to(root.parent).as_posix(): path for root in roots for path in sorted(root.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.suffix in _INSTALLED and not name.startswith(left_out)
    }


def board_sources() -> dict[str, bytes]:
    """Return the source of every module that is ours and goes on a board, by its name."""
    sources = {name: content for name, content in files_under().items() if name.endswith(".py")}
    return {name[:-3].removesuffix("/__init__").replace("/", "."): source for name, source in sources.items()}


def left_behind() -> set[str]:
    """Return the names of the files that lie among the board's modules, and are not installed with them."""
    return {path.name for root in _ROOTS for path in root.rglob("*.*") if path.suffix not in _INSTALLED}


def running_nodes(node: ast.AST, functions_too: bool = True) -> Iterator[ast.AST]:
    """Yield all the nodes under one, except for those under `if False:`, which only the type checker sees."""
    for child in ast.iter_child_nodes(node):
        for_types = isinstance(child, ast.If) and ast.unparse(child.test) == "False"
        if not for_types and (functions_too or not isinstance(child, ast.FunctionDef)):
            yield child
            yield from running_nodes(child, functions_too)


def imported(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """Yield all that they import by its full name, whether that is a module or something in one."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            if node.level:
                raise BoardCodeError(f"'{ast.unparse(node)}' must name its module in full")
            yield from (f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names))


class Imports:
    def __init__(self, sources: dict[str, bytes]) -> None:
        self.trees = {module: ast.parse(source) for module, source in sources.items()}
        self.packages = {module.rpartition(".")[0] for module in sources}
        self._found: dict[tuple[str, bool], list[str]] = {}

    def direct(self, module: str, functions_too: bool = False) -> list[str]:
        """Return our modules that one imports at the top, and perhaps in its functions. Packages do not count."""
        names = imported(running_nodes(self.trees[module], functions_too))
        return [name for name in dict.fromkeys(names) if name in self.trees and name not in self.packages]

    def loaded_by(self, module: str, functions_too: bool = False, way: tuple[str, ...] = ()) -> list[str]:
        """Return all that comes with a module, each after those that it imports, and so the module itself last."""
        if (module, functions_too) in self._found:
            return self._found[module, functions_too]
        if module in way:
            raise BoardCodeError("these modules import each other: " + " > ".join((*way[way.index(module) :], module)))
        found = (self.loaded_by(other, functions_too, (*way, module)) for other in self.direct(module, functions_too))
        self._found[module, functions_too] = [*dict.fromkeys(name for names in found for name in names), module]
        return self._found[module, functions_too]
