"""The installed files on a small interpreter, under the heap cap. `oware bench` has the other budgets."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

from oware_handheld.devices.boards import BOARDS
from oware_handheld.save.restore import restore
from oware_handheld.save.storage import Storage
from oware_tools.bench.board import power_on, replay, run_program
from oware_tools.bench.game_figures import toured
from oware_tools.bench.interpreters import with_stack
from oware_tools.bench.mash import mash_all
from oware_tools.bundle import bundle
from oware_tools.records import parse_record

ROOT = Path(__file__).resolve().parents[1]
FIRMWARE = (
    "analogio array audiocore audioio binascii bitmaptools board collections digitalio displayio gc keypad "
    "microcontroller micropython os pwmio random rotaryio struct supervisor sys terminalio time traceback"
)


@pytest.mark.parametrize("board", BOARDS)
def test_every_screen_and_whole_games_go_just_as_on_cpython(micropython, board):
    simulator = toured(board)
    run = replay(micropython, simulator)
    assert run.ok, run.console
    assert run.nvm == simulator.app.handheld.nvm.cells and run.number("tones") > 100
    assert parse_record(run.console).game.moves  # the exported game


def test_mashing(micropython):
    assert "no fault" in mash_all("micropython", 25_000, 1)


def test_too_little_heap_is_caught(micropython):
    assert "MemoryError" in replay(micropython, toured("pybadge"), budget=micropython.heap_budget * 2 // 3).console


def test_too_little_stack_is_caught(wasm):
    assert "pystack exhausted" in power_on(with_stack(512), "pybadge", [(5, "off", 0, 0)], budget=0).console


def taps(*keys):
    lines = [(600 * at + 5, "key", key, pressed) for at, key in enumerate(keys) for pressed in (1, 0)]
    return [*lines, (600 * len(keys) + 5, "off", 0, 0)]


@pytest.mark.parametrize(
    ("example", "keys", "house"), [("direction_buttons", (4, 4, 2, 4), 1), ("button_per_house", (5, 5, 4), 4)]
)
def test_a_home_built_example_plays(micropython, example, keys, house):
    code = {"drive/code.py": (ROOT / f"examples/{example}.py").read_bytes()}
    run = power_on(micropython, "home_built", taps(*keys), files=code)
    assert run.ok, run.console
    moves = restore(Storage(bytearray(run.nvm), True))[1].game.moves
    assert (moves[0], len(moves)) == (house, 2)


def test_an_unknown_board_is_told_what_to_do(micropython):
    console = power_on(micropython, "home_built", taps()).console
    assert "home_built" in console and "code.py" in console


def test_the_source_install_runs_too(micropython):
    source = {f"drive/{name}": content for name, content in bundle(source=True).items()}  # .py wins over .mpy
    roomy = replace(micropython, command=(micropython.command[0], "-X", "heapsize=400K"))
    run = power_on(roomy, "pybadge", taps(1, 1, 1, 2), budget=0, files=source)
    assert run.ok and run.number("erases") == 1, run.console


@pytest.mark.parametrize(
    ("slip", "error"),
    [
        ("bitmap[8, 0] = 1", "IndexError"),
        ("bitmap.fill(4)", "ValueError"),
        ("grid.x = 1.5", "TypeError"),
        ("grid.colour = 1", "AttributeError"),
        ("grid[0] = 1", "ValueError"),
        ("Group().append(grid); Group().append(grid)", "ValueError"),
        ("Font().get_glyph(233)", "ValueError"),
        ("modules['board'].SW_A", "AttributeError"),
        ("modules['pwmio'].PWMOut('SPEAKER', duty_cycle=0, frequency=1, variable_frequency=True)", "ValueError"),
    ],
)
def test_the_stand_ins_refuse_what_the_firmware_refuses(micropython, slip, error):
    program = (
        "from oware_tools.rig.graphics import *\nfrom oware_tools.rig.firmware import Firmware\n"
        "modules = Firmware('pybadge', 0, None).modules\n"
        f"bitmap = Bitmap(8, 8, 4)\ngrid = TileGrid(bitmap, pixel_shader=Palette(4))\nprint('ready')\n{slip}"
    )
    lines = run_program(micropython, program).console.splitlines()
    assert lines[0] == "ready" and lines[-1].startswith(error)


def running_nodes(node):
    """Every node but those that only the type checker sees."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield child
            yield from running_nodes(child)


@pytest.mark.parametrize("folder", ["oware_core", "lib"])
def test_board_code_avoids_what_micropython_has_and_circuitpython_lacks(folder):
    allowed = {"oware_core", "array", "binascii", "collections", "micropython", "struct"}
    if folder == "lib":
        allowed |= {"oware_handheld", "adafruit_display_text", *FIRMWARE.split()}
    for path in (ROOT / folder).rglob("*.py"):
        for node in running_nodes(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                assert {name.split(".")[0] for name in names} <= allowed, path
            assert not isinstance(node, ast.JoinedStr | ast.AsyncFunctionDef), path
            assert not (isinstance(node, ast.Call) and ast.unparse(node.func) == "next" and len(node.args) > 1), path
