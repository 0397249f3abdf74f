"""The cursor, the welcome and the prompts, and results that say what happened and to whom."""

import re

import pytest

from helpers import LAYOUTS, WON_ENDING, level_number, ranked_game, reboot, screen_text, shows, unfinished_games, visit
from oware_core.engine.levels import LEVELS
from oware_core.game import NO_SLAM, Game
from oware_handheld.display.style import GAIN, LOSS, PORTRAITS
from oware_handheld.model.settings import LEVEL, PREVIEW
from oware_tools.bench.tour import careful


def cursor(visitor):
    return visitor.board_screen.cursors[visitor.board_screen.seat]


def two_players(board="pybadge", **options):
    visitor = visit(board, draws=False)
    for name in ("AB", "AMA"):
        visitor.sign_up(name)
    visitor.new_game(Against="A friend", North="AB", **options)
    return visitor


def resign(visitor):
    visitor.press("start")
    visitor.choose("Resign", "Yes")


@pytest.mark.parametrize("against", ["Computer", "A friend"])
def test_every_turn_starts_on_the_nearest_legal_house(against):
    visitor = visit(draws=False)
    visitor.new_game(Against=against)
    while visitor.screen in ("Play", "Offer"):
        if visitor.screen == "Offer":
            visitor.press("a")
        game, last = visitor.app.match.game, visitor.app.match.game.moves[-2:-1]
        legal = game.legal_moves()
        assert cursor(visitor) in legal
        assert all(abs(cursor(visitor) - house) == min(abs(other - house) for other in legal) for house in last)
        visitor.sow(visitor.dice.choice(legal))


