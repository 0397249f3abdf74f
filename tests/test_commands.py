import doctest
import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from PIL import Image

from helpers import LAYOUTS, holding, named, played, shows, visit, watched
from oware_core.notation import START
from oware_handheld.devices.boards import BOARDS
from oware_handheld.save.framing import checksum
from oware_host.opening import open_game
from oware_tools.bench.figure import Figure
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.saves import folder
from oware_tools.strength import arena

ROOT = Path(__file__).resolve().parents[1]
OWARE = str(Path(sys.executable).with_name("oware"))


@pytest.mark.parametrize("board", BOARDS)
def test_headless_play_saves_a_true_size_frame_and_repeats_from_its_seed(oware, tmp_path, board):
    command = (
        "play",
        "--headless",
        "--board",
        board,
        "--keys",
        "a down a a left a",
        "--seed",
        5,
        "--screenshot",
        "s.png",
    )
    status, out, _ = oware(*command)
    assert status == 0 and out.strip() in [played("B" + reply).position() for reply in "abcdef"]
    assert Image.open(tmp_path / "s.png").size == BOARDS[board].size
    assert oware(*command)[1] == out and os.listdir(tmp_path) == ["s.png"]


def test_headless_play_prints_nothing_until_a_game_is_begun(tmp_path):
    run = subprocess.run([OWARE, "play", "--headless", "--keys", "down"], capture_output=True, text=True, cwd=tmp_path)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")


def test_a_state_folder_keeps_the_game_and_opening_another_asks_first(oware):
    position = oware("play", "--headless", "--state", "s", "--keys", "a down a a a")[1]
    assert oware("play", "--headless", "--state", "s", "--keys", "a")[1] == position
    assert oware("play", "--headless", "--state", "s", "--fen", START, "--keys", "a")[1] == position
    assert oware("play", "--headless", "--state", "s", "--fen", START, "--keys", "down a")[1] == START + "\n"


def test_an_exported_game_can_be_loaded_and_is_never_overwritten(oware, tmp_path):
    mine = tmp_path / f"oware-Guest-Easy-{date.today()}.ogn"
    mine.write_text("mine")
    position = oware("play", "--headless", "--keys", "a down a a a start up a", "--gif", "g.gif")[1].splitlines()[-1]
    assert oware("play", "--headless", "--load", f"{mine.stem}-1.ogn")[1] == position + "\n"
    assert mine.read_text() == "mine" and Image.open(tmp_path / "g.gif").n_frames > 10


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
        (("play", "--headless", "--size", "800x600", "--board", "pybadge"), "not both"),
        (("play", "--headless", "--size", "800x600", "--gif", "g.gif"), "films a handheld"),
        (("web", "--out", "site", "--no-open"), "only writes"),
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
    assert (score, round(low, 3), round(high, 3), round(arena.elo(score))) == (0.75, 0.658, 0.824, 191)


@pytest.mark.parametrize("pairs", [1, 2, 3, 10, 30])
def test_a_worse_score_in_a_short_match_never_looks_surer(pairs):
    lows = [arena.interval([[1, 1]] * (pairs - 1) + [[1, last]])[1] for last in (1, 0.5, 0)]
    assert lows[0] > lows[1] > lows[2]


def test_the_readme_s_example():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert results.attempted and not results.failed


def test_python_m_pytest_is_not_misled_by_code_py():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", "wiring", "tests/test_buttons.py"]
    assert "1 passed" in subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120).stdout


def saved_json(oware):
    status, out, err = oware("save", "--state", "s", "--json")
    assert status == 0
    return json.loads(out), err


def state_holding(tmp_path, content):
    (tmp_path / "s").mkdir(exist_ok=True)
    (tmp_path / "s/oware.save").write_bytes(content)
    return tmp_path / "s/oware.save"


@pytest.mark.parametrize("version", [1, 2])
def test_save_shows_what_a_save_holds_and_changes_nothing(oware, tmp_path, version):
    content = (ROOT / f"tests/data/save-v{version}.bin").read_bytes()
    path, position = state_holding(tmp_path, content), played("fFeBaC", START[:-1] + "N").position()
    players = [
        {"name": name, "points": points, "rating": None, "lessons": 0} for name, points in (("AMA", 110), ("KOF", 0))
    ]
    assert saved_json(oware) == ({"players": players, "position": position, "moves": 6}, "")
    text = oware("save", "--state", "s")[1]
    assert all(
        words in text
        for words in ("AMA: 110 points, 0 lessons, 2 puzzles, signed in", "AMA v Expert", "6 plies", position)
    )
    assert (path.read_bytes(), os.listdir(path.parent)) == (content, ["oware.save"])


