"""The large layout, which a window and a browser share: by finger, by mouse and by keys, and to a screen reader."""

import random
import re
import sys

import pytest

from helpers import WIN_IN_ONE, played
from large import BUSY, PHONE, SHORT_PHONE, TURNED_PHONE, WINDOW, Person, Tourist, at_a_board
from oware_core.engine.levels import LEVELS
from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.display import widgets
from oware_handheld.screens.base.screen import Screen
from oware_host.large.layout import COLUMN
from oware_host.opening import open_record
from oware_host.session import ASLEEP
from oware_tools.bench.tour import careful, tour
from oware_tools.bench.visitor import PUZZLES
from oware_tools.languages import LANGUAGES
from test_endings import WON_ENDING
from test_screens import SCREENS

BY_EVERY_MEANS = (
    "Analysis Ask BoardEditor Choice Comparison Export FindBetterMove GameOver Hint Leaderboard Learn Lesson "
    "LessonList LinePlayback MoveMenu NewGame Offer Opponents Overview Page PastGames Pause Play PlayerCard "
    "PlayerRecord Puzzle PuzzleGrade PuzzleGrades PuzzleMenu PuzzleSolved Result ReviewProgress Rules Settings Setup "
    "Stepper StopRequest TextField Thinking Title Unrank Welcome"
)


