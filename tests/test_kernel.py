"""The routes, and what may import what."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from helpers import played, visit
from oware_core.chance import Chance
from oware_core.coaching.review import Review
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EXPERT
from oware_core.game import Game
from oware_handheld.model.match import Match
from oware_handheld.screens.learn.course import look_up
from oware_tools.assets import routes
from oware_tools.bench.board import installed, power_on, run_program

ROOT = Path(__file__).resolve().parents[1]
ROUTES = [*routes.ROUTES]
FIRMWARE = set(
    "adafruit_display_text analogio audiocore audioio bitmaptools board digitalio displayio keypad microcontroller "
    "os pwmio random rotaryio rp2pio supervisor terminalio".split()
)
ONLY_CONSTANTS = ["oware_core.engine.search_flags", "oware_core.engine.search_constants"] + [
    f"oware_handheld.{name}"
    for name in ("devices.roles", "display.style", "kernel.tunes", "save.settings", "save.tags")
]
LANGUAGE = set("array binascii collections gc micropython struct sys time traceback".split())


def running_nodes(node):
    """Every node but those that only the type checker sees."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "False"):
            yield child
            yield from running_nodes(child)


def path_of(module):
    return next((path for path in (ROOT, ROOT / "lib") if (path / f"{module.replace('.', '/')}.py").exists()), None)


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


@cache
def loads(*modules):
    """Those modules, and all of ours that importing them brings in."""
    found = set(modules)
    for module in modules:
        tree = ast.parse((path_of(module) / f"{module.replace('.', '/')}.py").read_text())
        found = found.union(*map(loads, filter(path_of, imported(tree.body))))
    return frozenset(found)


def test_each_route_lists_just_what_its_screen_imports():
    always = loads(
        "oware_core.engine.engine",
        "oware_core.engine.levels",
        "oware_handheld.kernel.app",
        "oware_handheld.model.match",
    )
    always |= loads("oware_handheld.save.storage", "oware_handheld.display.widgets", "oware_handheld.buttons")
    always |= {"oware_core.chance", "oware_handheld.model.profile", *ONLY_CONSTANTS}
    for name in ROUTES:
        needed, readies = routes.route(name)
        module = needed[-1]
        source = "".join((path_of(each) / f"{each.replace('.', '/')}.py").read_text() for each in loads(module))
        board = loads("oware_handheld.display.board") if "view.board(" in source else set()  # which the view imports
        assert (loads(module) | board) - always == {*needed}, name
        listed = {*needed, *readies}
        assert loads(*listed) - always == listed, name


def test_a_board_never_loads_a_module_of_constants():
    others = [content for name, content in installed().items() if name.endswith(".mpy") and "drive/" in name]
    assert [sum(module.encode() in content for content in others) for module in ONLY_CONSTANTS] == [1] * 7  # its own


def test_only_what_every_game_needs_is_left_after_start_up(micropython):
    code = """
import oware_handheld.kernel.loader as memory
loader.end_start_up = lambda: print(*[name for name in __import__("sys").modules if name.startswith("oware_")])
__import__("oware_handheld").main()
"""
    console = power_on(micropython, "pybadge", [(1, "off", 0, 0)], files={"drive/code.py": code.encode()}).console
    assert {name.split(".")[-1] for name in console.split() if "oware_tools" not in name} == set(
        "oware_core chance endgame engine game keys levels rules search oware_handheld "
        "devices bus_panel buttons dac handheld panel display art shelf view widgets words "
        "kernel app memory power sound save match profile storage screens screen".split()
    )


def test_a_module_that_is_loaded_late_has_few_enough_globals_for_a_heap_in_use(micropython):
    paths = [*ROOT.glob("lib/oware_handheld/s*/[a-z]*.py"), *ROOT.glob("lib/oware_handheld/display/[a-z]*.py")]
    names = [f"oware_handheld.{path.parent.name}.{path.stem}" for path in paths]
    names += [f"oware_core.{path.stem}" for path in ROOT.glob("oware_core/[a-z]*.py")]
    names = sorted({*names} - {*ONLY_CONSTANTS, "oware_core.engine.search"})
    program = f"for name in {names}:\n    print(name, len(__import__(name, None, None, ['*']).__dict__))"
    counts = dict(line.split() for line in run_program(micropython.with_heap("2M"), program).console.splitlines())
    assert [*counts] == names and [name for name in names if int(counts[name]) > 29] == []


