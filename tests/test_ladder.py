"""The opponents, the players' ratings, and Master's thinking on the player's time."""

import os
import statistics
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from helpers import boot, level_number, ranked_game, reboot, screen_text, shows, visit
from oware_core.chance import Chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import LEVELS, MASTER
from oware_core.game import Game
from oware_core.library.engines import level_named
from oware_handheld.model.profile import Player
from oware_handheld.model.rating import FIRST_DOUBT, standing, standing_after, suggested
from oware_handheld.model.results import records_after
from oware_handheld.model.settings import LEVEL
from oware_tools.strength import arena, endings, ladder

if not os.environ.get("CI"):
    pytest.importorskip("numba", reason='needs the train extra: pip install ".[train]"')

ENGINE = Engine()
BUSY = "1-0-8-2-11-1-0-3-2-7-1-2-5-5-S"


def chosen(name, position):
    moves = set()
    for seed in range(30):
        list(ENGINE.think(Game(position), level_named(name), Chance(seed)))
        moves.add(ENGINE.move)
    return moves


def test_the_ladder_rises_in_rating_and_points_and_keeps_the_released_levels():
    assert len(LEVELS) >= 12 and len({level.mark for level in LEVELS}) == len(LEVELS)
    assert all(low.rating < high.rating and low.points < high.points for low, high in zip(LEVELS, LEVELS[1:]))
    released = [(level.name, level.mark, level.points) for level in LEVELS if level.mark in "ENX"]
    assert released == [("Easy", "E", 10), ("Normal", "N", 30), ("Expert", "X", 100)]


def test_each_opponent_beats_the_one_below():
    for number, match in enumerate(ladder.steps(seed=1)):
        pairs = [arena.play_pair(match, pair).scores for pair in range(60 if number < 2 else 15)]
        assert arena.interval(pairs)[0] > 0.5, match


def test_the_weak_ones_miss_long_counts_laps_and_chains_but_never_a_capture_that_they_see():
    lap, chain = "1-1-0-0-0-13-0-0-4-5-6-7-6-5-S", "0-0-4-0-0-4-5-1-1-1-5-5-11-11-S"
    assert chosen("easy", lap) == {5} and chosen("kwakuo", lap) != {5}
    near, far = "4-4-3-0-0-1-1-4-4-4-4-4-8-7-S", "3-3-3-3-6-0-4-4-4-4-1-4-5-4-S"
    assert chosen("akura", near) == {5} and len(chosen("akura", far)) > 1 and chosen("easy", far) == {4}
    for name, seen in (("easy", 6), ("akura", 2)):
        list(ENGINE.analyse(Game(chain), level_named(name)._replace(most_depth=1), [5]))
        assert ENGINE.score == 16 * seen


@pytest.mark.parametrize(
    ("name", "habit", "way"),
    [
        ("kusie", "fullest house", 1),
        ("esono", "fullest house", 1),
        ("pataku", "seeds threatened", 1),
        ("osebo", "seeds threatened", 1),
        ("kotoko", "houses left to the other", -1),
        ("onini", "houses left to the other", -1),
    ],
)
def test_the_arena_shows_each_style(name, habit, way):
    below = next(match.second for match in ladder.steps() if match.first == name)
    styled, plain = (
        arena.habits([arena.play_pair(arena.Match(player, below), pair) for pair in range(30)], 0)[habit]
        for player in (name, f"{name}-style")
    )
    assert way * (styled / plain - 1) > 0.02


def test_every_name_is_taken_by_the_commands(oware, monkeypatch):
    for level in LEVELS:
        status, out, _ = oware("play", "--headless", "--fen", BUSY[:-1] + "N", "--level", level.name.upper())
        assert status == 0 and out.endswith("-S\n")
    monkeypatch.setattr(arena, "processes", lambda jobs: ThreadPoolExecutor(1))
    out = oware("arena", "kusie", "akoko", "--games", 2, "--styles")[1]
    assert "kusie: fullest house" in out and "akoko: fullest house" in out


def test_simulated_players_find_their_rating():
    errors = ladder.rating_errors(seed=1, players=10)
    assert statistics.fmean(errors) < 100 and statistics.quantiles(errors)[2] <= ladder.NEAR


def test_a_rating_moves_the_right_way_and_less_once_it_is_sure():
    player, even = Player(b"AMA"), level_number("Normal")
    moves = []
    for doubt in (FIRST_DOUBT, 80):
        player.rating, player.doubt = LEVELS[even].rating, doubt
        moves.append(
            [standing_after(player, (LEVELS[even].rating, 0), score)[0] - player.rating for score in (1, 0.5, 0)]
        )
    assert moves[0][0] > moves[1][0] > moves[1][1] == 0 > moves[1][2] > moves[0][2]