@pytest.mark.parametrize(
    ("means", "size", "language"),
    [("finger", PHONE, "en"), ("keys", WINDOW, "en")]
    + [(*smallest, code) for smallest in (("finger", TURNED_PHONE), ("mouse", SHORT_PHONE)) for code in LANGUAGES],
)
def test_every_screen_works_by_one_means_alone_and_all_of_it_fits(means, size, language, instant_engine):
    person = Person(means, size, language=language)
    person.choose("Players", "New player")
    person.write("W" * 8)
    person.choose("Done", "Settings", "Threats", "Back", "More", "Keys")
    person.read()
    person.choose("Back", "New here", "Abapa")
    person.read()
    person.choose("Lessons", "Sowing", "Next", "Next", "Next")
    person.sow(2)
    person.choose("Back", "Leave", "Back", "Puzzles", "Next puzzle")
    person.sow(LETTERS.index(PUZZLES[0].solution))
    person.choose("Menu", "Back", "Back", "Grade 20", "Puzzle 320", "Hint")
    person.sow(person.app.screen.game.legal_moves()[0])
    person.choose(*["Menu"] * (person.screen == "Puzzle"), "Solution", "Again", "Back", "Back", "Back", "Back")
    person.choose("Set up", "Set the seeds", "+1", "-1", "Done", "Every move", "Back", "Back", "Back")
    person.choose("New game", "Level", "Kusie", "Start")
    person.play(careful, 3)
    person.choose("Pause", "Agree", "Yes", "Play on", "Hint", "Yes", "Show", "Sow", "Undo", "Pause", "Export")
    person.read()
    person.choose("Rules", "Back")
    person.choose("Resume")
    person.play(careful, 4)
    person.choose("Pause", "Resign", "Yes", "Next", "Review", "Move", "Study", "Find a better")
    person.sow(person.app.screen.game.legal_moves()[0])
    person.choose("Back", "What it cost", "Better", "Back", "Back", "Back")
    person.choose("Step through", "Next", "Next", "Previous", "Study", "Play from")
    assert len(person.app.match.game.moves) == 1 + 1 and person.exported
    person.sit_down(Game(WON_ENDING), 0)
    person.choose("Yes", "Take the win", "Title", "Past games", "Back", "Players", "1 WWW", "Record")
    assert (person.faults, person.screens) == (set(), set(BY_EVERY_MEANS.split()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_tour_fits_the_smallest_window(language, instant_engine):
    person = Person("keys", SHORT_PHONE, language=language)
    tour(Tourist(person))
    assert (person.faults, person.screens) == (set(), SCREENS - {"NameEntry"} | {"TextField"})


def test_a_host_sets_none_of_a_screen_s_fields(monkeypatch, instant_engine):
    setters = set()

    def note_who_sets(screen, name, value):
        setters.add(sys._getframe(1).f_globals["__name__"].partition(".")[0])
        object.__setattr__(screen, name, value)

    monkeypatch.setattr(Screen, "__setattr__", note_who_sets)
    person = Person("mouse", SHORT_PHONE)
    person.choose("More", "Back", "New here", "Puzzles", "Grade 20", "Back", "Back", "Set up", "Set the seeds")
    person.tap("House C")
    person.resize(PHONE)
    assert (person.app.screen.slot, setters) == (2, {"oware_handheld"})


def test_a_screen_s_kind_is_its_base_class_whatever_else_it_has(monkeypatch):
    person = at_a_board("keys", WINDOW)
    for name in ("write", "items", "lines", "slot"):
        monkeypatch.setattr(type(person.app.screen), name, lambda *arguments: None, raising=False)
    person.key("2")
    assert list(person.app.match.game.moves) == [1]


def test_a_window_can_change_at_any_moment():
    person, dice = at_a_board("finger", level="Easy"), random.Random(1)
    sizes = [PHONE, SHORT_PHONE, TURNED_PHONE, WINDOW, (768, 1024), (700, 700), (2560, 1080), (560, 480)]

    def in_every_window():
        for size in dice.sample(sizes, len(sizes)):
            person.resize(size)
            assert person.frame["scene"][0][3] * person.frame["scale"] >= size[0]

    person.tap("D,")
    person.tap("D,", wait=False)
    for _ in range(4):
        person.step()
    assert person.app.screen.moving
    in_every_window()
    person.wait()
    for label in "Pause,Resign,Yes,Next,Review,Step,Back,Back,Title,New here,Abapa,Back,Back,Players,New p".split(","):
        person.choose(label)
        in_every_window()
    assert not person.faults


def test_a_mouse_previews_on_hovering_and_sows_at_a_click():
    person = at_a_board("mouse", WINDOW)
    person.session.pointer("hover", *person.middle("E,"))
    person.look()
    assert "This takes 5 seeds" in person.texts() and person.frame["pointing"]
    person.tap("c,")
    assert "That is not your row" in person.texts() and not person.app.match.game.moves
    person.tap("E,")
    assert list(person.app.match.game.moves) == [4]


def test_a_finger_previews_before_it_sows_unless_previews_are_off():
    person = at_a_board("finger", position=BUSY.replace("1-2-0", "1-1-1"))
    for house in ("C,", "E,"):  # even the house that the cursor starts on
        person.tap(house)
        assert "Tap it again to sow" in person.texts() and not person.app.match.game.moves
    assert "This takes 5 seeds" in person.texts()
    person.tap("E,")
    person.choose("Pause", "Settings", "Preview", "Back", "Resume")
    person.tap("a,")
    assert list(person.app.match.game.moves) == [4, 6]


def test_a_value_s_arrows_go_each_way():
    person = Person("finger", PHONE)
    person.choose("Settings", "Sowing", "Sowing speed: previous")
    assert "Sowing speed, Normal" in person.targets()
    person.choose("Sowing speed: previous", "Sowing speed: next", "Sowing speed: next")
    assert "Sowing speed, Fast" in person.targets()


@pytest.mark.parametrize("size", [WINDOW, PHONE, TURNED_PHONE])
def test_a_table_s_columns_follow_its_names_in_a_window_of_any_width(size):
    view = Person("mouse", size).session.view
    widgets.line(view, 0, b"Kotoko\t100\t200\t300")
    name, *columns = [stroke[1] for stroke in view.strips[-1][1] if stroke[0] == "text"]
    assert name + view.art.width(b"Kotoko 100", 0) < columns[0] < columns[1] < columns[2] == name + COLUMN


def test_a_list_scrolls_by_dragging_or_the_wheel_and_a_drag_chooses_nothing():
    person = Person("finger", SHORT_PHONE)
    person.choose("New game", "Level")
    x, y = person.middle("Kusie")
    for deed, up in (("hold", 0), ("drag", 100), ("drag", 150), ("tap", 150)):
        person.session.pointer(deed, x, y - up, True)
    person.wait()
    assert person.screen == "Opponents" and person.app.screen.first == 3
    person.session.wheel(99)
    person.wait()
    assert any(label.startswith(LEVELS[-1].name) for label in person.targets())


def test_a_tap_on_the_graph_opens_that_move():
    person, game = Person("mouse", WINDOW), played("EcAbFdBa")
    game.agree_to_stop()
    person.sit_down(game, None)
    person.choose("Next", "Review")
    x, y, width, _ = person.targets()["Graph of the game"]
    person.tap_at(x + 0.75 * width, y + 9)
    assert any(text.startswith("Move 4: B") for text in person.texts())


def test_a_tap_in_the_editor_chooses_a_house_or_a_bowl():
    person = Person("finger", PHONE)
    person.choose("New here", "Set up", "Set the seeds", "North's bowl", "+1", "+1", "House C", "+1")
    assert list(person.app.screen.board) == [4, 4, 5, 4, 4, 4, 2, 4, 4, 4, 4, 4, 0, 1]


def test_enter_chooses_and_esc_pauses_or_goes_back_and_never_undoes():
    person = Person("keys", WINDOW)
    person.key("Enter", "Escape")
    assert person.screen == "Title"
    person.key("Enter", "ArrowDown", "Enter", "Enter", "u", "5")
    assert person.screen == "Play" and person.app.match.game.moves[0] == 4
    person.key("Escape")
    assert person.screen == "Pause"
    person.key("Escape")
    assert len(person.app.match.game.moves) == 2
    person.key("U")
    assert person.screen == "Play" and not person.app.match.game.moves


def test_digits_count_from_the_left_of_the_mover_s_row():
    person = at_a_board("keys", WINDOW)
    person.key("2", "2", "7", "0")
    assert list(person.app.match.game.moves) == [1, 10]


def test_keys_are_named_only_while_there_seems_to_be_a_keyboard():
    person = at_a_board("finger")
    assert "Pause" in person.texts() and "Esc" not in person.texts()
    person.key("ArrowLeft")
    assert "Esc" in person.texts()
    person.tap("A,")
    assert "Esc" not in person.texts()


def test_a_screen_reader_hears_the_menus_the_moves_the_position_and_the_result():
    person = Person("keys", WINDOW)
    person.key("Enter", "ArrowDown", "Enter", "ArrowDown", "ArrowRight")
    assert (
        person.heard[1] == "Do you know Oware? Sow to capture seeds. The first to take 25 wins. No, teach me, 1 of 3."
    )
    assert person.heard[3:] == ["New game. Start, 1 of 7.", "Against, Computer, 2 of 7.", "Against, A friend, 2 of 7."]
    person = at_a_board("keys", level="Easy")
    person.key("ArrowRight", "ArrowRight", "p")
    assert person.heard[-2:] == [
        "E, 4 seeds. This takes 5 seeds.",
        "South, A to F: 1, 2, 0, 13, 4, 4. North, a to f: 4, 1, 2, 1, 5, 2. South has captured 5, and North 4.",
    ]
    person.key("Enter")
    reply = "ABCDEFabcdef"[person.app.match.game.moves[1]]
    assert all(words in " ".join(person.heard) for words in ("You sow E.", "You took 5", f"Easy sows {reply}."))
    person = at_a_board("keys", position=WIN_IN_ONE, level="Easy")
    person.key("5")
    assert person.heard[-1].startswith("You win!")


@pytest.mark.parametrize("still", [False, True])
def test_seeds_fly_unless_motion_is_reduced(still):
    person, places = at_a_board("keys"), set()
    person.session.view.still = still
    person.key("1", wait=False)
    while person.app.screen.moving:
        places |= {stroke[1:3] for stroke in person.frame["scene"] if "seed" in str(stroke[-1])}
        person.step()
    assert (len(places) <= 49) == still


def test_an_idle_game_sleeps():
    person = at_a_board("keys", level="Easy")
    person.clock_ms += 2000
    assert person.session.advance() == ASLEEP and person.session.frame() is None


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"1. E c 2. <b>\x1b\xe2\x98\x83", "is not a move"), (b"", "no game"), (b" " * 1_000_001, "1 MB")],
    ids=["bad", "empty", "huge"],
)
def test_a_file_that_is_no_record_is_said_to_be_so_and_the_game_goes_on(content, words):
    person = at_a_board("mouse", WINDOW)
    person.open(content.decode())
    assert words in person.heard[-1]
    person.choose("OK")
    assert person.app.screen.game.position() == BUSY and not person.faults


