"""A press or a tap counts only for the screen that it was meant for."""

import pytest

from helpers import LAYOUTS, WIN_IN_ONE, level_number, ranked_game, screen_counts, shows, visit
from large import BUSY, PHONE, TURNED_PHONE, WINDOW, Person, at_a_board
from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_host.going_back import go_back
from oware_tools.bench.visitor import PUZZLES
from test_endings import LOST_ENDING, WON_ENDING


def until(stepper, screen, name):
    while screen() != name:
        stepper()


def until_the_offer(size=TURNED_PHONE, means="finger"):
    person = Person(means, size)
    person.sit_down(Game(LOST_ENDING), level_number("Osebo"), wait=False)
    until(person.step, lambda: person.screen, "Offer")
    return person


@pytest.mark.parametrize("board", LAYOUTS)
@pytest.mark.parametrize("press", ["a", "b", "right"])
def test_a_handheld_s_screen_that_appears_by_itself_ignores_what_was_pressed_just_then(board, press):
    visitor = visit(board, draws=False)
    visitor.simulator.open(Game(WON_ENDING), level_number("Easy"))
    until(visitor.simulator.step, lambda: visitor.screen, "Offer")
    visitor.simulator.do("wait", 200)  # as a slow board takes to draw it
    visitor.press(press)
    shows(visitor, "Easy resigns", "Play on")
    assert screen_counts(visitor.simulator) == list(visitor.app.match.game.board[:12]) + list(
        Game(WON_ENDING).board[12:]
    )
    visitor.press("a")
    assert visitor.screen == "Play"


def test_a_key_that_counts_on_release_is_forgotten_if_it_went_down_too_soon():
    visitor = visit("adafruit_macropad_rp2040", draws=False)
    simulator = visitor.simulator
    simulator.open(Game(WON_ENDING), level_number("Easy"))
    until(simulator.step, lambda: visitor.screen, "Offer")
    down, up = simulator.actions("a")
    simulator.do(*down)
    simulator.settle()
    simulator.do(*up)
    visitor.press()
    assert visitor.screen == "Offer"


def test_a_notice_and_a_lesson_s_next_words_are_guarded_too():
    visitor = visit(draws=False)
    visitor.app.notice = "pause.no_hint"
    visitor.simulator.step()
    visitor.press("a")
    assert visitor.screen == "Page"
    visitor.press("a")
    visitor.choose("New here", "Lessons", "Sowing")
    lesson = visitor.app.screen
    while not lesson.moving:
        visitor.simulator.tap("a")
    while lesson.task:
        visitor.simulator.step()
    words = lesson.words
    visitor.press("a")
    assert lesson.words == words


def test_to_resign_or_draw_from_an_offer_asks_first():
    visitor = ranked_game("pybadge", LOST_ENDING)
    visitor.press("right", "a")
    shows(visitor, "Resign?")
    visitor.press("a")
    assert visitor.screen == "Offer" and not visitor.app.match.game.outcome


def test_no_tap_anywhere_on_a_new_offer_does_anything_and_the_board_stays_in_view():
    person = until_the_offer()
    for x in range(10, 640, 40):
        for y in range(10, 320, 30):
            person.tap_at(x, y, wait=False)
    person.key("Enter", "ArrowDown", wait=False)
    person.session.choose(0)
    assert person.screen == "Offer" and person.frame["board"] and not person.faults
    person.wait()
    person.choose("Resign")
    assert "Resign?" in person.texts() and not person.app.match.game.outcome


def test_a_finger_that_went_down_on_the_last_screen_does_not_count_when_it_lifts():
    person = until_the_offer()
    place = person.middle("Play on")
    person.session.pointer("hold", *place)
    person.wait()
    person.session.pointer("tap", *place, True)
    assert person.screen == "Offer"


@pytest.mark.parametrize("means", ["finger", "mouse"])
def test_a_double_tap_opens_one_screen(means):
    person = at_a_board(means)
    x, y = person.middle("Pause")
    person.tap_at(x + 25, y)
    person.clock_ms += 200
    person.tap_at(x + 27, y, wait=False)
    assert person.screen == "Pause"
    person.tap_at(x + 27, y)
    assert person.screen == "Play"


def at_a_puzzle(person):
    person.choose("New here", "Puzzles", "Next puzzle")
    return LETTERS.index(PUZZLES[0].solution)


def in_a_lesson(person):
    person.choose("New here", "Lessons", "Sowing", "Next", "Next", "Next")
    return person.app.screen.game.legal_moves()[0]


def under_a_hint(person):
    person.sit_down(Game(BUSY), level_number("Easy"))
    person.choose("Hint")
    return person.app.screen.cursors[0]


def on_the_study_board(person):
    person.open("*")
    return 2


@pytest.mark.parametrize("go", [at_a_puzzle, in_a_lesson, under_a_hint, on_the_study_board])
def test_a_finger_s_first_tap_only_points_on_every_board(go, instant_engine):
    person = Person("finger", PHONE)
    label = LETTERS[go(person)] + ","
    screen, before = person.app.screen, person.app.screen.game.position()
    person.tap(label)
    assert "Tap it again to sow" in person.texts() and screen.game.position() == before and not person.faults
    person.tap(label, wait=False)
    assert person.app.screen.game.position() != before


def test_a_house_that_cannot_be_sown_says_why_at_the_first_tap():
    person = at_a_board("finger", position="1-0-0-0-0-3-0-0-0-0-0-0-22-22-S")
    for house, why in (("B,", "empty"), ("A,", "feed")):
        person.tap(house)
        assert "Tap it again to sow" not in person.texts() and why in " ".join(person.texts())


def test_a_first_tap_does_not_carry_over_to_another_position():
    person = at_a_board("finger", level="Easy")
    person.sow(0)
    person.tap("D,")
    person.key("u")
    person.tap("D,")
    assert not person.app.match.game.moves


def test_one_tap_chooses_an_opponent_and_no_portrait_is_under_another_s_name():
    person = Person("finger", PHONE)
    person.choose("New game", "Level")
    assert "Try Easy" in person.texts()
    person.key("End")
    assert "Try Easy" not in person.texts()
    person.tap("Master")
    assert "Level, Master" in person.targets()


@pytest.mark.parametrize(
    ("labels", "screens"),
    [
        ("New game,Start", "Pause Title"),
        ("New game,Level", "NewGame Title"),
        ("New here,Puzzles,Next puzzle,Menu", "PuzzleGrade PuzzleGrades Learn Title"),
        ("Players,New player", "Leaderboard Title"),
        ("More,Study board,Menu", "StudyBoard Choice Title"),
    ],
)
def test_a_browser_s_back_pauses_a_game_and_always_leads_to_the_title(labels, screens, instant_engine):
    person, seen = Person("mouse", WINDOW), []
    person.choose(*labels.split(","))
    while person.screen != "Title" and len(seen) < 9:
        go_back(person.app, person.session.press)
        person.session.answer()
        seen.append(person.screen)
    assert seen == screens.split()


def test_an_error_in_a_tap_is_apologised_for_and_the_game_is_kept(capsys):
    person = at_a_board("keys", position=WIN_IN_ONE)
    person.session.apologise(ZeroDivisionError())
    person.wait()
    assert "All is saved" in person.heard[-1] and "ZeroDivisionError" in capsys.readouterr().err
    person.choose("OK", "Continue")
    assert person.app.screen.game.position() == WIN_IN_ONE