def test_the_code_goes_to_just_the_screens_that_have_routes():
    paths = [*ROOT.glob("lib/oware_handheld/screens/*.py"), *ROOT.glob("lib/oware_handheld/kernel/*.py")]
    nodes = [
        node for path in [*paths, ROOT / "lib/oware_host/opening.py"] for node in ast.walk(ast.parse(path.read_text()))
    ]
    annotations = {id(getattr(node, part, None)) for node in nodes for part in ("annotation", "returns")}
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and id(node) not in annotations}
    assert {text for text in texts if re.fullmatch(r"'([A-Z][a-z]+)+'", repr(text))} - {"Guest"} == {*ROUTES}


@pytest.mark.parametrize("name", ROUTES)
def test_every_route_opens(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    visitor = visit(draws=False)
    visitor.app.match = Match(played("EcAb"), 0, [None, None])
    app, match, game, back = visitor.app, visitor.app.match, played("Ec"), ("Title",)
    if name in ("Result", "GameOver", "Overview", "PastGames"):
        match.game.agree_to_stop()
    app.handheld.most_plies = 2 if name == "Shortened" else 3000
    arguments = {
        "GameOver": (match,),
        "Analysis": (game, [(0, 0, 50)], [0], match.names(), back),
        "Thinking": ("moment.find", None, back, back),
        "BoardEditor": (game.board, bytearray(2)),
        "Export": (match, *back),
        "FindBetterMove": (game, 0, 1, [], match.names(), back),
        "PuzzleGrade": (1,),
        "Lesson": (0, "lesson.goal", look_up(app, "lesson.goal.1")),
        "MoveMenu": (match, Review(match.game), 1),
        "Opponents": (0,),
        "PuzzleMenu": (30, False),
        "Puzzle": (30, look_up(app, "puzzle 30"), True, False),
        "Overview": (match, Review(match.game)),
        "ReviewProgress": (match,),
        "Rules": (False, 0),
        "Settings": ("Title", 0),
        "Shortened": back,
        "LinePlayback": (game, [0], "moment.cost", match.names(), back),
        "Stepper": (match, Review(match.game), 1),
        "Unrank": ("b",),
    }.get(name, ())
    visitor.app.go(name, *arguments)
    visitor.press()
    screen = {"StopRequest": "Choice", "ReviewProgress": "Overview", "Thinking": "Title"}.get(name, name)
    assert (visitor.screen, capsys.readouterr().err) == (screen, "")
    assert visitor.simulator.reader.texts


def test_code_is_forgotten_unless_it_is_resident_or_borrowed(micropython):
    program = """
from oware_handheld.kernel import loader
import oware_core.chance
loader.end_start_up()
loader.borrow("oware_core.position_keys", "oware_core.chance")
import oware_core.rules
for step in (loader.tidy, lambda: loader.give_back([])):
    step()
    print(*sorted(name for name in sys.modules if name.startswith("oware_core.")))
"""
    assert run_program(micropython, program).console == "oware_core.chance oware_core.position_keys\noware_core.chance"


def test_a_resting_engine_says_so_and_thinks_as_before_once_woken():
    engine, game = Engine(), Game("1-0-8-2-11-1-0-3-2-7-1-2-5-5-S")
    before = list(engine.think(game, EXPERT, Chance(1))), engine.move
    engine.rest()
    with pytest.raises(RuntimeError, match="resting"):
        engine.think(game, EXPERT, Chance(1))
    engine.wake()
    assert (list(engine.think(game, EXPERT, Chance(1))), engine.move) == before


@pytest.mark.parametrize("folder", ["oware_core", "lib/oware_handheld"])
def test_only_devices_import_the_firmware_and_nothing_uses_what_circuitpython_lacks(folder):
    for path in (ROOT / folder).rglob("*.py"):
        allowed = LANGUAGE | {"oware_core"} | ({"oware_handheld"} if folder != "oware_core" else set())
        nodes = list(running_nodes(ast.parse(path.read_text())))
        packages = {name.split(".")[0] for name in imported(nodes)}
        assert packages <= allowed | (FIRMWARE if path.parent.name == "devices" else set()), path
        for node in nodes:
            assert not isinstance(node, ast.JoinedStr | ast.AsyncFunctionDef), path
            assert not (isinstance(node, ast.Call) and ast.unparse(node.func) == "next" and len(node.args) > 1), path


def test_installed_code_means_what_its_source_does(micropython):
    program = """
from oware_core.chance import Chance
from oware_core.rules import SOUTH
from oware_handheld.save.storage import Storage
print(SOUTH, [Storage(bytearray(size), True).size for size in (1, 2)], Chance(1).below(99) == Chance(1).below(99))
"""
    assert run_program(micropython, program).console == "0 [1, 2] True"
