"""Shortening the game's own identifiers for a board, which keeps each in its heap and in every file that uses it.

`stop_pondering` becomes two letters, the same in every module. A name that is only ever a parameter becomes one
letter, which other modules use for other parameters. A name stays as it is if anything but the game's own code might
know it: Python, the firmware, a home-built board's code.py, or a string.
"""

import ast
import builtins
import io
import keyword
import tokenize
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import product
from string import ascii_letters

from oware_tools.installing.pitfalls import EVERYWHERE, NEAR_THE_MACHINE
from oware_tools.installing.shortening import PUBLIC

_SHORT_ENOUGH = 4  # letters. The firmware has many such names already, and those cost nothing
_BY_STRING = ("getattr", "hasattr", "setattr", "namedtuple")


def _tokens(source: bytes) -> list[tokenize.TokenInfo]:
    return [token for token in tokenize.tokenize(io.BytesIO(source).readline) if token.type == tokenize.NAME]


def _pythons() -> set[str]:
    """Return the names that Python and its library have."""
    modules = [builtins, *map(import_module, EVERYWHERE)]
    owners = [
        *modules,
        io.FileIO,
        type(_ for _ in ()),
        *(value for module in modules for value in vars(module).values()),
    ]
    return {*keyword.kwlist, "self", *(name for owner in owners for name in dir(owner))}


def _spelled_out(tree: ast.Module) -> Iterator[str]:
    """Yield the names that are also used as strings. A keyword can be a message's placeholder, and a class a link."""
    for node in ast.walk(tree):
        match node:
            case ast.keyword(str(name)) | ast.ClassDef(name):
                yield name
            case ast.Call(ast.Name(function)) if function in _BY_STRING:
                for part in ast.walk(node):
                    yield from str(part.value).split() if isinstance(part, ast.Constant) else ()


def _globals(body: list[ast.stmt]) -> Iterator[str]:
    """Yield the functions and variables that a module or a class makes."""
    for line in body:
        if isinstance(line, ast.FunctionDef):
            yield line.name
        elif not isinstance(line, ast.ClassDef):
            names = (part for part in ast.walk(line) if isinstance(part, ast.Name))
            yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


def _shared(tree: ast.Module) -> Iterator[str]:
    """Yield the functions, attributes and globals that a module makes, which other modules may use."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.Attribute(attr=name, ctx=ast.Store()) | ast.alias(asname=str(name)):
                yield name
            case ast.Module(body) | ast.ClassDef(body=body):
                yield from _globals(body)


def _attributes(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            yield from _globals(node.body)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr


def _borrowed(names: Iterable[str], lenders: dict[str, str], used: Iterable[set[str]]) -> dict[str, str]:
    """Give names the short ones of others that no module has beside them. Each is lent once."""
    found, free = {}, dict(lenders)
    for name in sorted(names):
        beside = set().union(*(tokens for tokens in used if name in tokens))
        if lender := next((other for other in free if other not in beside), None):
            found[name] = free.pop(lender)
    return found


def _parameters(tree: ast.Module) -> set[str]:
    """Return the names that a module uses only for parameters and locals."""
    nodes = [*ast.walk(tree)]
    others = {getattr(node, field, None) for node in nodes for field in ("attr", "name", "asname")}
    paths = {part for node in nodes if isinstance(node, ast.ImportFrom) for part in str(node.module).split(".")}
    return {node.arg for node in nodes if isinstance(node, ast.arg)} - others - paths - {*_shared(tree)}


def _paired(names: Iterable[str], short: Iterable[str], taken: set[str]) -> dict[str, str]:
    return dict(zip(sorted(names), (name for name in short if name not in taken)))


class Identifiers:
    def __init__(self, sources: dict[str, bytes]) -> None:
        """`sources` are a whole program's, by their real names."""
        trees = {module: ast.parse(source) for module, source in sources.items()}
        used = {module: {token.string for token in _tokens(source)} for module, source in sources.items()}
        packages = {module for module in sources if "." not in module}
        fixed = _pythons().union(*map(_spelled_out, trees.values()))
        known = fixed.union(
            *(used[name] for name in sources if name.startswith(NEAR_THE_MACHINE) or name in (*PUBLIC, *packages))
        )
        own = {name for tree in trees.values() for name in _shared(tree) if len(name) > _SHORT_ENOUGH} - known
        pairs = map("".join, product(ascii_letters.swapcase(), ascii_letters))
        own, taken = {name for name in own if name[0] != "_"}, fixed.union(*used.values())
        variables = {node.id for tree in trees.values() for node in ast.walk(tree) if isinstance(node, ast.Name)}
        attributes = _paired(own & {name for tree in trees.values() for name in _attributes(tree)}, pairs, taken)
        # A board has room for only so many names, and a global cannot be mistaken for what is only an attribute.
        lenders = {name: short for name, short in attributes.items() if name not in variables}
        self.shared = attributes | _borrowed(own - {*attributes}, lenders, used.values())
        self.shared |= _paired(own - {*self.shared}, pairs, taken)
        self._parameters = {
            module: _paired(
                _parameters(tree) - fixed - used[module].intersection(ascii_letters), ascii_letters, used[module]
            )
            for module, tree in trees.items()
            if module not in (*PUBLIC, *packages)
        }

    def shortened(self, module: str, source: bytes) -> bytes:
        """Any program can be given the shared names, so that it can call the game's code."""
        names, lines = self.shared | self._parameters.get(module, {}), source.decode().split("\n")
        for token in reversed(_tokens(source)):
            if short := names.get(token.string):
                (row, start), end = token.start, token.end[1]
                lines[row - 1] = lines[row - 1][:start] + short + lines[row - 1][end:]
        return "\n".join(lines).encode()
