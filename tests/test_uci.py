import re
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import played
from oware_core.chance import Chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import EASY, LEVELS, effort
from oware_core.engine.search_flags import EVERYTHING, REDUCTIONS
from oware_core.rules import LETTERS
from oware_tools.strength.players import fastest_engine, strong_engine
from oware_tools.uci.limits import read_limits
from oware_tools.uci.session import Session

MIDDLE = "1-0-8-2-11-1-0-3-2-7-1-2-5-5-S"


def talk(*lines, level=None, strong=None):
    said = []
    Session(lines, lambda text: said.extend(text.splitlines()), level, 7, strong).run()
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
    assert "score mate 1 cp 4800" in said[0] and [line for line in said if "info" not in line] == [
        "readyok",
        "bestmove E",
        "readyok",
    ]


@pytest.mark.parametrize(
    "go",
    [
        "wtime 200 btime 200 depth 21",
        "wtime -50 btime -50",
        "movetime -1",
        "wtime 300.5 btime 300.5 winc 10 binc 10 movestogo 0",
        "mate 2",
        "depth x",
        "depth",
        "depth 2 searchmoves",
        "depth 2 searchmoves B z",
        "sideways \x1b",
    ],
)
def test_every_go_gets_a_legal_move(go):
    said = talk(f"position fen {MIDDLE}", f"go {go}")
    assert said[-1] in [f"bestmove {letter}" for letter in "ACDEF"] and all(line.isprintable() for line in said)
    assert int(said[-2].split()[2]) < 21


def test_the_clock_is_shared_out_and_never_overrun():
    shares = [
        read_limits(go.split()).most_ms(1)
        for go in ("btime 2000 wtime 9", "btime 200 binc 5000", "btime 2000 movetime 7")
    ]
    assert shares == [100, 100, 7]


@pytest.mark.parametrize("moves", ["A C", "AC"])
def test_searchmoves_narrows_the_choice(moves):
    assert talk("position fen 1-2-1-0-3-1-3-2-0-4-1-0-21-9-S", f"go searchmoves {moves} depth 3")[-1][-1] in "AC"


def test_ponderhit_lets_the_search_go_on_to_its_limit_and_stop_does_not():
    def last_words(word):
        return talk("setoption name Ponder value true", f"position fen {MIDDLE}", "go ponder depth 9", word)[-2:]

    assert "depth 9 " in last_words("ponderhit")[0] and "depth 9 " not in last_words("stop")[0]
    assert re.fullmatch("bestmove [A-F] ponder [a-f]", last_words("ponderhit")[1])


def test_the_rules_can_change_after_a_game_that_held_a_slam():
    slam = "position fen 1-0-0-0-0-2-1-2-0-0-0-0-21-21-S"
    said = talk(f"{slam} moves F", "setoption name Rules value no-slam", "ucinewgame", slam, "go searchmoves F")
    assert "ignored" not in "".join(said) and said[-1] == "bestmove A"


def test_the_book_and_the_level_apply_under_limits_such_as_auale_s():
    go = "go depth 6 movetime 1200"
    assert "nodes 0 " in talk("setoption name OwnBook value true", go)[0]
    assert "depth 6 " in talk("setoption name OwnBook value false", go)[-2]
    assert talk(f"position fen {MIDDLE}", go, level=EASY)[-1] == talk(f"position fen {MIDDLE}", "go", level=EASY)[-1]
    assert int(talk(f"position fen {MIDDLE}", go, level=EASY)[-2].split()[2]) <= EASY.most_depth


@pytest.mark.parametrize("depth", [1, 4, 9])
def test_the_line_is_whole_and_legal(depth):
    line = talk(f"position fen {MIDDLE}", f"go depth {depth}")[-2].split(" pv ")[1]
    assert len(played(line, MIDDLE).moves) == depth


def test_the_strong_search_needs_fewer_nodes_and_can_be_stopped(oware, tmp_path):
    strong, go = strong_engine(), (f"position fen {MIDDLE}", "go depth 19")
    list(strong.analyse(played(""), EASY, [0]))
    small = fastest_engine()
    list(small.analyse(played("", MIDDLE), effort(19, 10**9, 10**9, EVERYTHING - REDUCTIONS), [0, 2, 3, 4, 5]))
    assert int(talk("isready", *go, strong=strong)[-2].split("nodes")[1].split()[0]) < small.nodes * 0.7
    assert talk("isready", go[0], "go infinite", "stop", strong=strong)[-1].startswith("bestmove")
    (tmp_path / "g").write_text('[FEN "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"] A')
    assert "F is better" in oware("replay", "g", "--analyse", "--strong")[1]


def test_a_lost_game_is_searched_to_a_depth_once_and_not_again_for_its_longest_defence():
    said = talk("position fen 0-1-4-2-1-2-1-6-1-0-2-2-10-16-S", "go depth 25 searchmoves C")
    depth, nodes = map(int, re.search(r"depth (\d+) .* nodes (\d+)", said[-2]).groups())
    assert depth == 25 and nodes < 50_000


@pytest.mark.parametrize(("go", "word"), [("infinite", "stop"), ("ponder", "stop"), ("ponder", "ponderhit")])
def test_a_finished_game_s_answer_waits_to_be_told_like_any_other(go, word):
    said = talk("position fen 1-0-0-0-0-0-0-0-0-0-0-1-21-25-S", f"go {go}", "isready", word, "isready")
    assert said == ["readyok", "bestmove 0000", "readyok"]


def test_a_finished_game_has_no_move():
    assert talk("position fen 1-0-0-0-0-0-0-0-0-0-0-1-21-25-S", "go") == ["bestmove 0000"]


@pytest.mark.parametrize(
    "line",
    [
        "position startpos moves FF",
        "position fen 4-4",
        "position",
        "setoption name Level value Hard",
        "\ufffd",
    ],
)
def test_a_bad_line_gets_a_note_and_changes_nothing(line):
    said = talk("position fen 1-2-0-0-3-1-3-2-0-4-1-0-22-9-S", line, "go")
    assert said[0].startswith("info string") and said[-1] == "bestmove E" and "string" not in said[1]


def test_the_command_shakes_hands_and_quits_with_its_input_still_open():
    command = [Path(sys.executable).with_name("oware"), "uci"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(b"uci\r\n\xff\nucinewgame\nisready\ngo infinite\nquit\n")
        engine.stdin.flush()
        assert engine.wait(60) == 0
        said = engine.stdout.read().decode()
    assert said.index("uciok") < said.index("readyok") < said.index("bestmove")
