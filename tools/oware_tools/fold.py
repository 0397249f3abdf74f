"""Writing constants' values in place of their names, before a module is compiled for a board.

There every name costs heap: once for its spelling, and again in each module that imports it. `const`
does this job only inside one module.
"""

import ast
import importlib
from types import ModuleType

import oware_tools.simulator  # noqa: F401  (it must be first to import Blinka)

_LONGEST_WORD = 10  # a board keeps one copy of a string this short, however often it is written


def _is_literal(value: object) -> bool:
    return all(map(_is_literal, value)) if type(value) is tuple else isinstance(value, int | str | bytes | None)


def _folds(name: str, scope: dict) -> bool:
    """Numbers and short words fold everywhere. Larger values would be copied, so they fold only if private."""
    if not (name.isupper() and name in scope):
        return False
    value = scope[name]
    is_small = isinstance(value, int) or (isinstance(value, str) and len(value) <= _LONGEST_WORD)
    return is_small or (name.startswith("_") and _is_literal(value))


class _Folder(ast.NodeTransformer):
    def __init__(self, scope: dict) -> None:
        self._scope = scope

    def visit_Name(self, node: ast.Name) -> ast.AST:
        folds = isinstance(node.ctx, ast.Load) and _folds(node.id, self._scope)
        return ast.parse(repr(self._scope[node.id]), mode="eval").body if folds else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._scope.get(node.value.id) if isinstance(node.value, ast.Name) else None
        if isinstance(owner, ModuleType) and _folds(node.attr, vars(owner)):
            return _Folder(vars(owner)).visit_Name(ast.Name(node.attr, ast.Load()))
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        node.names = [alias for alias in node.names if not _folds(alias.name, self._scope)]
        return node if node.names else ast.Pass()

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        name = next((part.id for part in ast.walk(node.targets[0]) if isinstance(part, ast.Name)), "")
        # Public words, such as ABAPA, stay defined for code that is not folded.
        if _folds(name, self._scope) and (name.startswith("_") or not isinstance(self._scope[name], str)):
            return ast.Pass()
        self.generic_visit(node)
        if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
            # `a, b = c, d` must not be written back with brackets, or a board allocates the tuple.
            node.value = ast.Name(ast.unparse(node.value)[1:-1])
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        return ast.Pass() if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)


def fold(module: str, source: bytes) -> bytes:
    """Return the source of one of our modules, with its constants folded."""
    return ast.unparse(_Folder(vars(importlib.import_module(module))).visit(ast.parse(source))).encode()
