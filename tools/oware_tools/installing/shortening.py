"""Giving the modules short paths for a board, so that their real names can be chosen for readers.

A board keeps the path of every module that it has ever loaded, and each part of its name. The real ones would take
10 KB more of its heap. So each is installed under two letters, such as `oware.c.f`, and the imports are changed to
match. Nothing else is changed. The public modules, which docs/code.md lists, keep their paths.
"""

import ast
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from string import ascii_lowercase

from oware_tools.errors import BoardCodeError
from oware_tools.installing.editing import edited
from oware_tools.installing.imports import imported

_PACKAGE = "oware"
PUBLIC = (
    "oware_core.game", "oware_core.notation",
    "oware_handheld.buttons", "oware_handheld.hardware", "oware_handheld.speaker",
)  # fmt: skip


def short_names(modules: Iterable[str], together: Sequence[str] = ()) -> dict[str, str]:
    """Return the name on a board of each module that has another there. Those `together` share one."""
    modules = sorted(modules)
    packages = {module.rpartition(".")[0] for module in modules}
    private = [module for module in modules if module not in (*PUBLIC, *packages)]
    pairs = product(ascii_lowercase, repeat=2)
    files = {module: together[0] if module in together else module for module in private}
    short = dict(zip(dict.fromkeys(files.values()), pairs))
    return {module: ".".join((_PACKAGE, *short[file])) for module, file in files.items()}


def _statements(node: ast.ImportFrom, names: dict[str, str], own: str | None) -> Iterator[str]:
    """`own` is the short name of the module that it is in."""
    if own and names.get(node.module or "") == own and not any(alias.asname for alias in node.names):
        yield "pass"
        return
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
    source = edited(source, [(node, "; ".join(_statements(node, names, names.get(module)))) for node in imports])
    folders = {name.rsplit(".", depth)[0] for name in names for depth in range(1, name.count("."))}
    for folder in folders.intersection(imported(ast.walk(ast.parse(source)))):
        raise BoardCodeError(f"{module} must import from a module in {folder}: a board has no folder of that name")
    return source
