"""What a board must load for each screen, worked out from the imports. `oware_handheld.kernel.loader` reads it.

Run as a program, this writes `screens/to.pyi`, by which mypy checks the links to the screens, and makes the installer's
checks of the board's code.
"""

import ast
import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from oware_handheld.screens import to
from oware_handheld.screens.base.screen import Screen
from oware_tools.assets.shelves import shelf
from oware_tools.errors import BoardCodeError
from oware_tools.installing import pitfalls
from oware_tools.installing.folding import folded
from oware_tools.installing.imports import Imports, board_sources, left_behind, running_nodes
from oware_tools.installing.joining import APP
from oware_tools.installing.shortening import short_names, shortened

_LARGEST = "oware_handheld.display.view"  # with those that share its file. The loader wants it first
# Code is weighed in nodes of its syntax tree, each of which takes about 1.6 bytes of a board's heap. The screens' code
# may fill this much, less what the engine takes on a screen that wakes it. That is about what the play screen
# needs, so loading ahead adds little to the heap's peak.
_ROOM = 15_650
_ENGINE = 4_400
_STANDINGS = 1_800  # and less what a tournament's table takes, on a screen that works it out
_FINDINGS = 500  # and less the positions and lines that Thinking holds for the screens around it
_BOARD = 2_500  # drawing a board takes about as long as loading this much
_MODULE = 300  # what a module weighs besides its code


@cache
def screens() -> dict[str, str]:
    """Return each screen's module, by the name of its class."""
    found: dict[str, str] = {}
    for module in (module for module in board_sources() if module.startswith("oware_handheld.screens.")):
        for name, value in vars(import_module(module)).items():
            if isinstance(value, type) and issubclass(value, Screen) and value.__module__ == module:
                if found.setdefault(name, module) != module:
                    raise BoardCodeError(f"{found[name]} and {module} both have a screen called {name}")
    return dict(sorted(found.items()))


class Routes:
    def __init__(self, sources: dict[str, bytes], screens: dict[str, str]) -> None:
        written = Imports(sources)
        self.resident = written.loaded_by(APP)
        pitfalls.check(written, self.resident, left_behind())
        self._imports = Imports(folded(sources))  # in which a module of nothing but constants is never imported
        self._screens = screens
        self._nodes = {module: [*running_nodes(tree)] for module, tree in self._imports.trees.items()}
        for module, nodes in self._nodes.items():
            if unknown := _links(nodes, nested_too=True) - screens.keys():
                raise BoardCodeError(f"{module} links to {min(unknown)}, which is no screen")
        self._next_screens = cache(self._find_next_screens)

    def needed(self, screen: str) -> list[str]:
        """Return the modules that are not resident, with the screen's own last."""
        module = self._screens[screen]
        return [name for name in self._imports.loaded_by(module) if name not in self.resident or name == module]

    def ahead(self, screen: str) -> list[str]:
        """Return what to load while idle: what the screen's own functions import, and then the next screens' code."""
        late = self._imports.direct(self._screens[screen], functions_too=True)
        names = dict.fromkeys(name for module in late for name in self._imports.loaded_by(module))
        own = [name for name in names if name not in self.resident + self.needed(screen)]
        own = [] if self._wakes_the_engine(screen) else own  # the engine takes their room
        return own + self._fill(screen, self._next_screens(screen), own)

    def spared(self, screen: str) -> list[str]:
        """Return what need not be unloaded either, since the screens after the next will want it."""
        later = sorted({name for other in self._next_screens(screen) for name in self._next_screens(other)})
        return self._fill(screen, later, self.ahead(screen))

    def _fill(self, screen: str, others: list[str], chosen: list[str]) -> list[str]:
        """Return more modules while they fit. Each is for whichever of the `others` would be the slowest to open."""
        at_work = self._at_work(screen)
        room = _ROOM - self._weight({*at_work, *chosen}) - _ENGINE * self._wakes_the_engine(screen)
        room -= _STANDINGS * ("oware_handheld.model.standings" in at_work) + _FINDINGS * (screen == "Thinking")
        loaded, more = self.needed(screen) + chosen, list[str]()
        while True:
            left = [[name for name in self.needed(other) if name not in loaded + more] for other in others]
            waits = [self._weight(names) + self._drawing(other) if names else 0 for names, other in zip(left, others)]
            first = left[waits.index(max(waits))][:1] if others else []
            if not first or self._weight(more + first) > room:
                return more
            more += first

    def _drawing(self, screen: str) -> int:
        return _BOARD if "oware_handheld.display.board" in self.needed(screen) else 0

    def _at_work(self, screen: str) -> list[str]:
        """Return what a screen needs, with the modules that its functions import."""
        names = {name for module in self.needed(screen) for name in (module, *self._imports.direct(module, True))}
        return [name for name in names if name not in self.resident]

    def _weight(self, modules: Iterable[str]) -> int:
        return sum(_MODULE + len(self._nodes[module]) for module in modules)

    def _wakes_the_engine(self, screen: str) -> bool:
        nodes = (node for module in self.needed(screen) for node in self._nodes[module])
        return any(isinstance(node, ast.Attribute) and node.attr == "wake" for node in nodes)

    def _in_use(self, screen: str, nodes: list[ast.AST]) -> list[ast.AST]:
        """Return the nodes of a screen's modules, less those of any function that comes with them unused."""
        named = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
        tops = [top for module in self.needed(screen)[:-1] for top in self._imports.trees[module].body]
        unused = [top for top in tops if isinstance(top, ast.FunctionDef) and top.name not in named]
        return [*{*nodes} - {node for function in unused for node in ast.walk(function)}]

    def _find_next_screens(self, screen: str) -> list[str]:
        """Return those that it links to and, if it is given a link to leave by, those that link to it."""
        parameters = [ast.unparse(node) for node in self._nodes[self._screens[screen]] if isinstance(node, ast.arg)]
        has_a_way_back = any("Link" in parameter for parameter in parameters)
        # With fewer links, such a screen would load every way back instead, and those stay while the engine wakes.
        nodes = [node for module in self.needed(screen) for node in self._nodes[module]]
        found = _links(nodes if has_a_way_back else self._in_use(screen, nodes), nested_too=False)
        if has_a_way_back:
            linking = {module for module, nodes in self._nodes.items() if screen in _links(nodes, nested_too=True)}
            found |= {other for other in self._screens if linking.intersection(self.needed(other))}
        return sorted(found)