@pytest.mark.parametrize(
    ("content", "note"), [(None, "nothing is saved"), (b"", "damaged"), (b"hello", "not an"), (b"OWAR\2", "damaged")]
)
def test_save_with_nothing_to_show_says_why(oware, tmp_path, content, note):
    if content is not None:
        state_holding(tmp_path, content)
    facts, err = saved_json(oware)
    assert facts == {"players": [], "position": None, "moves": None} and note in err
    assert os.path.exists("s") == (content is not None)


NEWER = b"OWAR\x09\0\0" + checksum(b"OWAR\x09\0\0")


def test_save_refuses_a_newer_save_or_a_file_for_a_folder(oware, tmp_path):
    path = state_holding(tmp_path, NEWER)
    for state, cause in (("s", "newer Oware"), (path, "cannot read")):
        status, out, err = oware("save", "--state", state)
        assert (status, out) == (2, "") and cause in err


@pytest.mark.parametrize(("content", "words"), [(b"OWAR\1 torn", "damaged"), (NEWER, "newer version of Oware")])
def test_opening_a_position_still_says_what_is_wrong_with_the_save(content, words):
    visitor = visit(position="4-4-4-4-4-4-4-4-4-4-4-0-4-0-S", flash=holding(content))
    shows(visitor, words)
    visitor.press("a")
    assert visitor.board_screen.game.board[12] == 4


def test_a_second_simulator_on_one_save_is_told_and_harms_nothing(oware, tmp_path):
    position = oware("play", "--headless", "--state", "s", "--keys", "a down a a a")[1]
    with folder.claimed(tmp_path / "s"):
        second = subprocess.run([OWARE, "--headless", "--state", "s", "--keys", "a a"], capture_output=True, text=True)
        assert second.returncode == 2 and "another Oware is already using" in second.stderr
        assert saved_json(oware)[0]["position"] + "\n" == position
    assert oware("play", "--headless", "--state", "s")[1] == position


@pytest.mark.parametrize(("level", "north"), [((), 'Kofi \\"KK\\" Ɔsɛe'), (("--level", "easy"), "Easy")])
def test_a_loaded_record_s_names_are_saved_and_exported_whole(oware, tmp_path, level, north):
    (tmp_path / "g.ogn").write_text('[South "José Núñez"]\n[North "Kofi \\"KK\\" Ɔsɛe"]\n1. E c', encoding="utf-8")
    oware("play", "--headless", "--state", "s", "--load", "g.ogn", *level)
    oware("play", "--headless", "--state", "s", "--keys", "a start up a")
    assert f'[South "José Núñez"]\n[North "{north}"]' in next(tmp_path.glob("oware-José-Núñez-*.ogn")).read_text(
        "utf-8"
    )
    assert saved_json(oware)[0]["players"] == []


@pytest.mark.parametrize("board", LAYOUTS)
@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("José Núñez", "Ɛsi"), ("José", "Ɛsi")),
        (("W" * 200, "北京"), ("WW", "North")),
        (("?", "{name}%s"), ("South", "{na")),
    ],
)
def test_a_loaded_record_s_names_are_shown_as_far_as_they_fit(board, names, shown):
    simulator = watched(Simulator(board, draws=False))
    open_game(simulator.app, named(played("Ec"), *names), None)
    visitor = Visitor(simulator)
    shows(visitor, *shown)
    visitor.play(1)
    visitor.press("start")
    visitor.choose("Resign", "Yes", "Rematch")
    shows(visitor, *shown)
    assert not simulator.reader.faults


@pytest.mark.parametrize("path", [".", "", "..", "/", "new/"])
@pytest.mark.parametrize("command", ["install --zip", "play --headless --gif", "play --headless --screenshot"])
def test_a_folder_is_refused_where_a_file_is_to_be_written(oware, capsys, command, path):
    with pytest.raises(SystemExit):
        oware(*command.split(), path)
    assert "name of a file" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("arena mcts:99999999999999 random", "no player"),
        ("arena expert@" + "9" * 30 + " random", "no player"),
        ("arena baseline:" + "9" * 5000 + " random", "no player"),
        ("play --headless --screenshot a.psd", "use .png"),
        ("play --headless --screenshot a.xbm", "use .png"),
    ],
    ids=range(5),
)
def test_what_is_out_of_range_gets_a_message(oware, line, cause):
    status, _, err = oware(*line.split())
    assert status == 2 and cause in err
