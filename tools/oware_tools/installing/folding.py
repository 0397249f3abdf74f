"""Writing the value of each constant in wherever it is used, before the code is compiled.

A constant is a name that is declared as `NAME = const(value)`. A board then need not keep the name, or a global for it
in each module that uses it, and a module of nothing but constants is never loaded.

The code means the same, because a program is refused if it gives such a name another meaning, takes it from a module
that only imports it, or might look it up in any other way.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from typing import Any

from oware_tools.errors import BoardCodeError
from oware_tools.installing.editing import edited


def _declaration(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, value
    return None


def _imports(tree: ast.Module) -> Iterator[tuple[str, str, str]]:
    """Yield the module, the name there and the name here, for all that is imported with `from`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            yield from ((node.module, alias.name, alias.asname or alias.name) for alias in node.names)


def _dotted(node: ast.AST) -> str:
    """Return a `name` or a `name.attribute` as it is written, and nothing for any other node."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(name), attribute):
            return f"{name}.{attribute}"
    return ""


def _bound(tree: ast.Module) -> Iterator[str]:
    """Yield a name, or a `name.attribute`, each time that anything gives it a meaning or deletes it."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store() | ast.Del()):
                yield _dotted(node)
            case ast.alias():
                yield node.asname or node.name
            case ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
                yield name


def _edits(node: ast.AST, values: dict[str, object], unwanted: set[str]) -> Iterator[tuple[Any, str]]:
    """Yield each node that is to be written otherwise, and its new text."""
    if isinstance(node, ast.stmt) and (declaration := _declaration(node)) and declaration[0] in values:
        yield node, "pass"
    elif _dotted(node) in values:
        yield node, f"({values[_dotted(node)]!r})"
    elif isinstance(node, ast.ImportFrom):
        names = [alias for alias in node.names if (alias.asname or alias.name) not in unwanted]
        yield node, ast.unparse(ast.ImportFrom(node.module, names, node.level)) if names else "pass"
    else:
        for child in ast.iter_child_nodes(node):
            yield from _edits(child, values, unwanted)


class _Program:
    def __init__(self, sources: dict[str, bytes]) -> None:
        self._sources = sources
        self._trees = {module: ast.parse(source) for module, source in sources.items()}
        self._imports = {module: [*_imports(tree)] for module, tree in self._trees.items()}
        self._declared: dict[str, dict[str, object]] = {}

    def declared(self, module: str) -> dict[str, object]:
        if module not in self._declared:
            values = self._declared[module] = {}
            statements = self._trees[module].body if module in self._trees else []
            for name, value in filter(None, map(_declaration, statements)):
                try:
                    values[name] = eval(ast.unparse(value), {"__builtins__": {}}, self.imported(module) | values)
                except NameError as error:
                    raise BoardCodeError(f"{module} makes the constant {name} from {error.name}, which is not one")
        return self._declared[module]

    def imported(self, module: str) -> dict[str, object]:
        """Return the constants that a module can reach in others, each as it writes it: `NAME` or `other.NAME`."""
        values = {}
        for other, there, here in self._imports.get(module, []):
            if there in self.declared(other):
                values[here] = self.declared(other)[there]
            values |= {f"{here}.{name}": value for name, value in self.declared(f"{other}.{there}").items()}
        return values

    def _has_only_constants(self, module: str) -> bool:
        if not self.declared(module):
            return False
        body = self._trees[module].body[ast.get_docstring(self._trees[module]) is not None :]
        return all(_declaration(statement) or isinstance(statement, ast.ImportFrom) for statement in body)

    def _check(self, module: str) -> None:
        tree, values = self._trees[module], self.imported(module)
        bound, reached = Counter(_bound(tree)), {*map(_dotted, ast.walk(tree))}
        for name in (*self.declared(module), *values, *(name.partition(".")[0] for name in values)):
            if bound[name] > ("." not in name):
                raise BoardCodeError(f"{module} gives {name} another meaning, so it cannot be a constant")
        owners = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        whole = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in owners}
        for name in whole & {"globals", "eval", "exec", *(name.partition(".")[0] for name in values if "." in name)}:
            raise BoardCodeError(f"{module} could look up a constant through {name}, and a board would not find it")
        for other, there, here in self._imports[module]:
            if there == "*" and self.declared(other):
                raise BoardCodeError(f"{module} must name each constant that it takes from {other}")
            passed_on = [name for name in self.imported(f"{other}.{there}") if f"{here}.{name}" in reached]
            if passed_on or there in self.imported(other):
                raise BoardCodeError(
                    f"{module} must take the constant {(*passed_on, there)[0]} from where it is declared"
                )

    def fold(self, module: str) -> bytes:
        self._check(module)
        values = self.imported(module) | self.declared(module)
        unwanted = {
            here
            for other, there, here in self._imports[module]
            if here in values or self._has_only_constants(f"{other}.{there}")
        }
        source = edited(self._sources[module], _edits(self._trees[module], values, unwanted | {"const"}))
        if left := unwanted.intersection(map(_dotted, ast.walk(ast.parse(source)))):
            raise BoardCodeError(f"{module} uses {min(left)} for more than its constants")
        return source


def folded(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Return the modules of a whole program, by their names."""
    program = _Program(sources)
    return {module: program.fold(module) for module in sources}