def _links(nodes: list[ast.AST], nested_too: bool) -> set[str]:
    """Return the screens that code links to. A link that is nested in another is for a later screen to follow."""
    calls = {}
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(ast.Name("to"), screen)):
                calls[node] = screen
    nested = {node for call in calls for node in ast.walk(call) if node is not call}
    return {screen for call, screen in calls.items() if nested_too or call not in nested}


def build(other_names: dict[str, str]) -> bytes:
    """Return routes.bin. A route is the counts of `needed` and `ahead`, then the modules of those and of `spared`.

    `other_names` has each module that is installed under another name.
    """

    def named(module: str) -> bytes:
        return other_names.get(module, module).encode()

    routes = Routes(board_sources(), screens())
    modules = sorted({module for screen in screens() for module in routes.needed(screen) + routes.ahead(screen)})
    records = {f"module {number}": named(module) for number, module in enumerate(modules)}
    for screen in screens():
        needed, ahead = routes.needed(screen), routes.ahead(screen)
        records[screen] = bytes([len(needed), len(ahead), *map(modules.index, needed + ahead + routes.spared(screen))])
    return shelf(records | {"resident": b" ".join(dict.fromkeys(map(named, [_LARGEST, *routes.resident])))})


def stub() -> str:
    imports = sorted(f"import {module}\n" for module in {*screens().values()})
    links = [f"{name} = _link({module}.{name})\n" for name, module in screens().items()]
    return f"""# The links to the screens, for mypy. `make lint` writes this file.

from collections.abc import Callable
from typing import Concatenate, ParamSpec

{"".join(imports)}from oware_handheld.kernel.app import App
from oware_handheld.kernel.loader import Link

_Arguments = ParamSpec("_Arguments")

def _link(screen: Callable[Concatenate[App, _Arguments], object]) -> Callable[_Arguments, Link]: ...

{"".join(links)}"""


if __name__ == "__main__":
    try:
        Path(to.__file__).with_suffix(".pyi").write_text(stub(), "utf-8", newline="\n")
        build({})
        names = short_names(board_sources())
        for module, source in board_sources().items():
            shortened(module, source, names)
    except BoardCodeError as error:
        sys.exit(str(error))
