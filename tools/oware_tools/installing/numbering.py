"""Numbering the names that are a module's own affair, before it is compiled, so that a board need not keep them.

A board keeps every name that it has ever loaded. With `_0`, `_1` and so on for private names and parameters, it has
240 fewer, and 2 KB more heap. The code means the same, because these names are left as they are:

- any that is imported, passed as a keyword, written as a string, or reached through something other than `self`;
- any that is also a public attribute, global or member of a class;
- the private names of a module whose class has a subclass elsewhere, since one object has both modules' attributes;
- the parameters of the public surface, which a `code.py` may pass as keywords.
"""

import ast
import io
import re
import symtable
import tokenize
from collections.abc import Iterator

_PRIVATE = re.compile(r"_[A-Za-z]\w*")


def _tokens(source: bytes) -> list[tokenize.TokenInfo]:
    return list(tokenize.tokenize(io.BytesIO(source).readline))


def _names(source: bytes) -> list[str]:
    return list(dict.fromkeys(token.string for token in _tokens(source) if token.type == tokenize.NAME))


def _nodes(source: bytes, kind: type) -> list:
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, kind)]


def _parameters(source: bytes) -> set[str]:
    return {node.arg for node in _nodes(source, ast.arg)}


def _outside_functions(scope: symtable.SymbolTable) -> Iterator[str]:
    for symbol in scope.get_symbols():
        if symbol.is_global() or not isinstance(scope, symtable.Function):
            yield symbol.get_name()
    for inner in scope.get_children():
        yield from _outside_functions(inner)


def _seen_from_outside(source: bytes) -> Iterator[object]:
    for node in _nodes(source, ast.AST):
        if isinstance(node, ast.Attribute):
            if not _PRIVATE.fullmatch(node.attr) or ast.unparse(node.value) != "self":
                yield node.attr
        elif isinstance(node, ast.alias | ast.ImportFrom):
            yield from (node.name if isinstance(node, ast.alias) else node.module or "").split(".")
        elif isinstance(node, ast.keyword | ast.Constant):
            yield node.arg if isinstance(node, ast.keyword) else node.value
    scope = symtable.symtable(source.decode("utf-8-sig"), "module", "exec")
    yield from (name for name in _outside_functions(scope) if not _PRIVATE.fullmatch(name))


def numbered(sources: dict[str, bytes], public: tuple[str, ...] = ()) -> dict[str, bytes]:
    """Return the modules of a whole program, by their names. Those in `public` have a public surface."""
    kept = {name for source in sources.values() for name in _seen_from_outside(source)} | {"self"}
    classes = {path: _nodes(source, ast.ClassDef) for path, source in sources.items()}
    for path, source in sources.items():
        bases = [base for other in sources if other != path for node in classes[other] for base in node.bases]
        if {node.name for node in classes[path]} & {ast.unparse(base).rpartition(".")[2] for base in bases}:
            kept.update(name for name in _names(source) if _PRIVATE.fullmatch(name))
        if path in public:
            kept.update(_parameters(source))

    found: dict[str, bytes] = {}
    for path, source in sources.items():
        names, parameters = _names(source), _parameters(source)
        own = [name for name in names if (_PRIVATE.fullmatch(name) or name in parameters) and name not in kept]
        spare = (f"_{number}" for number in range(len(names) + len(kept)))
        numbers = dict(zip(own, (name for name in spare if name not in names and name not in kept)))
        tokens = [token._replace(string=numbers.get(token.string, token.string)) for token in _tokens(source)]
        found[path] = tokenize.untokenize(tokens)  # type: ignore[assignment]  # it gives bytes for bytes
    return found
