"""Links to screens, the routes that are worked out from the imports, and what a board keeps loaded."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import visit
from oware_handheld.screens import to
from oware_tools.assets import routes
from oware_tools.bench.board import installed, power_on, run_program, unseen
from oware_tools.bench.tour import ready_to_visit, short_tour
from oware_tools.bench.visitor import Visitor
from oware_tools.errors import BoardCodeError
from oware_tools.installing.bundle import for_a_board, names_on_a_board
from oware_tools.installing.imports import board_sources

ROUTES = routes.Routes(board_sources(), routes.screens())
REAL_NAMES = {short: name for name, short in names_on_a_board().items()}
ONLY_CONSTANTS = [
    *(
        f"oware_core.{name}"
        for name in ("constant", "coaching.verdicts", "engine.search_flags", "engine.search_constants")
    ),
    *(f"oware_handheld.{name}" for name in "display.style kernel.tunes model.settings save.layout save.tags".split()),
]
TITLE, CREDITS = "oware_handheld.screens.home.title", "oware_handheld.screens.home.credits"
NEW_SCREEN = b"""
from oware_handheld.display.graph import Graph
from oware_handheld.screens.base.page import Page
class Credits(Page):
    def draw(self):
        from oware_core.ogn import record
"""


def own_names(modules):
    return [module.rpartition(".")[2] for module in modules]


def test_a_new_screen_s_route_comes_from_its_imports_and_a_screen_that_links_to_it_loads_it_ahead():
    sources = board_sources() | {CREDITS: NEW_SCREEN}
    sources["oware_handheld.screens.play.rules"] += b"\ndef more():\n    return to.Credits()"
    found = routes.Routes(sources, routes.screens() | {"Credits": CREDITS})
    assert own_names(found.needed("Credits")) == ["graph", "widgets", "page", "credits"]
    assert own_names(found.ahead("Credits")) == ["notation", "ogn"]
    assert set(found.ahead("Rules")) - set(ROUTES.ahead("Rules")) == {"oware_handheld.display.graph", CREDITS}


def test_a_link_to_no_screen_is_refused_before_the_game_starts():
    sources = board_sources()
    sources[TITLE] = sources[TITLE].replace(b"to.Learn", b"to.Lern")
    with pytest.raises(BoardCodeError, match="title links to Lern, which is no screen"):
        routes.Routes(sources, routes.screens())


def test_mypy_s_list_of_screens_is_up_to_date():
    assert Path(to.__file__).with_suffix(".pyi").read_text() == routes.stub(), "run `make lint`, which writes it"


@pytest.mark.slow
def test_mypy_checks_a_link_s_name_and_arguments(tmp_path):
    (tmp_path / "links.py").write_text("from oware_handheld.screens import to\nto.Learn()\nto.Lern()\nto.Learn(2)\n")
    root = Path(to.__file__).parents[3]
    command = [sys.executable, "-P", "-m", "mypy", "--cache-dir", tmp_path, "oware_core", "lib", tmp_path / "links.py"]
    errors = subprocess.run(command, cwd=root, capture_output=True, text=True).stdout.splitlines()[:-1]
    assert [(line.split(":")[1], line.split()[-1]) for line in errors] == [("3", "[attr-defined]"), ("4", "[arg-type]")]


def test_a_menu_opens_at_the_row_that_is_named_in_any_language():
    visitor = visit(draws=False, language="fr")
    visitor.app.go(to.Learn("setup.item"))
    visitor.press()
    assert (visitor.app.screen.chosen, visitor.app.screen.row()) == (2, "setup.item")


def test_a_row_that_the_menu_does_not_have_is_an_error(capsys):
    visitor = visit(draws=False)
    visitor.app.go(to.Learn("pause.rules"))
    visitor.press()
    assert "'pause.rules' is not in list" in capsys.readouterr().err


def test_a_host_unloads_nothing():
    visitor = Visitor(unseen("pybadge"))
    title = type(visitor.app.screen)
    visitor.choose("Learn", "Lessons", "Sowing")
    visitor.press("b", "b", "b")
    assert type(visitor.app.screen) is title is sys.modules[TITLE].Title


def test_a_board_has_just_the_resident_modules_and_those_of_its_screen_s_route(micropython):
    code = b"""
