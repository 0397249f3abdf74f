"""Letting private names share a few short ones on a board, which keeps every name that it has ever met in its heap.

`_draw_row` in one module and `_ticks` in another can both become `_7`, if no module imports both, directly or not.
A name is left as it is if anything but its own module or `self` might reach it.
"""

import ast
from collections.abc import Iterator
from itertools import count
from typing import Any

from oware_tools.installing.editing import edited
from oware_tools.installing.imports import Imports


def _places(tree: ast.Module) -> Iterator[tuple[ast.AST, str]]:
    """Yield each node that has a name which can be changed, with the field that holds it."""
    for node in ast.walk(tree):
        match node:
            case ast.Name():
                yield node, "id"
            case ast.FunctionDef() | ast.ClassDef():
                yield node, "name"
            case ast.Attribute(ast.Name("self")):
                yield node, "attr"


def _mentioned(tree: ast.Module) -> Iterator[str]:
    """Yield the private names in any other place, such as an import, another object's attribute or a string."""
    places = set(_places(tree))
    by_string = any(getattr(node, "id", "") in ("getattr", "hasattr", "setattr") for node, _ in places)
    for node in ast.walk(tree):
        for field, value in ast.iter_fields(node):
            for text in value if isinstance(value, list) else [value]:
                if isinstance(text, str) and text.startswith("_") and (node, field) not in places:
                    yield from [text.partition("%")[0]] * (by_string or text != "_")  # it may be only a name's start


def short_private_names(sources: dict[str, bytes]) -> dict[str, dict[str, str]]:
    """Return each module's private names, with what they become."""
    imports = Imports(sources)
    fixed = ("__", *(text for tree in imports.trees.values() for text in _mentioned(tree)))
    own = {}
    for module, tree in imports.trees.items():
        names = {getattr(node, field) for node, field in _places(tree)} - {"_"}
        own[module] = {name for name in names if name.startswith("_") and not name.startswith(fixed)}
    together = [{name for other in imports.loaded_by(module) for name in own[other]} for module in own]
    short: dict[str, str] = {}
    for name in sorted(set().union(*own.values())):
        taken = {short.get(other) for names in together if name in names for other in names}
        short[name] = next(f"_{number}" for number in count() if f"_{number}" not in taken)
    return {module: {name: short[name] for name in sorted(names)} for module, names in own.items()}


def _name_in(node: Any, name: str) -> ast.Name:
    """Return where in the source a place's name is."""
    line, start = node.end_lineno, node.end_col_offset - len(name)
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        line, start = node.lineno, node.col_offset + len("def " if isinstance(node, ast.FunctionDef) else "class ")
    return ast.Name(name, lineno=line, end_lineno=line, col_offset=start, end_col_offset=start + len(name))


def renamed(source: bytes, names: dict[str, str]) -> bytes:
    found = [(node, getattr(node, field)) for node, field in _places(ast.parse(source))]
    return edited(source, [(_name_in(node, name), names[name]) for node, name in found if name in names])
