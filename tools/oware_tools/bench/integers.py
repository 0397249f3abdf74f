"""The largest integer that the search makes, intermediate results included.

A board allocates for any of 2**30 or more. A 64-bit interpreter does not, so `heap_lock` cannot show it.
"""

import ast
import inspect
from types import ModuleType
from typing import Any
from unittest.mock import patch

from oware_core.chance import Chance
from oware_core.engine import endgame, search
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EXPERT
from oware_core.game import Game


class _Watch(ast.NodeTransformer):
    """Pass the result of every arithmetic step through `seen`."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        return ast.Call(ast.Name("seen", ast.Load()), [self.generic_visit(node)], [])  # type: ignore[list-item]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.AST]:
        return [self.generic_visit(node), *ast.parse(f"seen({ast.unparse(node.target)})").body]


def largest_integer(games: list[tuple[str, str]]) -> int:
    largest = 0

    def seen(value: Any) -> Any:
        nonlocal largest
        if isinstance(value, int) and abs(value) > largest:
            largest = abs(value)
        return value

    def watched(module: ModuleType, name: str) -> Any:
        tree = _Watch().visit(ast.parse(inspect.getsource(getattr(module, name))))
        scope = {**vars(module), "seen": seen}
        exec(compile(ast.fix_missing_locations(tree), name, "exec"), scope)
        return patch.object(module, name, scope[name])

    engine = Engine()
    with watched(search, "search"), watched(endgame, "rank"):
        for position, rule_set in games:
            for _ in engine.think(Game(position, rule_set), EXPERT, Chance(1)):
                pass
    return largest