def test_the_cursor_steps_over_empty_houses_and_only_those():
    for game in unfinished_games(12):
        visitor, seen = visit(position=game.position(), draws=False), set()
        for key in ["right"] * 6 + ["left"] * 6:
            visitor.press(key)
            seen.add(cursor(visitor))
        assert seen == {house for house in range(12) if game.board[house] and house // 6 == game.side}


@pytest.mark.parametrize("preview", [0, 1])
@pytest.mark.parametrize(
    ("position", "words"),
    [("3-0-0-0-0-1-0-0-0-0-0-0-22-22-S", "You must feed"), ("1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", "slam is not allowed")],
)
def test_on_a_house_that_cannot_be_sown_it_says_why_before_a_is_pressed(position, words, preview):
    visitor = visit(position=position, rule_set=NO_SLAM if "slam" in words else "abapa")
    visitor.app.profile.settings[PREVIEW] = preview
    assert words not in screen_text(visitor.simulator)
    visitor.press("right")
    shows(visitor, words)


@pytest.mark.parametrize(
    ("answer", "screen", "level"),
    [("No, teach", "LessonList", "Akoko"), ("I know", "NewGame", "Easy"), ("I play", "NewGame", "Normal")],
)
def test_each_new_player_is_asked_once_and_led_to_what_suits_them(answer, screen, level):
    visitor = visit(draws=False)
    for name in ("", "AB", "AMA"):  # the guest, and then two players
        visitor.knows_oware = False
        if name:
            visitor.sign_up(name)
        shows(visitor, "New here")
        visitor.choose("New game")
        shows(visitor, "25")
        visitor.choose(answer)
        assert (visitor.screen, LEVELS[visitor.app.profile.settings[LEVEL]].name) == (screen, level)
        visitor = reboot(visitor)
        assert "New here" not in screen_text(visitor.simulator)
        visitor.press("a")
        visitor.choose("Level")
        shows(visitor, f"Try {level}")
        visitor.press("down", "a", "b")


def test_a_newcomer_who_only_presses_a_gets_the_first_lesson_and_going_back_is_no_answer():
    visitor = visit(draws=False)
    visitor.press("a", "b", "a", "a", "a")
    assert visitor.screen == "Lesson"


def test_a_new_player_who_is_seated_under_new_game_is_asked_too():
    visitor = visit(draws=False)
    visitor.sign_up("AMA")
    visitor.choose("Players", "Play as guest", "New game")
    visitor.knows_oware = False
    visitor.choose("Player", "Start")
    assert visitor.screen == "Welcome"


@pytest.mark.parametrize("language", ["en", "fr", "es", "pt"])
def test_a_pybadge_s_prompts_take_turns_and_so_name_all_four_buttons(language):
    visitor, seen = visit(draws=False, language=language), set()
    visitor.new_game()
    for _ in range(4):
        seen |= {*screen_text(visitor.simulator).splitlines()[-1].split()}
        visitor.sow(careful(visitor.board_screen.game))
    assert seen >= {"A", "B", "START", "SELECT"}


@pytest.mark.parametrize("board", LAYOUTS[:-1])
def test_an_offer_and_a_result_have_the_opponent_s_portrait(board):
    visitor, drawn = visit(board, draws=False), []
    view, picture = visitor.app.view, visitor.app.view.picture
    view.picture = lambda number, *place: (drawn.append((visitor.screen, number)), picture(number, *place))
    visitor.simulator.open(Game(WON_ENDING), level_number("Kusie"))
    visitor.press()
    visitor.accept_offer()
    assert [each for each in drawn if each[1] >= PORTRAITS] == [
        ("Offer", PORTRAITS + 4),
        ("Result", PORTRAITS + 4),
    ]


def test_a_guest_cannot_beat_master_by_agreeing_to_stop():
    visitor = visit(draws=False)
    visitor.new_game(Level="Master", First="Computer")
    visitor.press("start")
    visitor.choose("Agree", "Yes")
    shows(visitor, "Master declines")
    visitor.choose("Quit to title")
    match = reboot(visitor).app.match
    assert not match.game.outcome and len(match.game.moves) == 1


def test_a_game_between_two_players_moves_both_ratings_and_earns_no_points():
    visitor = two_players()
    resign(visitor)
    shows(visitor, "AMA resigned", "AB +", "AMA -")
    visitor.press("a")
    winner, loser = reboot(visitor).app.profile.players
    assert winner.rating > 520 > loser.rating and winner.doubt and loser.doubt and not winner.points
    faces = {text.text.split(":")[0]: text.face for text in visitor.simulator.reader.texts}
    assert (faces["AB"], faces["AMA"]) == (GAIN, LOSS)
    visitor.choose("Title", "Players", "AB", "Record")
    assert "No win" not in screen_text(visitor.simulator)


def test_an_undo_asks_and_unranks_a_game_between_two_and_a_guest_s_is_never_ranked():
    visitor = two_players()
    visitor.play(2)
    visitor.press("b")
    visitor.choose("Yes")
    resign(visitor)
    visitor.choose("Title")
    visitor.new_game(North="Guest")
    resign(visitor)
    assert not any(player.doubt for player in visitor.app.profile.players)


def test_a_match_goes_on_between_the_same_two_whoever_signs_in_and_the_title_continues_it():
    visitor = two_players(**{"Best of": "3"})
    resign(visitor)
    visitor.choose("Title")
    visitor.sign_up("B")
    visitor = reboot(visitor)
    visitor.press("a")
    shows(visitor, "Games won: AB 1, AMA 0")
    visitor.choose("Next game")
    shows(visitor, "AB 1-0 AMA")
    visitor.play(1)
    resign(visitor)
    visitor.choose("Title")
    assert "Continue" not in screen_text(visitor.simulator)


def test_a_new_game_asks_first_even_if_the_match_has_only_had_a_draw():
    visitor = two_players(**{"Best of": "3"})
    visitor.press("start")
    visitor.choose("Agree", "Yes", "Title", "New game", "Start")
    shows(visitor, "match")


@pytest.mark.parametrize("board", LAYOUTS)
def test_a_ranked_result_says_why_it_ended_and_a_loss_is_not_shown_as_a_gain(board):
    visitor = ranked_game(board, "4-4-4-4-4-4-4-4-4-1-1-0-8-2-S", "Easy")
    resign(visitor)
    shows(visitor, "AMA resigned", "Rating")
    for _ in range(2):
        assert [text.face for text in visitor.simulator.reader.texts if "Rating" in text.text] == [LOSS]
        visitor.press("a") if visitor.screen == "Result" else None
    shows(visitor, "Easy 2, AMA 8")
    assert not re.search(r"\d-\d", screen_text(visitor.simulator))


def test_an_offer_that_was_declined_does_not_come_back_after_a_restart():
    for board in ("pybadge", "pajenicko_picopad"):
        visitor = ranked_game(board, WON_ENDING, "Easy")
        assert visitor.screen == "Offer"
        visitor.press("a")
        visitor = reboot(visitor)
        visitor.choose("Continue")
        assert visitor.screen == "Play"
        visitor.press("start")
        shows(visitor, "Take the win")
