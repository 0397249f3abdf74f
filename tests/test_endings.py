"""Offers to end a settled game, stops by agreement, forced moves, and matches between two players."""

import pytest

from helpers import WON_ENDING, endings, level_number, played, ranked_game, reboot, screen_text, shows, visit
from oware_core.engine.adjudication import GLANCE, WON, foreseen
from oware_core.engine.engine import Engine
from oware_core.game import RULE_SETS
from oware_core.notation import START
from oware_handheld.model.results import record, rivalry
from oware_handheld.model.settings import FORCED

LOST_ENDING = "0-1-0-0-0-0-3-2-2-1-0-0-17-22-S"
ONE_MOVE = "0-0-3-0-0-0-4-4-4-4-4-4-11-10-S"


def results(visitor, level):
    player = reboot(visitor).app.profile.player
    return record(player, level_number(level))[:3], player.points


@pytest.mark.parametrize(("level", "points"), [("Easy", 10), ("Master", 120)])
def test_it_offers_to_resign_a_lost_game_and_that_win_is_ranked(level, points):
    visitor = ranked_game("pybadge", WON_ENDING, level)
    shows(visitor, f"{level} resigns")
    visitor.accept_offer()
    assert (visitor.app.match.game.outcome, results(visitor, level)) == ((0, "resignation"), ([1, 0, 0], points))


def test_the_player_may_play_on_and_is_not_asked_again_but_the_offer_stands_while_the_game_is_won():
    visitor = ranked_game("pybadge", WON_ENDING, "Easy")
    visitor.press("a")
    visitor.sow(0)
    assert visitor.screen == "Play"
    visitor.press("start")
    visitor.choose("Take the win")
    assert results(visitor, "Easy") == ([1, 0, 0], 10)


def test_the_offer_lapses_while_the_computer_is_to_move():
    visitor = ranked_game("pybadge", WON_ENDING, "Easy")
    visitor.press("a")
    visitor.simulator.tap("a")
    visitor.hurry("start")
    assert visitor.screen == "Pause" and "Take the win" not in screen_text(visitor.simulator)


def test_only_an_opponent_that_will_not_slip_says_that_it_will_win():
    assert ranked_game("pybadge", LOST_ENDING, "Easy").screen == "Play"
    visitor = ranked_game("pybadge", LOST_ENDING, "Expert")
    shows(visitor, "Expert will win")
    visitor.accept_offer()
    assert results(visitor, "Expert") == ([0, 0, 1], 0)


def test_a_drawn_ending_that_drags_is_offered_as_a_draw():
    engine = Engine()

    def dodge(game):
        moves = [house for house in game.legal_moves() if not game.outcome_after(house)] or game.legal_moves()
        return min(moves, key=lambda house: engine.lead(played("ABCDEF"[house], game.position()).board, 1, False))

    for game in endings(8, 99):
        if engine.lead(game.board, 0, False) == 0:
            visitor = ranked_game("adafruit_macropad_rp2040", game.position(), "Osebo")
            while visitor.screen == "Play":
                visitor.sow(dodge(visitor.board_screen.game))
            if "A draw?" in screen_text(visitor.simulator):
                break
    visitor.accept_offer()
    assert len(visitor.app.match.game.keys) > 24 and results(visitor, "Osebo") == ([0, 1, 0], 0)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_win_that_is_foreseen_is_one_that_the_table_does_not_doubt(rule_set):
    engine, seen = Engine(), 0
    for game in endings(9, 150, rule_set):
        list(engine.analyse(game, GLANCE, game.legal_moves()))
        if foreseen(engine, game) == WON:
            seen += 1
            assert engine.lead(game.board, 0, game.no_slam) > 0
    assert seen > 10


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("4-4-4-4-4-4-4-4-4-4-4-2-0-2-S", None),  # the rows would draw a game that it leads
        (START, None),  # a draw for nothing would be worth rating points
        ("4-4-4-4-4-4-4-4-4-4-4-2-2-0-S", None),  # two seeds up is not a won game
        ("4-4-4-4-4-2-4-4-4-4-4-4-0-2-S", ([0, 0, 1], 0)),  # the rows give it the win
        ("4-3-4-3-0-0-1-0-3-0-4-0-23-3-S", ([1, 0, 0], 10)),  # it is hopelessly behind
    ],
)
def test_it_agrees_to_stop_only_if_the_rows_give_it_no_less_than_it_expects(position, expected):
    visitor = ranked_game("pybadge", position, "Easy")
    if visitor.screen == "Offer":
        visitor.choose("Play on")
    visitor.press("start")
    visitor.choose("Agree", "Yes")
    if expected:
        assert visitor.screen == "Result" and results(visitor, "Easy") == expected
        return
    shows(visitor, "Easy declines")
    visitor.press("a")
    assert visitor.screen == "Play" and visitor.app.match.ranked
    visitor.press("start")
    visitor.choose("Agree", "Yes", "Quit to title")
    assert (
        visitor.screen == "Title" and not visitor.app.match.game.outcome and results(visitor, "Easy") == ([0, 0, 0], 0)
    )


