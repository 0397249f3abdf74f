"""The installed files on a small interpreter, under the heap cap. `oware bench` has the other budgets."""

from pathlib import Path

import pytest

from helpers import boot, parse_record
from oware_core.engine.levels import LEVELS, MASTER
from oware_handheld.devices.boards import BOARDS
from oware_handheld.model.profile import Profile
from oware_handheld.model.settings import BRIGHTNESS
from oware_tools.assets import store
from oware_tools.bench.board import installed, power_on, replay, run_program, unseen
from oware_tools.bench.game_figures import STACK_BYTES, most_live, toured
from oware_tools.bench.interpreters import HEAP_BYTES, with_stack
from oware_tools.bench.mash import mash_all
from oware_tools.bench.saves import long_game, saved, well_used
from oware_tools.bench.tour import tour
from oware_tools.bench.visitor import Visitor
from oware_tools.installing.bundle import bundle, compiled_path, looks_for

ROOT = Path(__file__).resolve().parents[1]
ASSETS = "drive/lib/oware_handheld/assets/"
CANVAS = 160 * 120 // 2  # what a screen in sixteen colours takes, beyond the budget


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])  # `oware bench` takes all six round
def test_every_screen_and_whole_games_go_just_as_on_cpython(micropython, board):
    """Comparing what is written catches any way in which the two Pythons differ, such as the order of a dict."""
    simulator, written = unseen(board), []
    view, write = simulator.app.view, simulator.app.view.text
    simulator.step()
    simulator.do("read")
    view.text = lambda text, *place: (written.append(text), write(text, *place))[1]
    tour(Visitor(simulator))
    run = replay(micropython, simulator)
    assert run.ok, run.console
    assert [bytes(codes) for codes in run.facts["text"]] == written
    assert run.saved_as(simulator) and run.number("tones") > 100
    assert parse_record(run.console, number=1).game.moves  # the exported game


def test_mashing(micropython):
    assert "no fault" in mash_all("micropython", 25_000, 1)


