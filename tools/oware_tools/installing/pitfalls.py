"""Refusing code that would work on a PC, and do something else on a board.

A board unloads most modules between uses, and runs them afresh at the next import. Such a module's variables then start
again, and its classes and functions are new ones. A board also lacks much of Python, and leaves out every `assert`.
"""

import ast
from collections.abc import Iterable, Iterator

from oware_tools.errors import BoardCodeError
from oware_tools.installing.imports import Imports, imported, running_nodes

Faults = Iterator[tuple[ast.AST, str]]

EVERYWHERE = "array binascii collections gc math micropython struct sys time traceback".split()
_FIRMWARE = (
    "adafruit_display_text analogio audiocore audioio bitmaptools board digitalio displayio keypad microcontroller "
    "neopixel_write os pwmio random rotaryio rp2pio storage supervisor terminalio zlib"
).split()
NEAR_THE_MACHINE = tuple(f"oware_handheld.{name}" for name in ("devices.", "buttons", "hardware", "speaker"))
_MAKE_CONSTANTS = ("const", "namedtuple", "bytes", "tuple", "frozenset", "range", "len", "sum", "min", "max", "effort")
_MUTABLE = ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp

_RESET = "could change, and would start again whenever a board loads this module. Use a tuple, or make it in a function"
_LOST = "would be lost when a board unloads the module. Keep it in the profile, the match or the app"
_NEW = "can be false on a board, where a class or a function is a new one each time that its module is loaded"


def _is_mutable(value: ast.AST) -> bool:
    """Whether it may be, or may hold, an object that can change."""
    match value:
        case ast.Call(ast.Name("tuple"), [ast.ListComp(item) | ast.GeneratorExp(item)]):
            return _is_mutable(item)
        case ast.Call(function):
            return ast.unparse(function) not in _MAKE_CONSTANTS and not ast.unparse(function).endswith(".encode")
    return isinstance(value, _MUTABLE) or any(map(_is_mutable, ast.iter_child_nodes(value)))


def _root(node: ast.AST) -> str:
    """Return the name that `name.attribute.attribute` starts with."""
    return _root(node.value) if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _global_names(module: str, tree: ast.Module) -> dict[str, set[str]]:
    """Return a module's classes, functions and imports, each with the modules that it may be from."""
    names = {node.name: {module} for node in tree.body if isinstance(node, ast.ClassDef | ast.FunctionDef)}
    for node in running_nodes(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = getattr(node, "module", "")
            names |= {alias.asname or alias.name: {origin, f"{origin}.{alias.name}"} for alias in node.names}
    return names


def _state(tree: ast.Module, names: Iterable[str]) -> Faults:
    for node in running_nodes(tree, functions_too=False):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value and _is_mutable(node.value):
            yield node, _RESET
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            yield node, "would be done again whenever a board loads this module"
    for node in running_nodes(tree):
        match node:
            case ast.Global():
                yield node, _LOST
            case ast.Attribute(owner, _, ast.Store()) | ast.Call(ast.Name("setattr"), [owner, *_]):
                if _root(owner) in (*names, "cls"):
                    yield node, _LOST
            case ast.arguments(defaults=defaults, kw_defaults=more):
                yield from ((value, _RESET) for value in (*defaults, *more) if value and _is_mutable(value))


def _identity(tree: ast.Module, passing: set[str]) -> Faults:
    """`passing` are the names, in this module, of what is made afresh whenever a module is loaded."""
    for node in running_nodes(tree):
        match node:
            case ast.Call(ast.Name("type"), [_]) | ast.Attribute(attr="__class__" | "__module__"):
                yield node, "differs on a board, where a class is a new one each time that its module is loaded"
            case ast.Call(ast.Name("isinstance" | "issubclass"), [_, classes]):
                if any(_root(part) in passing for part in ast.walk(classes)):
                    yield node, _NEW
            case ast.Compare(left, _, others):
                for side in (left, *others):
                    if _root(side) in passing and not ast.unparse(side).rpartition(".")[2].isupper():
                        yield node, _NEW


def _language(module: str, tree: ast.Module) -> Faults:
    borrowed = {name for name, origins in _global_names(module, tree).items() if module not in origins}
    allowed = {*EVERYWHERE, *_FIRMWARE * module.startswith(NEAR_THE_MACHINE), "oware_core", module.partition(".")[0]}
    for node in running_nodes(tree):
        match node:
            case ast.Import() | ast.ImportFrom() if {name.partition(".")[0] for name in imported([node])} - allowed:
                yield node, f"is not for this part of a board's code, which may import {', '.join(sorted(allowed))}"
            case ast.Assert(test):
                calls = [part for part in ast.walk(test) if isinstance(part, ast.Call | ast.NamedExpr)]
                if any(not ast.unparse(call).startswith("isinstance(") for call in calls):
                    yield node, "would not be done on a board, which leaves out every assert"
            case ast.Call(ast.Name("const"), [value]) if borrowed & set(map(_root, ast.walk(value))):
                yield node, "is no constant to a board that has the source, since it uses another module's"
            case ast.JoinedStr():
                yield node, "is not read alike by every board. Use % to format"
            case ast.AsyncFunctionDef() | ast.Match() | ast.Call(ast.Name("next"), [_, _]):
                yield node, "is not in a board's Python"
            case ast.Attribute(attr=name) if name.startswith("__") and not name.endswith("__"):
                yield node, "is not private to its class on a board. Use one underscore"


def check(imports: Imports, resident: list[str], left_behind: Iterable[str] = ()) -> None:
    """Raise BoardCodeError, naming each line that is at fault. `left_behind` are files that are not installed."""
    # The code near the machine runs once, at start-up, so it has nothing to lose.
    unloaded = {module for module in imports.trees if not module.startswith(NEAR_THE_MACHINE)}
    unloaded -= {*resident, *imports.packages}
    faults = []
    for module, tree in imports.trees.items():
        found, names = [*_language(module, tree)], _global_names(module, tree)
        if module in unloaded:
            found += [*_state(tree, names), *_identity(tree, {name for name in names if names[name] & unloaded})]
        for node in running_nodes(tree):
            if isinstance(node, ast.Constant) and str(node.value).rpartition("/")[2] in left_behind:
                found.append((node, "is not installed on a board, which only gets .py and .bin files"))
        for node, why in found:
            line = ast.unparse(node).splitlines()[0]
            faults.append(f"{module.replace('.', '/')}.py:{getattr(node, 'lineno', 0)}: `{line}` {why}")
    if faults:
        raise BoardCodeError("\n".join(faults))
