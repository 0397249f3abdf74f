"""Joining the game's resident modules into one file.

A board takes about 7 ms to find a file, keeps two names for it in its heap, and gives it whole clusters of its drive.
These modules are loaded together and never unloaded, so nothing is lost by it.
"""

import ast

from oware_tools.errors import BoardCodeError
from oware_tools.installing.imports import Imports, running_nodes
from oware_tools.installing.shortening import PUBLIC

APP = "oware_handheld.kernel.app"  # all that this imports is resident
_LINKS = "oware_handheld.screens.to"  # which answers to any name, and so cannot share a file


def joined_modules(imports: Imports) -> list[str]:
    """Return them, each after those that it imports.

    What a public module imports is left out, since a code.py may load that first. So is the engine, whose search is
    quickest with few globals.
    """
    apart = {module for first in (*PUBLIC, _LINKS) for module in imports.loaded_by(first)}
    return [name for name in imports.loaded_by(APP) if name not in apart and name.startswith("oware_handheld.")]


def _meanings(module: str, source: bytes) -> dict[str, str]:
    """Return where each of a module's globals comes from."""
    tree, found = ast.parse(source), {}
    for line in tree.body:
        if isinstance(line, ast.FunctionDef | ast.ClassDef):
            found[line.name] = module
        elif isinstance(line, ast.Import | ast.ImportFrom):
            found |= {each.asname or each.name: f"{getattr(line, 'module', '')}.{each.name}" for each in line.names}
        else:
            parts = running_nodes(ast.Module([line], []))
            found |= {
                part.id: module for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
            }
    return found


def joined(sources: dict[str, bytes]) -> bytes:
    """Return modules as one. Their imports of each other have been taken out already."""
    meanings: dict[str, str] = {}
    for module, source in sources.items():
        for name, meaning in _meanings(module, source).items():
            if meanings.setdefault(name, meaning) != meaning:
                raise BoardCodeError(f"{module} and {meanings[name]} share a file on a board, and both have a {name}")
    return b"\n".join(sources.values())