def test_too_little_heap_is_caught(micropython):
    assert "MemoryError" in replay(micropython, toured("pybadge"), budget=micropython.heap_budget * 2 // 3).console


def test_a_replay_that_falls_out_of_step_gives_no_figure(micropython):
    visitor = Visitor(unseen("pybadge"))
    visitor.new_game(Against="A friend")
    visitor.play(2)
    simulator = visitor.simulator
    assert 100_000 < most_live(micropython, simulator, micropython.heap_budget) < micropython.heap_budget
    simulator.script = simulator.script[: len(simulator.script) // 2]
    assert most_live(micropython, simulator, micropython.heap_budget) is None


def test_the_tour_fits_a_board_s_stack(wasm):
    run = replay(with_stack(STACK_BYTES), toured("pybadge"), budget=0)
    assert run.ok, run.console


def test_too_little_stack_is_caught(wasm):
    assert "pystack exhausted" in power_on(with_stack(512), "pybadge", [(5, "off", 0, 0)], budget=0).console


def taps(*keys):
    lines = [(600 * at + 5, "key", key, pressed) for at, key in enumerate(keys) for pressed in (1, 0)]
    return [*lines, (600 * len(keys) + 5, "off", 0, 0)]


@pytest.mark.parametrize(
    ("example", "keys", "house"),
    [("direction_buttons", (4, 1, 4, 4, 2, 4), 1), ("button_per_house", (5, 3, 5, 5, 4), 4)],
)
def test_a_home_built_example_plays(micropython, example, keys, house):
    code = {"drive/code.py": (ROOT / f"examples/{example}.py").read_bytes()}
    run = power_on(micropython, "home_built", taps(*keys), budget=micropython.heap_budget + CANVAS, files=code)
    assert run.ok, run.console
    moves = boot(run.flash("home_built"))[2].game.moves
    assert (moves[0], len(moves)) == (house, 2)


def test_a_home_built_board_with_twelve_players_plays_with_the_least_heap_that_the_manual_asks_for(micropython):
    """To do so it has to give up its colours."""
    as_on_a_board = b"import gc\nfree = gc.mem_free\ngc.mem_free = lambda: free() * 11 // 16\n"
    code = as_on_a_board + (ROOT / "examples/direction_buttons.py").read_bytes()
    _, profile, match = boot(well_used("pybadge", long_game(200)))
    budget = 125 * 1024 * micropython.heap_budget // HEAP_BYTES
    flash, files = saved("pimoroni_picosystem", profile, match), {"drive/code.py": code}
    run = power_on(micropython, "home_built", taps(4, 4, 2), flash=flash, budget=budget, files=files)
    assert run.ok, run.console
    assert len(boot(run.flash("home_built"))[2].game.moves) == 202


@pytest.mark.parametrize(
    ("kilobytes", "canvas", "better_pictures"),
    [(132, CANVAS, (ASSETS + "full-",)), (125, CANVAS // 4, (ASSETS + "full-", ASSETS + "few-"))],
    ids=["16 colours", "2 colours"],
)
def test_with_the_least_heap_master_plays_without_pondering(micropython, kilobytes, canvas, better_pictures):
    """It has the fullest save, and no battery or lights. Pondering would take other steps than these."""
    simulator = unseen("pybadge", well_used("pybadge", long_game(200), LEVELS.index(MASTER), tournament=True))
    simulator.app.handheld.roomy, visitor = False, Visitor(simulator)
    visitor.choose("Continue")
    visitor.play(1)
    visitor.press("start")
    visitor.choose("Hint")
    visitor.press("b", "start")
    visitor.choose("Quit", "Learn", "Lessons")
    visitor.take_lesson("lesson.sowing")
    script = [*simulator.script, (simulator.steps, "off", 0, 0)]
    files = {name: None for name in installed() if name.startswith(better_pictures)}
    files |= {"drive/" + compiled_path(f"lib/oware_handheld/devices/{name}.py"): None for name in ("battery", "lights")}
    budget = (kilobytes * 1024 - canvas) * micropython.heap_budget // HEAP_BYTES + canvas
    run = power_on(micropython, "pybadge", script, seed=1, flash=simulator.first_flash, budget=budget, files=files)
    assert run.saved_as(simulator), run.console


def test_a_backlight_that_is_only_on_or_off_stays_on(micropython):
    profile = Profile()
    profile.settings[BRIGHTNESS] = 0  # as the first release could leave it
    script = [*taps(1, 1, 1, 4, 0, 4, 4, 5)[:-1], (6000, "wait", 200_000, 0), (6100, "off", 0, 0)]
    example, darkest = (ROOT / "examples/direction_buttons.py").read_bytes(), []
    for code in (example, example.replace(b'"b")))', b'"b")), dims=True)')):
        flash, files = saved("pajenicko_picopad", profile, None), {"drive/code.py": code}
        darkest.append(
            power_on(micropython, "home_built", script, flash=flash, budget=0, files=files).number("darkest")
        )
    assert darkest == [100, 0]  # the second claims levels that this display does not have


def test_the_thumby_s_speaker_cannot_have_pwm_and_sounds_the_right_pitch_without(micropython):
    program = """
import sys
from oware_tools.rig.firmware import Firmware
firmware = Firmware("tinycircuits_thumby_color", 0, None)
sys.modules.update(firmware.modules)
try:
    firmware.modules["pwmio"].PWMOut("SPEAKER", duty_cycle=0, frequency=440, variable_frequency=True)
except RuntimeError as error:
    print(error)
from oware_handheld.speaker import speaker
tone = speaker("SPEAKER", "SPEAKER_ENABLE")
print(firmware.sounding)
firmware.hear = print
tone(196), tone(1319), tone(523, 0)
"""
    assert run_program(micropython, program).console.splitlines() == [
        "Internal resource(s) in use",
        "False",
        "196",
        "1319",
        "440",  # as the machine for another volume starts
        "523",
    ]


def test_a_damaged_engine_says_to_install_again_and_then_plays(micropython):
    files = {"drive/lib/oware_core/data/evaluation.bin": None}
    begun = [power_on(micropython, "pybadge", taps(2, *[1] * presses, 2)[2:], files=files) for presses in (2, 3)]
    assert [(run.ok, run.number("erases")) for run in begun] == [(True, 0), (True, 1)]  # one more press, for the page


def test_an_unknown_board_is_told_what_to_do(micropython):
    run = power_on(micropython, "home_built", taps())
    assert "home_built" in run.console and "code.py" in run.console and run.number("letters")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({name: None for name in installed() if name.startswith(ASSETS)}, "'oware install'"),
        ({ASSETS + "en.bin": b""}, "'oware install'"),
        ({ASSETS + "letters-small.bin": installed()[ASSETS + "letters-small.bin"][:-1]}, "'oware install'"),
        ({"drive/" + compiled_path("lib/oware_handheld/screens/base/menu.py"): None}, "'oware install'"),
        ({"drive/" + compiled_path("lib/oware_handheld/display/view.py")[:-3] + "py": b"1 / 0"}, "had to stop"),
    ],
    ids=["no assets", "no words", "letters cut short", "a module missing", "any other fault"],
)
def test_a_game_that_cannot_start_says_why_without_its_assets(micropython, files, words):
    run = power_on(micropython, "pybadge", taps(1), files=files)
    assert words in run.console and run.number("letters") and not run.number("erases")


def test_with_too_little_heap_to_start_it_still_says_so(micropython):
    run = power_on(micropython, "pybadge", taps(1), budget=micropython.heap_budget * 2 // 3)
    assert "MemoryError" in run.console and "had to stop" in run.console and run.number("letters")


@pytest.mark.parametrize("board", BOARDS)
def test_the_bundle_for_no_board_plays_on_each(micropython, board):
    bundled = {ASSETS + name for name in store.files(looks_for(None, False))}
    left_out = {name: None for name in installed() if name.startswith(ASSETS) and name not in bundled}
    visitor = Visitor(unseen(board))
    visitor.new_game()
    visitor.play(3)
    visitor.press("start")
    script = [*visitor.simulator.script, (visitor.simulator.steps, "off", 0, 0)]
    run = power_on(micropython, board, script, seed=1, budget=micropython.heap_budget + CANVAS, files=left_out)
    assert run.saved_as(visitor.simulator), run.console


def test_the_source_install_runs_too(micropython):
    source = {f"drive/{name}": content for name, content in bundle([], source=True).items()}  # .py wins over .mpy
    run = power_on(micropython.with_heap("480K"), "pybadge", taps(1, 5, 1, 1, 1, 2), budget=0, files=source)
    assert run.ok and boot(run.flash("pybadge"))[2].game.moves, run.console


@pytest.mark.parametrize(
    ("slip", "error"),
    [
        ("fill_region(bitmap, 0, 0, 9, 1, 0)", "ValueError"),
        ("arrayblit(bitmap, bytes(63))", "IndexError"),
        ("modules['board'].DISPLAY.bus.send(42, bytes((0, 0, 0, 160)))", "ValueError"),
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


def test_the_installed_search_allocates_nothing(micropython):
    program = "from oware_tools.rig import probe\nprobe.allocation([('7-1-0-6-0-0-10-1-3-8-0-8-2-2-N', 'abapa')])"
    run = run_program(micropython, program)
    allocated, nodes, _ = run.facts["allocated"][0]
    assert (allocated, run.console) == (0, "") and nodes > 1000
