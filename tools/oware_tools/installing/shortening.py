"""Giving the modules short paths for a board, so that their real names can be chosen for readers.

A board keeps the path of every module that it has ever loaded, and each part of its name. The real ones would take
10 KB more of its heap. So each is installed under two letters, such as `oware.c.f`, and the imports are changed to
match. Nothing else is changed. The public modules, which docs/code.md lists, keep their paths.

Run as a program, this lists the short names that a board's tracebacks have, with those from `private_names`.
"""

import ast
from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_lowercase

from oware_tools.errors import BoardCodeError
from oware_tools.installing.editing import edited
from oware_tools.installing.folding import folded
from oware_tools.installing.imports import board_sources, imported
from oware_tools.installing.private_names import short_private_names

_PACKAGE = "oware"
PUBLIC = (
    "oware_core.game", "oware_core.notation",
    "oware_handheld.buttons", "oware_handheld.hardware", "oware_handheld.speaker",
)  # fmt: skip


def short_names(modules: Iterable[str]) -> dict[str, str]:
    """Return the name on a board of each module that has another there. A package keeps its own."""
    modules = sorted(modules)
    packages = {module.rpartition(".")[0] for module in modules}
    private = [module for module in modules if module not in (*PUBLIC, *packages)]
    pairs = product(ascii_lowercase, repeat=2)
    return {module: ".".join((_PACKAGE, *letters)) for module, letters in zip(private, pairs)}


def _statements(node: ast.ImportFrom, names: dict[str, str]) -> Iterator[str]:
    others = [alias for alias in node.names if f"{node.module}.{alias.name}" not in names]
    if others:
        yield ast.unparse(ast.ImportFrom(names.get(node.module or "", node.module), others, node.level))
    for alias in node.names:
        if short := names.get(f"{node.module}.{alias.name}"):
            package, _, letter = short.rpartition(".")
            yield f"from {package} import {letter} as {alias.asname or alias.name}"


def shortened(module: str, source: bytes, names: dict[str, str]) -> bytes:
    """Return a module's source with the short `names` in its imports. Any other use of a real one is refused."""
    nodes = [*ast.walk(ast.parse(source))]
    for node in nodes:
        match node:
            case ast.alias(name) | ast.Constant(str(name)) if name in names:
                raise BoardCodeError(
                    f"{module} must reach {name} with `from ... import`: a board has it by another name"
                )
            case ast.Name("__file__" | "__name__" as name) if module in names:
                raise BoardCodeError(f"{module} cannot use {name}: a board has it by another name, in another folder")
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    source = edited(source, [(node, "; ".join(_statements(node, names))) for node in imports])
    folders = {name.rsplit(".", depth)[0] for name in names for depth in range(1, name.count("."))}
    for folder in folders.intersection(imported(ast.walk(ast.parse(source)))):
        raise BoardCodeError(f"{module} must import from a module in {folder}: a board has no folder of that name")
    return source


if __name__ == "__main__":
    private = short_private_names(folded(board_sources()))
    for real, short in short_names(board_sources()).items():
        print(short, real, *(f"{new}={old}" for old, new in private[real].items()))
