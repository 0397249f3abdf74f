"""A Python file in the arena and on the ladder."""

import os
import random
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from oware_core.game import Game
from oware_tools.strength import arena, rating
from oware_tools.strength.bots import Bot, Forfeit

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/bot.py"


def bot(folder, body, above=""):
    (folder / "mybot.py").write_text(f"import os, random, sys, time\n{above}\ndef choose(game):\n    {body}\n")
    return str(folder / "mybot.py")


def test_the_example_has_twenty_lines_and_beats_random_play(oware):
    status, out, err = oware("arena", EXAMPLE, "random", "--games", 4, "--jobs", 1)
    assert (status, err, len(EXAMPLE.read_text().splitlines())) == (0, "", 20) and "4 won, 0 drawn, 0 lost\n" in out


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("return 1 / 0", r"raised ZeroDivisionError: division by zero \(mybot.py, line 5\)"),
        ("sys.exit()", r"raised SystemExit \(mybot.py, line 5\)"),
        ("return input()", "raised EOFError"),
        ("return choose(game)", "raised RecursionError"),
        ("os._exit(3)", "ended its process"),
        ("return 7", "played 7, but it is South's turn, and b is not theirs"),
        ("pass", "played None, but there is no house None"),
        ("game.play('A'); return 'a'", "played 'a', but it is South's turn"),
    ],
)
def test_a_bot_forfeits_with_a_reason_and_can_play_again(tmp_path, body, why):
    seated = Bot(bot(tmp_path, f"return 'a' if game.moves else first(game)\ndef first(game): {body}"), 60)
    with pytest.raises(Forfeit, match=why):
        seated(Game(), random.Random(1))
    assert seated(Game(moves=bytearray([0])), random.Random(1)) == 6


@pytest.mark.parametrize(("body", "why"), [("while True: pass", "took over 0.2 s"), ("return 'x\\x1b'", "played 'x")])
def test_the_arena_names_the_position_of_a_forfeit_and_counts_it_as_a_loss(oware, tmp_path, body, why):
    bot(tmp_path, body)
    status, out, err = oware(
        "arena", "random", "mybot.py", "--games", 4, "--jobs", 1, "--seconds", 0.2 if "took" in why else 60
    )
    position = arena.opening(arena.Match("", ""), 0).position()
    assert status == 0 and "4 won, 0 drawn, 0 lost; mybot.py forfeited 4" in out
    assert f"mybot.py forfeits in {position}: it {why}" in err and err.count("\n") == 3 and "\x1b" not in err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "there is no file mybot.py"),
        ("def chose(game): pass", "cannot load mybot.py: it has no function choose(game)"),
        ("def choose(game)", "SyntaxError"),
        ("\nimport nothing_of_the_kind", "No module named 'nothing_of_the_kind' (mybot.py, line 2)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_plays_no_games(oware, tmp_path, content, cause):
    if content:
        (tmp_path / "mybot.py").write_text(content)
    status, out, err = oware("ladder", "mybot.py", "--jobs", 1)
    assert (status, out) == (2, "") and cause in err and "Traceback" not in err


def test_a_bot_may_print_import_its_neighbours_and_use_random_and_still_repeats(tmp_path):
    (tmp_path / "helper.py").write_text("print('loaded')\nfrom random import choice")
    name = bot(tmp_path, "print(game); return helper.choice(game.legal_moves())", "import helper")
    match = arena.Match(name, name, seconds=60)
    pair = arena.play_pair(match, 1)
    assert pair == arena.play_pair(match, 1) != arena.play_pair(match, 2) and not pair.forfeits


@pytest.mark.skipif(sys.platform == "win32", reason="it has no groups of processes")
@pytest.mark.parametrize("stop", [lambda pid: os.killpg(pid, signal.SIGINT), lambda pid: os.kill(pid, signal.SIGTERM)])
def test_nothing_outlives_a_match_that_is_stopped_while_a_bot_hangs(tmp_path, stop):
    bot(tmp_path, "os.fork() or print('stuck'); time.sleep(9999)")
    command = [sys.executable, "-m", "oware_tools", *"arena mybot.py random --jobs 1 --seconds 9999".split()]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True) as match:
        assert match.stderr.readline() == "stuck\n"
        stop(match.pid)
        assert "Traceback" not in match.communicate(timeout=100)[1]  # which ends when all of them have closed it


def test_the_ladder_says_that_forfeits_count(oware, tmp_path):
    bot(tmp_path, "pass")
    out = oware("ladder", "mybot.py", "--games", 4, "--jobs", 1)[1]
    assert "lost every game" in out and "It forfeited 4 of its 4 games" in out


def test_the_ladder_finds_an_opponent_s_own_rating(oware):
    status, out, _ = oware("ladder", "adanko", "--games", 100, "--jobs", 1)
    low, high = map(int, re.search(r"95%: (\d+) to (\d+)", out).groups())
    assert status == 0 and low <= rating.RUNGS["adanko"] <= high < low + 250 and out.count("against") == 10


def test_a_rating_s_interval_holds_the_truth_about_as_often_as_it_says():
    dice, held = random.Random(1), 0
    for truth in range(0, 3300, 55):
        results = []
        for _ in range(10):
            its = rating.RUNGS[rating.nearest(rating.estimate(results)[0])]
            results += [(its, dice.random() < 1 / (1 + 10 ** ((its - truth) / 400))) for _ in range(4)]
        _, low, high = rating.estimate(results)
        held += low <= truth <= high < low + 500
    assert held >= 54


def test_a_player_off_the_ladder_s_end_gets_only_a_bound():
    assert "lost every game" in rating.verdict("a", [(0, 0)] * 20) and "over" in rating.verdict("a", [(3330, 1)] * 20)
