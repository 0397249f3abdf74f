"""What is saved as people play: results, players and settings."""

import pytest

from helpers import level_number, played, ranked_game, reboot, screen_text, shows, visit
from oware_core.game import Game
from oware_handheld.model.profile import Player, Profile
from oware_handheld.model.results import record
from oware_handheld.model.ticks import learned_by, solved_by
from oware_handheld.screens.learn.lesson_list import LESSONS
from oware_tools.bench.saves import saved, well_used
from oware_tools.bench.visitor import PUZZLES


def test_a_repetition_is_still_seen_after_a_restart():
    visitor = visit("pimoroni_picosystem", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", draws=False)
    visitor.play(11)
    visitor = reboot(visitor)
    visitor.choose("Continue")
    visitor.play(1)
    assert visitor.app.match.game.outcome == (None, "repetition")


def test_a_save_gives_back_the_table_that_it_borrows_from_the_engine():
    visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", draws=False)
    visitor.press("select")  # so that the engine has read a set of tables
    engine, table = visitor.app.engine, bytes(visitor.app.engine.spare)
    assert visitor.app.save() and any(table) and engine.spare == table and len(table) >= visitor.app.storage.size


def test_an_rp2_counts_a_win_once_though_the_power_goes_while_its_last_seeds_fall():
    visitor = ranked_game("pimoroni_picosystem")
    visitor.move_to(4)
    visitor.simulator.tap("a")
    for _ in range(2):
        visitor = reboot(visitor)
        assert visitor.app.match.game.outcome and visitor.app.profile.player.points == 100
        visitor.app.save()


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
@pytest.mark.parametrize(("level", "points"), [("Easy", 10), ("Normal", 30), ("Expert", 100), ("Master", 120)])
def test_a_win_pays_once_and_is_saved_before_it_is_shown(board, level, points):
    visitor = ranked_game(board, level=level)
    visitor.move_to(4)
    visitor.simulator.tap("a")
    while visitor.screen != "Result":  # and then the power goes
        visitor.simulator.step()
    visitor = reboot(visitor)
    visitor.choose("Last game", "Review", "Step through")
    visitor.press("a")
    visitor.choose("Play from here")
    visitor.sow(4)
    player = reboot(visitor).app.profile.player
    assert (player.points, record(player, level_number(level)), len(player.records)) == (points, [1, 0, 0, 25, 9], 9)


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
@pytest.mark.parametrize("key", ["select", "b"])
def test_a_hint_or_an_undo_warns_first_and_then_unranks_for_good(board, key):
    visitor = ranked_game(board, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "Easy")
    visitor.press("a", key, "a")
    assert visitor.app.match.ranked and len(visitor.board_screen.game.moves) == 2
    visitor.press(key)
    visitor.choose("Yes")
    assert not reboot(visitor).app.match.ranked


def test_resigning_is_a_loss():
    visitor = ranked_game("pybadge", level="Easy")
    visitor.press("start")
    visitor.choose("Resign", "Yes")
    assert record(reboot(visitor).app.profile.player, level_number("Easy"))[:3] == [0, 0, 1]


def test_players_can_be_added_renamed_ranked_and_deleted():
    visitor = ranked_game("pybadge")
    visitor.sow(4)
    visitor.choose("Title")
    for letter in "BCDEFGH":
        visitor.sign_up("AA" + letter)
    visitor.sign_up("AAB")
    assert visitor.screen == "NameEntry"  # that name is taken
    visitor = reboot(visitor, draws=True)
    assert visitor.app.profile.player.name == b"AAH"
    visitor.choose("Players")
    assert screen_text(visitor.simulator).split("\n")[1].split() == [
        "1",
        "AMA",
        str(visitor.app.profile.players[0].rating),
        "100",
    ]
    visitor.choose("AMA", "Rename")
    visitor.press("down", "a", "a", "a", "a")
    visitor.choose("Record")
    assert "25-9 over Expert" in screen_text(visitor.simulator)
    visitor.press("b")
    visitor.choose("Delete", "Yes")
    app = reboot(visitor).app
    assert (len(app.profile.players), app.match, len(app.profile.kept)) == (7, None, 1)


def test_two_players_see_their_names_and_their_rematch_score():
    visitor = visit()
    visitor.sign_up("ABA")
    visitor.sign_up("ADA")
    visitor.new_game(Against="A friend", North="ABA")
    for heading, score in (("It is ADA's turn", "ABA 0, ADA 0"), ("It is ABA's turn", "Games won: ABA 1, ADA 1")):
        assert heading in screen_text(visitor.simulator)
        visitor.press("start")
        visitor.choose("Resign", "Yes")
        visitor.press("a")
        assert score in screen_text(visitor.simulator)
        visitor.choose("Rematch")
    assert not any(player.points for player in visitor.app.profile.players)


def test_playing_on_from_a_review_keeps_the_score_and_does_not_count_the_game_again():
    visitor = visit()
    visitor.new_game(Against="A friend")
    visitor.play(2)
    visitor.press("start")
    visitor.choose("Resign", "Yes", "Review", "Step through")
    visitor.press("right", "a")
    visitor.choose("Play from here")
    assert reboot(visitor).app.match.series == [0, 1]
    visitor.press("start")
    visitor.choose("Resign", "Yes", "Rematch")
    visitor.press("start")
    visitor.choose("Resign", "Yes")
    shows(visitor, "resigned")
    assert visitor.app.match.series == [1, 1]


@pytest.mark.parametrize(("signing", "name"), [(("Play as guest",), None), (("ABA", "Sign in"), b"ABA"), ((), b"AMA")])
def test_a_rematch_is_for_whoever_is_signed_in_now(signing, name):
    visitor = ranked_game("pybadge")
    visitor.app.profile.players.append(Player(b"ABA", 2))
    visitor.sow(4)
    visitor.choose("Title", *(("Players", *signing) if signing else ()), "Last game", "Rematch")
    match = visitor.app.match
    assert (match.players()[0] and match.players()[0].name, match.ranked) == (name, name is not None)
    assert match.series == [name == b"AMA", 0]


def test_settings_last():
    visitor = visit(draws=False)
    visitor.choose("Settings")
    visitor.set("Brightness", "25%")
    visitor.press("b")
    assert reboot(visitor).simulator.panel.display.brightness == 0.25


def test_a_name_has_up_to_eight_letters_and_a_blank_ends_it():
    visitor = visit(draws=False)
    visitor.sign_up("KWABENA1")
    visitor.choose("Players", "KW", "Rename")
    visitor.press("right", "right", "up", "a")  # from its A to the blank
    visitor.press("b", "b")
    visitor.sign_up("KWABENA1")
    assert [player.name for player in reboot(visitor).app.profile.players] == [b"KW", b"KWABENA1"]


def test_an_export_s_page_is_drawn_before_the_record_is_printed():
    visitor, shown = visit(position=played("Ec").position(), draws=False), []
    visitor.app.handheld.export = None
    visitor.app.handheld.console = lambda line: shown.append(screen_text(visitor.simulator))
    visitor.press("start")
    visitor.choose("Export")
    assert len(shown) > 8 and all("console" in text for text in shown)


def test_a_thirteenth_player_is_told_why_there_is_no_room():
    visitor = visit(flash=well_used("pybadge", Game()))
    visitor.choose("Players", "New player")
    shows(visitor, "room for only 12 players")
    visitor.read()
    assert visitor.screen == "Leaderboard"


def test_ticks_are_each_player_s_own_and_the_shared_ones_of_old_count_for_those_who_were_there():
    profile = Profile()
    profile.players, profile.numbered = [Player(b"AMA", 1), Player(b"KOF", 2)], 2
    profile.shared_solved, profile.shared_learned, profile.sharers = 1 << PUZZLES[1].number, 1, 2
    profile.player = profile.players[0]
    visitor = visit(flash=saved("pybadge", profile, None), draws=False)
    visitor.choose("New here", "Puzzles")
    visitor.open_puzzle(0)
    visitor.solve(0)
    visitor = reboot(visitor)
    visitor.sign_up("ABA")
    visitor.choose("Learn", "Lessons")
    visitor.take_lesson("lesson.sowing")
    profile, (old, new) = reboot(visitor).app.profile, (1 << PUZZLES[place].number for place in (1, 0))
    assert [(solved_by(one, profile), learned_by(one, profile)) for one in (*profile.players, None)] == [
        (old | new, 1),
        (old, 1),
        (0, 1 << LESSONS.split().index("sowing")),
        (old, 1),
    ]
