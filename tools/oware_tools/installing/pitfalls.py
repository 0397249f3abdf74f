"""Refusing code that would work on a PC and, without any error, do something else on a board.

A board unloads most modules between uses, and runs them afresh at the next import. Such a module's variables then start
again, and its classes are new ones. The compiler also leaves out every `assert`.
"""

import ast
from collections.abc import Iterator

from oware_tools.installing.imports import Imports, running_nodes

_RUN_ONCE = ("oware_handheld.devices.", "oware_handheld.hardware")  # at start-up, so nothing can be lost
_MAKE_CONSTANTS = ("const", "namedtuple", "bytes", "tuple", "range", "len", "sum", "min", "max", "effort")
_MUTABLE = ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp | ast.GeneratorExp


def _is_mutable(value: ast.AST) -> bool:
    if isinstance(value, ast.Call):
        return ast.unparse(value.func) not in _MAKE_CONSTANTS
    return isinstance(value, _MUTABLE) or any(map(_is_mutable, ast.iter_child_nodes(value)))


def _global_names(tree: ast.Module) -> dict[str, str]:
    """Return the module that each of a module's classes, functions and imports is from, or "" for its own."""
    names = {node.name: "" for node in tree.body if isinstance(node, ast.ClassDef | ast.FunctionDef)}
    for node in running_nodes(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = getattr(node, "module", None)
            names |= {(alias.asname or alias.name).split(".")[0]: origin or alias.name for alias in node.names}
    return names


def _when_unloaded(tree: ast.Module, unloaded: set[str]) -> Iterator[tuple[ast.AST, str]]:
    names = _global_names(tree)
    for node in running_nodes(tree, functions_too=False):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value and _is_mutable(node.value):
            yield node, "would start again whenever a board loads this module. Use a tuple, or keep it in the profile"
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            yield node, "would be done again whenever a board loads this module"
    for node in running_nodes(tree):
        owner = ast.unparse(node.value) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) else ""
        if isinstance(node, ast.Global) or owner in (*names, "cls", "type(self)", "self.__class__"):
            yield node, "would be lost when a board unloads the module. Keep it in the profile, or in the app"
        elif isinstance(node, ast.arguments):
            for default in filter(None, (*node.defaults, *node.kw_defaults)):
                if _is_mutable(default):
                    yield default, "would start again whenever a board loads this module"
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("isinstance", "issubclass"):
            classes = [name.id for name in ast.walk(node.args[1]) if isinstance(name, ast.Name) and name.id in names]
            if any(not names[name] or {names[name], f"{names[name]}.{name}"} & unloaded for name in classes):
                yield node, "can be false on a board, where a class is a new one each time that its module is loaded"


def _in_any_module(tree: ast.Module) -> Iterator[tuple[ast.AST, str]]:
    for node in running_nodes(tree):
        if isinstance(node, ast.Assert):
            for part in ast.walk(node):
                if isinstance(part, ast.Call | ast.NamedExpr) and not ast.unparse(part).startswith("isinstance("):
                    yield part, "would not be done on a board, which leaves out every assert"


def check(imports: Imports, resident: list[str]) -> None:
    """Raise ValueError, naming each line that is at fault."""
    unloaded = {module for module in imports.trees if module not in (*resident, *imports.packages)}
    faults = []
    for module, tree in imports.trees.items():
        found = [*_in_any_module(tree)]
        if module in unloaded and not module.startswith(_RUN_ONCE):
            found += _when_unloaded(tree, unloaded)
        faults += [f"{module}, line {getattr(node, 'lineno', 0)}: '{ast.unparse(node)}' {why}" for node, why in found]
    if faults:
        raise ValueError("\n".join(faults))
