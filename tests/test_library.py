"""`oware_core` as a program on a PC uses it."""

import copy
import doctest
import pickle
import random
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import oware_core
from helpers import WIN_IN_ONE, WON_ENDING, endings, random_game, unfinished_games
from notations import said
from oware_core import (
    Game,
    IllegalMoveError,
    NotationError,
    Record,
    RecordWarning,
    analyse,
    best_move,
    read_record,
    read_records,
    write_record,
)
from oware_core import game as lean
from oware_core.engine.levels import LEVELS
from oware_core.library import english, thinking
from oware_core.library.engines import RoomyEngine
from oware_core.library.game import copy_of
from oware_tools.assets import catalogue
from oware_tools.installing import bundle

ROOT = Path(__file__).resolve().parents[1]
CAPTURE_IN_A = "1-0-0-0-0-0-1-0-0-0-1-1-22-22-N"  # where a chain of captures runs down to house 0
TERMINATIONS = ("South resigned", "North lost on time", "agreement", "agreed draw")


def test_the_manual_s_examples():
    results = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert results.attempted > 15 and not results.failed


def test_the_manual_names_all_that_is_public():
    manual = (ROOT / "docs/library.md").read_text("utf-8")
    assert [name for name in oware_core.__all__ if f"`{name}" not in manual and f" {name}(" not in manual] == []


def test_the_wheel_s_library_needs_only_the_standard_one_and_has_its_types(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")

    def run(*arguments):  # with -S, nothing that pip has installed can be imported
        return subprocess.run([sys.executable, "-S", *arguments], cwd=tmp_path / "site", capture_output=True, text=True)

    manual = run("-m", "doctest", "-v", ROOT / "docs/library.md", ROOT / "README.md")
    assert manual.returncode == 0 and "Test passed" in manual.stdout, manual.stdout
    assert "f is empty" in run("-c", "import oware_core; oware_core.read_record('F f B f')").stderr
    command = run("-m", "oware_tools", "--version")
    assert command.returncode == 2 and "without --no-deps" in command.stderr
    assert (tmp_path / "site/oware_core/py.typed").exists()


def test_a_board_gets_none_of_it():
    files = bundle.bundle(bundle.looks_for(None, False), True, languages=["en"])
    assert not [name for name in files if "/library/" in name or "/records/" in name or "core/__init__" in name]


def test_the_english_is_the_catalogue_s():
    assert english.FILE.read_text("utf-8") == catalogue.for_the_library(), "run make lint"


@pytest.mark.parametrize("kind", [Game, lean.Game])
@pytest.mark.parametrize("integer", [int, np.int64, np.int8, np.uint8, np.uint64])
def test_a_house_may_be_any_type_of_integer(kind, integer):
    game, expected = kind(), random_game(3)
    for house in expected.moves:
        game.play(integer(house))
    assert (game.position(), game.moves) == (expected.position(), expected.moves)
    assert kind(CAPTURE_IN_A).play(integer(11)) == kind(CAPTURE_IN_A).play(11)


@pytest.mark.parametrize("house", ["", "AB", "g", "1", "a", 12, -1, 2.0, np.float32(2), None, b"A", [0], np.arange(2)])
def test_anything_else_is_an_illegal_move_that_changes_nothing(house):
    game = Game()
    with pytest.raises(IllegalMoveError):
        game.play(house)
    assert game == Game()


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("FfBe"), NotationError, "moves="),
        (lambda: Game("4-4"), NotationError, "15 fields"),
        (lambda: Game(Game().board), TypeError, "side to move"),
        (lambda: Record("1. F f"), TypeError, "needs a Game"),
        (lambda: read_record("game.ogn"), NotationError, "its file's name"),
        (lambda: write_record(Record(Game(), {"Termination": "North resigned"})), ValueError, "change the game"),
        (lambda: write_record(Record(Game(), {"Rules": "Kalah"})), ValueError, "do not suit"),
        (lambda: Game(([4] * 14, 0)), NotationError, "48 seeds"),
        (lambda: Game(moves="F f B f"), IllegalMoveError, "ply 4 is illegal: f is empty"),
        (lambda: Game(rule_set="kalah"), ValueError, "abapa or no-slam"),
        (lambda: Game(termination="rain"), ValueError, "'rain'"),
        (lambda: best_move(Game(), "grandmaster"), ValueError, "the levels are akoko"),
        (lambda: best_move(Game(termination="agreement")), IllegalMoveError, "over"),
        (lambda: best_move("4-4"), TypeError, "Game"),
        (lambda: analyse(Game(), nodes=0), ValueError, "nodes must be"),
        (lambda: analyse(Game(), seconds=float("nan")), ValueError, "seconds must be"),
        (lambda: read_record(Path("game.ogn")), TypeError, "read_text"),
        (lambda: read_record("F", notation="morse"), ValueError, "openspiel"),
        (lambda: read_record("F", rule_set="kalah"), ValueError, "abapa or no-slam"),
        (lambda: read_record("F g"), NotationError, "^line 1: 'g' is not a move$"),
        (lambda: read_records("1. F\n1. g"), NotationError, "^game 2: line 2"),
        (lambda: read_records(" " * 1_000_001), NotationError, "over 1 MB"),
        (lambda: write_record(Record(Game(), {"My tag": "x"})), ValueError, "'My tag'"),
        (lambda: Record(Game()).nodes[0].add("a"), IllegalMoveError, "South's turn"),
        (lambda: setattr(Record(Game(moves="F")).nodes[1], "mark", "f"), ValueError, "a mark"),
    ],
)
def test_a_mistake_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def games_of_every_kind():
    yield from (copy_of(random_game(seed, rules)) for seed in range(10) for rules in lean.RULE_SETS)
    yield from (Game(WON_ENDING, "no-slam", "A", termination) for termination in TERMINATIONS)
    yield Game()