def test_a_record_s_notes_are_read_before_it_opens():
    person = Person("mouse", WINDOW)
    person.open('[South "Ama"]\n1. E c 1-0')
    assert "1-0" in person.heard[-1]
    person.choose("OK")
    assert "Ama" in person.texts() and person.app.screen.game.position() == played("Ec").position()


@pytest.mark.parametrize(("means", "size"), [("finger", SHORT_PHONE), ("keys", WINDOW)])
def test_any_game_of_a_file_can_be_chosen_even_after_one_that_is_faulty(means, size):
    person = Person(means, size)
    resigned = '[South "Ama"][North "Kofi"][Result "0-1"][Termination "South resigned"]\n1. A a 0-1'
    person.open(f'[South "{"W" * 40}"]\n1. a 1/2-1/2\n{resigned}\n1. E c 2. A b *')
    assert {"2. Ama – Kofi, 0-1", "3. E c A b"} < {*person.targets()}
    person.choose("1. W")
    assert "It did not open" in person.texts()
    for row, moves in ("2. Ama", "Aa"), ("3. E", "EcAb"):
        person.choose("Back" if person.screen == "StudyBoard" else "OK", row)
        assert person.app.screen.study.tree.game.moves == played(moves).moves
    person.choose("Back", "Back")
    assert person.screen == "Title" and not person.faults


