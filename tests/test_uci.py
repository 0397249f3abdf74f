import subprocess
import sys
from pathlib import Path

import pytest

from helpers import played
from oware_core.chance import Chance
from oware_core.engine import Engine
from oware_core.levels import EXPERT, LEVELS
from oware_core.notation import LETTERS
from oware_tools.uci.session import Session

MIDDLE = "1-0-8-2-11-1-0-3-2-7-1-2-5-5-S"


def talk(*lines, level=EXPERT):
    said = []
    Session(lines, lambda text: said.extend(text.splitlines()), level, 7).run()
    return said


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("moves", ["FfBeCaAbDc", "F f B e C a A b D c"])
def test_a_bare_go_plays_as_the_level_does(level, moves):
    engine = Engine()
    list(engine.think(played("FfBeCaAbDc"), level, Chance(7)))
    said = talk(f"setoption name Level value {level.name}", f"position startpos moves {moves}", "go")
    assert said[-1] == f"bestmove {LETTERS[engine.move]}" and f" nodes {engine.nodes} " in said[-2]


@pytest.mark.parametrize(
    ("go", "words"), [("depth 5", "depth 5 score cp"), ("nodes 300", "nodes 300"), ("movetime 1", "pv")]
)
def test_limits(go, words):
    said = talk(f"position fen {MIDDLE}", f"go {go}")
    assert words in said[-2] and said[-1].startswith("bestmove")


def test_an_infinite_search_answers_isready_and_waits_for_stop():
    said = talk("position fen 1-2-0-0-3-1-3-2-0-4-1-0-22-9-S", "go infinite", "isready", "stop", "isready")
    assert "score mate 1" in said[0] and said[1:] == ["readyok", "bestmove E", "readyok"]


def test_a_finished_game_has_no_move():
    assert talk("position fen 1-0-0-0-0-0-0-0-0-0-0-1-21-25-S", "go") == ["bestmove 0000"]


@pytest.mark.parametrize(
    "line",
    [
        "position startpos moves FF",
        "position fen 4-4",
        "position",
        "go depth x",
        "go depth",
        "setoption name Level value Hard",
        "\ufffd",
    ],
)
def test_a_bad_line_gets_a_note_and_changes_nothing(line):
    said = talk("position fen 1-2-0-0-3-1-3-2-0-4-1-0-22-9-S", line, "go")
    assert said[0].startswith("info string") and said[-1] == "bestmove E" and len(said) == 3


def test_the_command_shakes_hands_and_quits_with_its_input_still_open():
    command = [Path(sys.executable).with_name("oware"), "uci"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(b"uci\r\n\xff\nucinewgame\nisready\ngo infinite\nquit\n")
        engine.stdin.flush()
        assert engine.wait(60) == 0
        said = engine.stdout.read().decode()
    assert said.index("uciok") < said.index("readyok") < said.index("bestmove")