def facts(game):
    return game.position(), game.moves, game.outcome, game.rule_set, game.keys


def test_a_game_comes_back_whole_from_its_repr_a_copy_a_pickle_or_a_record():
    for game in games_of_every_kind():
        twins = eval(repr(game)), game.copy(), pickle.loads(pickle.dumps(game)), read_record(write_record(game)).game
        assert all(twin == game and facts(twin) == facts(game) for twin in twins)
    assert len({repr(game) for game in games_of_every_kind()}) == 25 and Game() != Game(moves="A")


@pytest.mark.parametrize("copied", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_has_its_own_future_and_the_same_past(copied):
    game = Game(moves="FfBe")
    twin = copied(game)
    twin.undo(), twin.play("d"), twin.agree_to_stop()
    assert facts(game) == facts(Game(moves="FfBe")) and twin == Game(moves="FfBd", termination="agreement")


def test_the_pictures_have_every_seed_and_the_result_and_are_not_taken_for_moves():
    for game in games_of_every_kind():
        picture = ElementTree.fromstring(game._repr_svg_())
        assert sum(part.get("r") == "4" for part in picture) == 48
        assert picture[-1].text == str(game).splitlines()[-1] and "drawing of a board" in said(str(game))
    assert str(Game(WIN_IN_ONE, termination="South resigned")).endswith("North wins (resignation)")


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_every_level_plays_legally_and_repeats_from_a_seed(level):
    for game in unfinished_games(3):
        before, house = repr(copy_of(game)), best_move(game, level.name, seed=7)
        assert house in game.legal_moves() and type(house) is int and repr(copy_of(game)) == before
        assert best_move(game, level.name.upper(), seed=np.int64(7)) == house


def test_seeds_vary_the_play_and_so_does_random_s():
    assert len({best_move(Game(), "easy", seed) for seed in range(20)}) > 2
    runs = [(random.seed(1), [best_move(Game(), "easy") for _ in range(20)])[1] for _ in range(2)]
    assert runs[0] == runs[1] and len(set(runs[0])) > 2


def test_threads_do_not_spoil_each_other_s_searches():
    def answers(game):
        return best_move(game, "expert", seed=1), analyse(game, nodes=2000)

    games = list(unfinished_games(14))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answers, games)) == list(map(answers, games))