import sys, oware_handheld
from oware_handheld.kernel.loader import Loader
def tell(loader, link, roomy):
    screen = open_screen(loader, link, roomy)
    print("Loaded", link.name, *[name for name in sys.modules if not hasattr(sys.modules[name], "__path__")])
    return screen
open_screen, Loader.open = Loader.open, tell
oware_handheld.main()
"""
    code = for_a_board(code)
    simulator = ready_to_visit("pybadge")
    short_tour(Visitor(simulator))
    script = [line for line in simulator.script if line[1] != "weigh"] + [(simulator.steps, "off", 0, 0)]
    run = power_on(micropython, "pybadge", script, seed=1, flash=simulator.first_flash, files={"drive/code.py": code})
    lines = [line.split()[1:] for line in run.console.splitlines() if line.startswith("Loaded")]
    assert run.ok and len({screen for screen, *_ in lines}) > 25, run.console
    resident = set(ROUTES.resident) - {*ONLY_CONSTANTS, "oware_core.datafile", "oware_handheld.devices.battery"}
    for screen, *names in lines:
        loaded = {module for module in board_sources() if names_on_a_board().get(module, module) in names}
        assert resident | {*ROUTES.needed(screen)} <= loaded, screen
        assert loaded <= {*ROUTES.resident, *ROUTES.needed(screen), *ROUTES.ahead(screen), *ROUTES.spared(screen)}, (
            screen
        )


def test_what_is_resident_is_what_every_game_needs():
    assert set(own_names(ROUTES.resident)) == set(
        "constant datafile endgame engine game levels position_keys rules search search_constants search_flags "
        "buttons roles handheld art shelf style view words app loader sound match profile settings framing storage "
        "screen to idling battery layout".split()
    )


def test_a_board_neither_has_nor_loads_a_module_of_constants():
    code = [content for name, content in installed().items() if name.endswith(".mpy") and "drive/" in name]
    for module in ONLY_CONSTANTS:
        short = names_on_a_board()[module].encode()
        assert sum(short + b"\0" in content for content in code) == 0
        assert not any(module in ROUTES.needed(screen) for screen in routes.screens())


def test_a_module_that_is_loaded_late_has_few_enough_globals_for_a_heap_in_use(micropython):
    folders = ("oware_core.", *(f"oware_handheld.{name}." for name in ("display", "model", "save", "screens")))
    early = (*ROUTES.resident, *ONLY_CONSTANTS)
    late = [short for short, name in REAL_NAMES.items() if name.startswith(folders) and name not in early]
    program = f"for name in {late}:\n    print(name, len(__import__(name, None, None, ['*']).__dict__))"
    counts = dict(line.split() for line in run_program(micropython.with_heap("2M"), program).console.splitlines())
    assert [*counts] == late and [REAL_NAMES[name] for name in late if int(counts[name]) > 29] == []


def test_the_game_s_names_fit_the_pools_that_its_heap_is_charged_for(micropython):
    """The rig's stand-ins come first, since their names are in a board's firmware."""
    unused = ("pwm_speaker", "pio_speaker", *ONLY_CONSTANTS)
    modules = " ".join(short for short, name in REAL_NAMES.items() if not name.endswith(unused))
    program = f"""
import micropython
from oware_tools.rig.boot import NAMES, Firmware
sys.modules.update(Firmware("pybadge", 0, None).modules)
micropython.qstr_info()
for name in "{modules} oware_core.notation oware_handheld.hardware".split():
    __import__(name)
micropython.qstr_info()
print("n_qstr=%d" % NAMES)
"""
    console = run_program(micropython.with_heap("2M"), program).console
    before, after, most = map(int, re.findall(r"n_qstr=(\d+)", console))
    assert most // 2 < after - before <= most


@pytest.mark.parametrize(
    ("screen", "module"), [("NewGame", "board_screen"), ("Fixture", "board"), ("Setup", "captures")]
)
def test_enough_is_loaded_ahead_for_a_game_to_open_within_its_budget(screen, module):
    """Without that module, an emulated PyBadge takes over 200 ms."""
    assert module in own_names(ROUTES.ahead(screen))
