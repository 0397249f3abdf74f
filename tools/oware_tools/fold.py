"""Writing constants' values in place of their names, before a module is compiled for a board.

There every name costs heap: once for its spelling, and again in each module that imports it. `const`
does this job only inside one module. Every line keeps its number, so tracebacks stay true.
"""

import ast
import importlib
from collections.abc import Iterator
from types import ModuleType

import oware_tools.simulator  # noqa: F401  (it must be first to import Blinka)

_LONGEST_WORD = 10  # a board keeps one copy of a string this short, however often it is written


def _constant(name: str, scope: dict) -> int | str | None:
    value = scope.get(name) if name.isupper() else None
    return value if isinstance(value, int) or (isinstance(value, str) and len(value) <= _LONGEST_WORD) else None


def _edits(node: ast.AST, scope: dict) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    match node:
        case ast.Name(name, ast.Load()) if (value := _constant(name, scope)) is not None:
            yield node, f"({value!r})"
        case ast.Attribute(ast.Name(owner), name) if (
            isinstance(scope.get(owner), ModuleType) and (value := _constant(name, vars(scope[owner]))) is not None
        ):
            yield node, f"({value!r})"
        case ast.ImportFrom(module, names) if any(_constant(alias.name, scope) is not None for alias in names):
            kept = [alias for alias in names if _constant(alias.name, scope) is None]
            yield node, ast.unparse(ast.ImportFrom(module, kept, 0)) if kept else "pass"
        case ast.Assign([ast.Name() as name] | [ast.Tuple([ast.Name() as name, *_])]) if isinstance(_constant(name.id, scope), int):
            yield node, "pass"  # numbers are for our own code; words, such as ABAPA, are for anyone's
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _edits(child, scope)


def fold(module: str, source: bytes) -> bytes:
    """Return the source of one of our modules, with its constants folded."""
    scope = vars(importlib.import_module(module))
    lines = source.splitlines(keepends=True)
    starts = [sum(map(len, lines[:number])) for number in range(len(lines))]
    for node, text in sorted(_edits(ast.parse(source), scope), key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        assert node.end_lineno and node.end_col_offset
        start, end = starts[node.lineno - 1] + node.col_offset, starts[node.end_lineno - 1] + node.end_col_offset
        source = source[:start] + text.encode() + b"\n" * (node.end_lineno - node.lineno) + source[end:]
    return source