def test_analysis_has_every_move_in_order_with_a_line_that_can_be_played():
    for game in map(copy_of, unfinished_games(21)):
        before, found = game.copy(), analyse(game, nodes=5000)
        assert sorted(each.house for each in found) == game.legal_moves() and facts(game) == facts(before)
        assert [each.lead for each in found] == sorted((each.lead for each in found), reverse=True)
        for each in found:
            assert Game(game.start, moves=[*game.moves, *each.line]).moves[len(game.moves)] == each.house
    assert analyse(Game(WIN_IN_ONE))[0].lead == 48 and analyse(copy_of(random_game(1))) == []
    assert min(len(each.line) for each in analyse(Game())) > 5


def test_a_bot_that_takes_the_first_of_the_analysis_wins_won_endings():
    won = [game for game in map(copy_of, endings(8, 60)) if analyse(game, nodes=3000)[0].lead >= 4]
    for game in won:
        while not game.outcome:
            game.play(best_move(game, "osebo", seed=1) if game.side else analyse(game, nodes=3000)[0].house)
    assert len(won) > 10 and {game.outcome.winner for game in won} == {0}


def test_the_compiled_search_is_used_and_gives_the_plain_one_s_analysis(monkeypatch):
    games = list(unfinished_games(7))
    compiled = [analyse(game, nodes=6000) for game in games]
    assert type(thinking._analyst()).__name__ == "StrongEngine"
    monkeypatch.setattr(thinking, "_analyst", RoomyEngine)
    assert [analyse(game, nodes=6000) for game in games] == compiled


@pytest.mark.parametrize("plain", [False, True])
def test_the_limits_end_a_search(monkeypatch, plain):
    engine, spent = RoomyEngine() if plain else thinking._analyst(), []
    candidate = thinking._candidate
    monkeypatch.setattr(thinking, "_analyst", lambda: engine)
    monkeypatch.setattr(thinking, "_candidate", lambda *given: spent.append(engine.nodes) or candidate(*given))
    analyse(Game(), nodes=12_000, seconds=1000)
    assert 11_000 < sum(spent) < 12_100
    assert len(analyse(Game(), seconds=0.01)) == 6 and min(spent) >= 50  # with no limit of nodes


def test_a_note_is_a_warning_at_the_caller_s_line():
    with pytest.warns(RecordWarning, match="notation='openspiel' or notation='houses'") as heard:
        record = read_record("[5, 5, 1, 4]")
    assert (heard[0].filename, record.notes) == (__file__, [str(heard[0].message)])
    with pytest.warns(RecordWarning, match="^game 2: .*after the game has ended") as heard:
        read_records('1. F\n[FEN "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S"] F f')
    assert heard[0].filename == __file__
    with pytest.warns(RecordWarning, match="read_records gives them all"):
        read_record("1. F\n1. E")


def test_a_bad_game_need_not_cost_the_others_and_a_false_result_is_not_written_quietly():
    with pytest.warns(RecordWarning, match="^game 2: .* it was left out"):
        records = read_records("1. F\n1. g\n1. E", strict=False)
    assert [record.game for record in records] == [Game(moves="F"), Game(moves="E")]
    with pytest.warns(RecordWarning, match="do not end the game"):
        write_record(Record(Game(), {"Result": "1-0"}))


def test_a_record_follows_its_game_and_keeps_what_was_said():
    record = read_record('[Result "1-0"] [Termination "Normal"] [Annotator "A"] {Start} 1. F f {so} (1... e) 1-0')
    assert '[Result "1-0"]' in write_record(record)
    record.game.undo(), record.game.play("B")
    record.nodes[-1].comment, record.tags["North"] = 'A {b} (c)\n"d"', 'K "o" ]\n[FEN "x"]'
    again = read_record(write_record(record))
    assert again.game == Game(moves="FfB") and "Termination" not in again.tags and again.tags["Result"] == "*"
    assert [node.comment for node in again.nodes] == ["Start", "", "so", 'A {b} (c) "d"']
    assert again.tags["Annotator"] == "A" and again.nodes[1].children[1].game() == Game(moves="Fe")
