import doctest
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from helpers import played
from oware_core.notation import START
from oware_handheld.devices.boards import BOARDS
from oware_tools import arena
from oware_tools.bench.figure import Figure

ROOT = Path(__file__).resolve().parents[1]
OWARE = str(Path(sys.executable).with_name("oware"))


@pytest.mark.parametrize("board", BOARDS)
def test_headless_play_saves_a_true_size_frame_and_repeats_from_its_seed(oware, tmp_path, board):
    command = ("play", "--headless", "--board", board, "--keys", "a a left a", "--seed", 5, "--screenshot", "s.png")
    status, out, _ = oware(*command)
    assert status == 0 and out.strip() in [played("B" + reply).position() for reply in "abcdef"]
    assert Image.open(tmp_path / "s.png").size == BOARDS[board].size
    assert oware(*command)[1] == out and os.listdir(tmp_path) == ["s.png"]


def test_headless_play_prints_nothing_until_a_game_is_begun(tmp_path):
    run = subprocess.run([OWARE, "play", "--headless", "--keys", "down"], capture_output=True, text=True, cwd=tmp_path)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")


def test_a_state_folder_keeps_the_game_and_opening_another_asks_first(oware):
    position = oware("play", "--headless", "--state", "s", "--keys", "a a a")[1]
    assert oware("play", "--headless", "--state", "s", "--keys", "a")[1] == position
    assert oware("play", "--headless", "--state", "s", "--fen", START, "--keys", "a")[1] == position
    assert oware("play", "--headless", "--state", "s", "--fen", START, "--keys", "down a")[1] == START + "\n"


def test_an_exported_game_can_be_loaded_and_is_never_overwritten(oware, tmp_path):
    (tmp_path / "oware-game-1.ogn").write_text("mine")
    position = oware("play", "--headless", "--keys", "a a a start up a", "--gif", "g.gif")[1].splitlines()[-1]
    assert oware("play", "--headless", "--load", "oware-game-2.ogn")[1] == position + "\n"
    assert (tmp_path / "oware-game-1.ogn").read_text() == "mine" and Image.open(tmp_path / "g.gif").n_frames > 10


def test_the_window_takes_keys_and_shows_the_panel(oware, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    from oware_tools.simulator.window import pygame

    keys = [pygame.K_SPACE, pygame.K_a, pygame.K_a]
    batches = [[pygame.event.Event(kind, key=key)] for key in keys for kind in (pygame.KEYDOWN, pygame.KEYUP, 0, 0, 0)]
    colours = set()

    def events():
        colours.add(tuple(pygame.display.get_surface().get_at((320, 140)))[:3])
        return batches.pop(0) if batches else [pygame.event.Event(pygame.QUIT)]

    monkeypatch.setattr(pygame.event, "get", events)
    assert oware()[0] == 0 and any(red > 120 > green > blue for red, green, blue in colours)  # wood
    assert oware("play", "--headless", "--state", tmp_path / "user-data")[1] == played("C").position() + "\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    bare = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and not name.startswith(("SDL", "XDG"))
    }
    run = subprocess.run([OWARE], capture_output=True, text=True, env=bare, timeout=60)
    assert run.returncode == 2 and "no display" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("play", "--headless", "--keys", "a jump"), "'jump'"),
        (("play", "--headless", "--board", "gameboy"), "pybadge"),
        (("play", "--headless", "--fen", "4-4"), "15 fields"),
        (("perft", 2, "--fen", "4-4-4-4-4-4-4-4-4-4-4-4-0-1-S"), "49"),
        (("arena", "easy", "grandmaster", "--games", 2), "no player"),
        (("arena", "easy", "uci:/no/such/engine", "--games", 2), "cannot start"),
    ],
)
def test_bad_input_gets_a_message(oware, arguments, cause):
    status, _, err = oware(*arguments)
    assert status == 2 and cause in err and "Traceback" not in err


def test_perft_prints_the_count_last(oware):
    assert oware("perft", 4)[1].split()[-1] == "1014"
    assert oware("perft", 1, "--fen", "3-0-4-1-0-1-0-0-0-0-0-0-19-20-S")[1].split()[-1] == "2"


def test_bench_fails_on_a_miss(oware, monkeypatch):
    for value, status in ((1536, 0), (1537, 1), (None, 1)):
        monkeypatch.setattr(
            "oware_tools.bench.report.measure", lambda timings, value=value: [Figure("stack", value, "", 1536)]
        )
        assert oware("bench", "--json")[0] == status


def test_the_arena_seats_a_uci_engine(oware):
    status, out, _ = oware("arena", f"uci:{OWARE} uci --level normal", "random", "--games", 4, "--jobs", 1)
    assert status == 0 and "4 won, 0 drawn, 0 lost" in out


def test_a_pair_of_games_repeats_and_mcts_can_play():
    pytest.importorskip("pyspiel")
    match = arena.Match("mcts:30", "random")
    assert arena.play_pair(match, 1) == arena.play_pair(match, 1)


def test_the_interval_and_elo():
    score, low, high = arena.interval([[1, 1]] * 75 + [[0, 0]] * 25)
    assert (score, round(low, 3), round(high, 3), round(arena.elo(score))) == (0.75, 0.657, 0.825, 191)


def test_the_readme_s_example():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert results.attempted and not results.failed


def test_python_m_pytest_is_not_misled_by_code_py():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", "wiring", "tests/test_buttons.py"]
    assert "1 passed" in subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120).stdout