def test_a_request_to_stop_can_be_withdrawn_while_it_is_weighed():
    visitor = ranked_game("pybadge", "4-3-4-3-0-0-1-4-3-4-4-0-15-3-S", "Easy")
    visitor.press("start")
    visitor.choose("Agree")
    visitor.point_at("Yes")
    visitor.simulator.tap("a")
    assert visitor.screen == "StopRequest"
    visitor.press("b")
    assert visitor.screen == "Pause" and visitor.app.match.ranked and not visitor.app.match.game.outcome


@pytest.mark.parametrize("level", [None, "Easy"])
def test_a_forced_move_plays_itself_only_if_that_is_set_and_can_still_be_undone(level):
    assert not visit(position=ONE_MOVE, level=level, draws=False).board_screen.game.moves
    visitor = visit(draws=False)
    visitor.choose("Settings")
    visitor.set("Only move", "Auto")
    visitor.press("b")
    visitor = reboot(visitor, position=ONE_MOVE, level=level)
    assert visitor.app.profile.settings[FORCED] and visitor.board_screen.game.moves[0] == 2
    visitor.press("b")
    assert not visitor.board_screen.game.moves


def two_players(best_of):
    visitor = visit("pimoroni_picosystem", draws=False)
    visitor.sign_up("ABA")
    visitor.sign_up("ADA")
    visitor.new_game(Against="A friend", North="ABA", **{"Best of": best_of})
    return visitor


def resign(visitor, side):
    visitor.play(int(visitor.board_screen.game.side != side))
    visitor.press("start")
    visitor.choose("Resign", "Yes")


def test_a_best_of_three_shows_its_score_outlasts_the_power_and_ends_at_two_wins():
    visitor = two_players("3")
    shows(visitor, "ABA 0-0 ADA")
    visitor.press("start")
    visitor.choose("Agree", "Yes", "Next game")  # a draw counts for neither
    for loser, score in ((1, "0-1"), (0, "1-1")):
        resign(visitor, loser)
        visitor.choose("Next game")
        visitor = reboot(visitor)
        visitor.choose("Continue")
        shows(visitor, f"ABA {score} ADA")
    resign(visitor, 1)
    shows(visitor, "ADA wins the match", "1-2")
    visitor.choose("Rematch")
    shows(visitor, "ABA 0-0 ADA")
    aba, ada = reboot(visitor).app.profile.players
    assert (rivalry(ada, aba), rivalry(aba, ada), ada.points) == ([2, 1, 1], [1, 1, 2], 0)


def test_a_new_game_asks_before_it_throws_away_a_match_between_its_games():
    visitor = two_players("5")
    resign(visitor, 0)
    visitor.choose("Title", "New game", "Start")
    assert visitor.screen == "Ask"


def test_each_finds_their_results_against_the_other_until_one_is_deleted():
    visitor = two_players("1")
    resign(visitor, 0)
    visitor.choose("Title", "Players")
    for name, row in (("ABA", "ADA 1 0 0"), ("ADA", "ABA 0 0 1")):
        visitor.choose(name, "Record")
        shows(visitor, row)
        visitor.press("b", "b")
    visitor.choose("ADA", "Delete", "Yes")
    assert not reboot(visitor).app.profile.players[0].rivalries