def test_a_player_from_before_ratings_starts_from_whom_they_beat():
    player = Player(b"AMA")
    for name, result in (("Normal", 0), ("Expert", 0), ("Expert", 2)):
        player.records = records_after(player, level_number(name), result, 25, 20)
    assert standing(player) == (level_named("normal").rating, FIRST_DOUBT)
    assert (suggested(player), suggested(None)) == (level_number("Normal"), level_number("Easy"))


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_a_ranked_game_moves_the_rating_which_is_shown_and_kept_and_picks_the_next_opponent(board):
    visitor = ranked_game(board, level="Easy")
    visitor.sow(4)
    player, easy = reboot(visitor).app.profile.player, level_named("easy")
    shows(visitor, f"Rating {player.rating} (+{player.rating - easy.rating})")
    visitor.choose("Title", "Players")
    shows(visitor, f"AMA✓ {player.rating} 10")
    visitor.choose("AMA", "Record")
    text = ""
    while visitor.screen == "PlayerRecord":
        text += screen_text(visitor.simulator).replace("\n", " ")
        visitor.press("a")
    assert "Easy 1 0 0" in text and "Elo" in text
    visitor.press("b", "b")
    visitor.choose("New game", "Level")
    assert visitor.app.screen.chosen == suggested(player) > level_number("Easy")
    shows(visitor, f"Try {LEVELS[suggested(player)].name}")
    visitor.point_at("Easy")
    shows(visitor, f"Easy ✓ {easy.rating} 1", "Grabs whatever")
    visitor.choose("Master", "Start")
    assert visitor.app.match.computer.level == visitor.app.profile.settings[LEVEL] == level_number("Master")


def test_an_unranked_game_leaves_the_rating_alone():
    visitor = ranked_game("pybadge")
    visitor.press("select")
    visitor.choose("Yes")
    visitor.press("a")
    assert visitor.screen == "Result" and not boot(visitor.simulator.flash)[1].player.doubt


def against_master(steps, *detour):
    """Let Master ponder for so many steps at each house that the cursor passes, then sow E and await its reply."""
    visitor = visit(draws=False, seed=3)
    simulator = visitor.simulator
    simulator.open(Game(BUSY), level_number("Master"))
    for role in (None, None, *detour, "right", "right"):
        simulator.tap(role) if role else simulator.step()
        for _ in range(steps):
            simulator.do("wait", 40)
            simulator.step()
    simulator.tap("a")
    thought = 0
    while len(simulator.app.match.game.moves) < 2:
        thought += bool(visitor.board_screen.thinking)
        if visitor.board_screen.has_idle_work():
            simulator.do("wait", 3)
        simulator.step()
    return bytes(simulator.app.match.game.moves), thought


def test_master_s_move_is_the_same_however_long_the_player_takes_and_the_wait_is_shorter():
    games = [
        against_master(steps, *detour) for steps, detour in ((0, ()), (10, ()), (60, ("left", "right")), (1000, ()))
    ]
    assert len({moves for moves, _ in games}) == 1
    assert games[0][1] > games[2][1] > games[3][1] and games[3][1] < 4


def test_a_pondered_reply_is_the_one_that_a_plain_search_finds():
    visitor = visit(position=BUSY, level="Master", draws=False)
    for house, reply in visitor.board_screen.turns.pondering.replies.items():
        game = Game(BUSY)
        game.play(house)
        list(ENGINE.think(game, MASTER, Chance(visitor.app.luck + 1)))
        assert ENGINE.move == reply
    assert len(visitor.board_screen.turns.pondering.replies) == 5


def test_master_stops_thinking_while_the_screen_is_dim():
    visitor = visit(draws=False)
    simulator, engine = visitor.simulator, visitor.app.engine
    simulator.open(Game(BUSY), level_number("Master"))
    for wait in (0, 200_000):
        simulator.do("wait", wait)
        for _ in range(200):
            simulator.step()
    nodes = engine.nodes
    assert all(simulator.step() for _ in range(50)) and engine.nodes == nodes > 0
    simulator.tap("left")
    simulator.step()
    assert engine.nodes > nodes


@pytest.mark.slow
def test_the_suite_of_blunders_is_what_its_command_prints(oware):
    assert oware("ladder", "--blunders", "--games", 100)[1] == (Path(__file__).parent / "data/blunders.txt").read_text()


def test_the_ladder_s_reports(oware, monkeypatch):
    monkeypatch.setattr(ladder, "processes", lambda jobs: ThreadPoolExecutor(1))  # which is spared compiling again
    monkeypatch.setattr(endings, "processes", lambda jobs: ThreadPoolExecutor(1))
    monkeypatch.setattr(ladder, "rating_errors", lambda seed: [100, 200])
    lines = oware("ladder", "--games", 2)[1].splitlines()
    assert [line.split()[0] for line in lines[1:-1]] == [level.name.lower() for level in LEVELS]
    assert "out by 150 on average, and 50% are within" in lines[-1]
    assert "only one of" in oware("ladder", "--endings", "--blunders")[2]
    out = oware("ladder", "--endings", "--games", 8)[1]
    assert "0 of 8 slip" in out and out.count("Expert would save 0.") == 2
