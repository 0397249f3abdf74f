"""Every screen on every layout: its text fits, and drawing only what changed gives the same pixels as drawing all."""

import pytest

from helpers import LAYOUTS, screen_text, visit, watched
from oware_handheld.devices import boards
from oware_tools.assets import routes, store
from oware_tools.assets.layouts import LOOKS
from oware_tools.bench import mash
from oware_tools.bench.tour import ready_to_visit, short_tour, tour
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.languages import LANGUAGES

# A new screen must be visited by the tour. These others are only base classes, or need a save of their own.
SCREENS = set(routes.screens()) - {
    "Screen",
    "Menu",
    "BoardScreen",
    "CoachScreen",
    "DescribedMenu",
    "TextEntry",
    "NewerSave",
    "Shortened",
}


def simulator_for(look, monkeypatch, **options):
    """A known board whose screen this is, or else a PyBadge's buttons with a display of its owner's own."""
    size = (look.layout.width, look.layout.height)
    for board_id, board in boards.BOARDS.items():
        if store.look_for(board) == look:
            return Simulator(board_id, **options)
    monkeypatch.setitem(boards.BOARDS, "own", boards.BOARDS["pybadge"]._replace(size=size, mono=look.kind == "mono"))
    monkeypatch.setattr(store, "look_for", lambda board: look)
    monkeypatch.setattr(
        "oware_tools.hosts.simulator.device.describe", lambda handheld, board: setattr(handheld, "dims", True)
    )
    monkeypatch.setattr("oware_handheld.devices.panel_choice._best", lambda handheld, names: look.file)
    return Simulator("own", **options)


def has_least_room(look):
    """What fits here fits every wider screen that has the same font and the same kind of pixels."""
    alike = [
        other for other in LOOKS.values() if (other.lettering.text, other.kind) == (look.lettering.text, look.kind)
    ]
    return look.layout.width == min(other.layout.width for other in alike if other.kind == look.kind)


@pytest.mark.parametrize(
    ("file", "language"),
    [(file, code) for file in LOOKS for code in LANGUAGES if code == "en" or has_least_room(LOOKS[file])],
)
def test_on_every_screen_the_text_fits(file, language, tmp_path, monkeypatch, instant_engine):
    look = LOOKS[file]
    monkeypatch.chdir(tmp_path)
    simulator, seen = watched(simulator_for(look, monkeypatch, draws=False, language=language)), set()
    visitor = Visitor(simulator)
    assert simulator.app.view.layout == look.layout
    simulator.after_step = lambda rest_ms: seen.add(visitor.screen)
    tour(visitor)
    assert simulator.reader.faults == set()
    assert seen == SCREENS, "add a visit to each new screen to the tour, in oware_tools/bench/tour.py"


@pytest.mark.parametrize(
    ("board", "prompts"),
    [
        ("pybadge", "A Sow START Pause"),
        ("pajenicko_picopad", "A Sow X Pause Y Hint"),
        ("tinycircuits_thumby_color", "A Sow MENU Pause"),
        ("adafruit_macropad_rp2040", "KEYS Sow HOLD Pause"),
    ],
)
def test_the_prompts_name_this_board_s_buttons(board, prompts):
    visitor = visit(board, draws=False)
    visitor.new_game()
    assert screen_text(visitor.simulator).splitlines()[-1].startswith(prompts)


@pytest.mark.parametrize("board", LAYOUTS)
def test_what_is_left_on_the_screen_is_what_a_fresh_drawing_gives(board, tmp_path, monkeypatch, instant_engine):
    monkeypatch.chdir(tmp_path)
    simulator = ready_to_visit(board, draws=True)
    visitor, app, presses = Visitor(simulator), simulator.app, iter(range(10**6))
    press = visitor.press

    def press_and_compare(*roles):
        press(*roles)
        if next(presses) % (4 if app.handheld.mono else 1):  # Blinka's displayio is slow
            return
        left = simulator.panel.image.copy()
        app.view.clear()
        app.view.finish()
        assert len(simulator.panel.image.getcolors()) == 1, visitor.screen
        app.screen.stale = True
        simulator.settle()
        assert simulator.panel.image == left, visitor.screen

    visitor.press = press_and_compare
    short_tour(visitor)


def test_mashing_finds_no_fault_and_no_clipped_text(monkeypatch):
    readers = []

    def watched_simulator(*arguments, **options):
        simulator = watched(Simulator(*arguments, **options))
        readers.append(simulator.reader)
        return simulator

    monkeypatch.setattr(mash, "Simulator", watched_simulator)
    assert "no fault" in mash.mash_all("cpython", 12_000, 1)
    assert readers and not set().union(*(reader.faults for reader in readers))


@pytest.mark.parametrize(
    "path",
    [
        ("New game", "Level"),
        ("Settings",),
        ("Players", "New player"),
        ("Learn", "Lessons", "Sowing"),
        ("Learn", "Puzzles", "Grade 1", "Puzzle 1"),
        ("Learn", "About"),
    ],
)
@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_b_goes_back_one_screen_at_a_time(board, path):
    visitor, trail = visit(board, draws=False), []
    for label in path:
        trail.append(visitor.screen)
        visitor.choose(label)
    if visitor.screen == "Puzzle" and board != "pybadge":  # where B is a house, and the way out is by its menu
        visitor.press("start")
        visitor.choose("Back to the list")
        assert visitor.screen == trail.pop()
    for screen in reversed(trail):
        visitor.press("b")
        assert visitor.screen == screen


def test_each_setting_says_what_it_does():
    visitor, lines = visit(draws=False), []
    visitor.choose("Settings")
    for _ in visitor.app.screen.items():
        lines.append(screen_text(visitor.simulator).splitlines()[1])
        visitor.press("down")
    assert len({*lines}) == 9 and lines[1] == "Sets how fast the seeds fall" and "???" not in lines