@pytest.mark.parametrize(
    ("second", "rows"),
    [
        (("Kofi", "2026.11.09", 1), ["1. Ama – Kofi, 2026.11.02", "2. Ama – Kofi, 2026.11.09"]),
        (("Kofi", "2026.11.02", 2), ["1. Ama – Kofi, #1", "2. Ama – Kofi, #2"]),
        (("Esi", "2026.11.09", 2), ["1. Ama – Kofi", "2. Ama – Esi"]),
    ],
)
def test_a_list_of_games_tells_rematches_apart(second, rows):
    person, game = Person("finger", SHORT_PHONE), '[South "Ama"][North "%s"][Date "%s"][Round "%d"]\n1. E c *\n'
    person.open(game % ("Kofi", "2026.11.02", 1) + game % second)
    assert [*person.targets()][1:] == rows and not person.faults


@pytest.mark.parametrize(("result", "shown"), [("28-20", "28-20"), ("1/2-1/2", "½-½")])
def test_a_date_leaves_room_for_the_result(result, shown):
    person = Person("finger", SHORT_PHONE)
    person.open("".join(f'[South "Ama"][North "Kofi"][Date "2026.08.0{day}"]\n1. E c {result}\n' for day in (8, 9)))
    assert f"2026.08.08  {shown}" in person.texts() and not person.faults


def test_two_long_names_share_a_row_and_are_spoken_whole():
    person = Person("finger", SHORT_PHONE)
    person.open('[South "Wilhelmina Owusu-Ansah"][North "Nana Akosua Frimpong"]\n1. E c *\n1. A a *')
    assert any(text.startswith("1. Wilhelm") and "… – Nana Ako" in text for text in person.texts())
    person.choose("1. Wilhelmina Owusu-Ansah – Nana Akosua Frimpong")
    assert "It is Wilhelmina Owusu-Ansah's turn" in " ".join(person.heard) and not person.faults


@pytest.mark.parametrize("games", [100, 101])
def test_a_list_of_a_file_s_games_says_when_it_leaves_some_out(games):
    person = Person("keys", WINDOW)
    person.open("1. E c *\n" * games)
    assert ("first 100 games" in person.heard[-1]) == (games > 100) and len(person.app.screen.items()) == 100


def test_nothing_that_a_person_can_do_breaks_it(capsys):
    dice, person = random.Random(2), Person("mouse", PHONE)
    keys = [*"1256uhpa ", "Enter", "Escape", "Backspace", "Home", "End", "PageUp", "PageDown", "ArrowUp", "ArrowRight"]
    for _ in range(3500):
        session, roll = person.session, dice.random()
        if roll < 0.4:
            session.key(dice.choice(keys))
        elif roll < 0.9:
            place = [dice.uniform(-5, side + 5) for side in person.size]
            session.pointer(dice.choice(("hover", "hold", "drag", "tap", "tap", "tap")), *place, dice.random() < 0.5)
        elif roll < 0.96:
            session.choose(dice.randrange(16)) if roll < 0.94 else session.wheel(dice.randint(-3, 3))
        elif roll < 0.995:
            person.resize((dice.randint(1, 1500), dice.randint(1, 1000)))
        else:
            open_record(person.app, person, dice.choice(("EcAb", "x", "E c 9-9")))
            session.answer()
        person.clock_ms += max(0, session.advance()) * 100 + dice.randrange(300)
        session.frame()
        person.screens.add(person.screen)
    assert capsys.readouterr().err == "" and len(person.screens) > 15


@pytest.mark.parametrize(("error", "screen"), [(MemoryError, "Play"), (ZeroDivisionError, "Page")])
def test_an_error_in_a_frame_is_tried_again_or_apologised_for(error, screen):
    person = at_a_board("keys")
    playing = person.app.screen

    def fail_once():
        del playing.draw
        raise error

    playing.draw, playing.stale = fail_once, True
    person.session.answer()
    person.wait()
    assert person.screen == screen and person.frame["scene"] and not person.faults


def test_a_hint_names_its_house_to_a_screen_reader_and_a_tap_sows_it(instant_engine):
    person = at_a_board("mouse", WINDOW, "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S", "Easy")
    person.choose("Hint")
    assert re.search("sow F.*F takes 13 seeds", " ".join(person.heard), re.IGNORECASE)
    person.sow(5)
    assert person.app.match.game.moves[0] == 5
