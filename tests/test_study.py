"""The study board, in the large layout."""

import random
from unittest.mock import patch

import pytest

from helpers import level_number, parse_record, played, random_game
from large import BUSY, PHONE, SHORT_PHONE, TURNED_PHONE, WINDOW, Person
from oware_core.coaching.verdicts import CHANCE_LOST
from oware_core.game import Game
from oware_core.ogn import record
from oware_core.rules import LETTERS
from oware_handheld.save.flash import FlashStorage
from oware_handheld.save.layout import BLANK
from oware_host import match_notes
from oware_host.saves.reading import read
from oware_tools.bench.saves import quiet_game
from oware_tools.bench.tour import careful, careless
from oware_tools.languages import LANGUAGES
from oware_tools.saves import fitting
from test_annotations import CLUB, outline, random_tree, written

pytestmark = pytest.mark.usefixtures("instant_engine")
UNFINISHED = CLUB.replace("1-0", "*")


def studying(text=UNFINISHED, means="keys", size=WINDOW, **options):
    person = Person(means, size, **options)
    person.open(text)
    return person


def line(person):
    return "".join(LETTERS[node.house] for node in person.app.screen.study.node.line_from(0))


def ranked(moves=4):
    person = Person("mouse", WINDOW)
    person.choose("Players", "New player")
    person.write("Ama")
    person.choose("Done", "New game", "Start")
    person.play(careful, moves)
    return person


def after_a_game(means="mouse", size=WINDOW, language="en"):
    person = Person(means, size, language=language)
    person.choose("New game", "Level", "Normal", "Start")
    person.play(careless, 4)
    person.choose("Pause", "Resign", "Yes", "Next", "Study board")
    return person


def comment(person, text):
    person.choose("Menu", "Write a comment")
    person.write(text)
    person.choose("Done")


@pytest.mark.parametrize(
    ("means", "size", "language"),
    [("finger", PHONE, "en"), ("keys", WINDOW, "en"), ("mouse", (560, 320), "en")]
    + [(*smallest, code) for smallest in (("finger", TURNED_PHONE), ("mouse", SHORT_PHONE)) for code in LANGUAGES],
)
def test_all_of_it_works_by_one_means_alone_and_fits(means, size, language):
    person = after_a_game(means, size, language)
    person.choose("Previous", "Previous", "Next", "Menu", "Go to the next mistake")
    comment(person, "W" * 70 + " and so on" * 9)
    person.choose(*["Previous"] * len(line(person)))
    person.sow(next(house for house in range(6) if house != person.app.match.game.moves[0]))
    for row in ("Copy link to the", "Copy link to this", "Turn", "Hide", "Show"):
        person.choose("Menu", row)
    for row in ("About this game", "Keys", "Export game", "Export with"):
        person.choose("Menu", row)
        person.read()
    person.choose("Menu", "Delete", "Yes", "Back", "Title", "More", "Open a link", "Done")
    person.write(person.clipboard)
    person.choose("Done")
    person.sow(person.app.screen.game.legal_moves()[0])
    person.choose("Back", "No, go back", "Menu", "Play from here")
    assert (person.screen, person.faults, len(person.app.match.game.moves)) == ("Play", set(), 1)


def test_one_screen_has_the_board_the_moves_the_graph_the_book_and_the_lines():
    for size in (WINDOW, PHONE):
        person = studying(size=size)
        person.key("Home")
        labels = list(person.targets())
        book = [label for label in labels if label.startswith("Book move")]
        scores = dict(zip("ABCDEF", person.app.engine.book_scores(Game())))
        assert [label[10] for label in book] == sorted(scores, key=lambda house: -scores[house])
        assert book[-1].endswith(f"Kofi leads by {-min(scores.values()) / 8:.1f} seeds")
        assert {"A, 4 seeds", "Graph of the game", "1. F!", "The final"} <= {*labels, *person.texts()}
        assert any(label.startswith(f"Line 1. {book[0][10]}") for label in labels)


@pytest.mark.parametrize(
    ("termination", "words"),
    [
        ("South resigned", "Ama resigned. Kofi wins"),
        ("North lost on time", "Kofi ran out of time. Ama wins"),
        ("agreement", "Both sides agreed to stop. Kofi wins"),
        ("agreed draw", "Both sides agreed to stop. It is a draw"),
    ],
)
def test_it_says_how_a_game_was_stopped(termination, words):
    person = studying(f'[South "Ama"] [North "Kofi"] [Termination "{termination}"] F')
    assert words in " ".join(person.texts()) and not person.faults


def test_the_lines_come_early_and_the_best_is_first():
    person = studying('[FEN "1-0-2-0-1-17-4-1-0-1-0-1-10-10-N"] a', size=WINDOW)
    person.key("Home", wait=False)
    seen = set()
    while person.app.busy:
        person.step()
        seen.add(("Thinking..." in person.texts(), any(label.startswith("Line") for label in person.targets())))
    assert (True, True) in seen and "Thinking..." not in person.texts()
    person = studying('[FEN "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"] *')
    person.key(" ")
    assert line(person) == "F"


def test_keys_step_and_change_lines_and_a_new_move_is_a_variation():
    person, seen = studying(), []
    for key in "Home ArrowRight ArrowRight ArrowDown ArrowRight ArrowDown ArrowLeft ArrowUp 1 End 1".split():
        person.key(key)
        seen.append(line(person))
    assert seen == ["", "F", "Ff", "Fe", "FeA", "FeB", "Fe", "Ff", "FfA", "FfBeCa", "FfBeCaA"]
    tree = person.app.screen.study.tree
    assert tree.game.moves == played("FfBeCaA").moves and ("FfA", "", "", False) in outline(tree)


def test_a_move_is_chosen_in_the_list_or_on_the_graph_and_a_long_list_scrolls():
    game = random_game(5, plies=80)
    person = studying("\n".join(record(game)), "finger", PHONE)
    x, y, width, _ = person.targets()["Graph of the game"]
    person.tap_at(x + width / 2, y + 9)
    assert len(line(person)) == 40
    person.tap("21. ")
    x, y = person.middle("21. ")
    for deed, down in (("hold", 0), ("drag", 900), ("tap", 900)):
        person.session.pointer(deed, x, y + down, True)
    person.wait()
    assert len(line(person)) == 41
    person.tap("1... ")
    assert len(line(person)) == 2


def test_a_variation_can_become_the_game_and_a_move_can_be_deleted():
    person = studying()
    person.key("Home", "ArrowRight", "ArrowRight", "ArrowDown")
    person.choose("Menu", "Make this")
    assert person.app.screen.study.tree.game.moves == played("FeAc").moves
    person.key("Delete")
    person.choose("Yes")
    assert [each for each, *_ in outline(person.app.screen.study.tree) if len(each) < 3] == ["", "F", "Ff", "Fd"]


def test_a_record_comes_out_as_it_went_in_with_what_was_added_and_never_touches_the_save():
    person = studying()
    comment(person, "  Zoé  {said} so :) ")
    person.choose("Menu", "Export game")
    expected = parse_record(UNFINISHED).tree
    expected.main[-1].comment += " Zoé {said} so :)"
    assert person.exported == {"oware-Ama-Kofi-2026-12-01.ogn": written(expected)}
    assert person.keeper.place.copies == [None, None]


def test_changes_that_are_kept_nowhere_are_asked_about():
    person = studying()
    person.key("1", "Escape")
    assert "Leave without saving?" in person.texts()
    person.choose("Export game", "OK")
    assert person.screen == "Title" and person.exported


def test_a_file_that_was_waiting_opens_after_an_export_but_not_after_one_that_fails():
    person = studying()
    person.key("1")
    with patch.object(person, "save", return_value=("export.not_written", "")):
        person.open("E c")
        person.choose("Export game", "OK")
    assert line(person) == "FfBeCaA"
    person.open("E c")
    person.choose("Export game", "OK")
    assert line(person) == "Ec" and "4. A" in person.exported["oware-Ama-Kofi-2026-12-01.ogn"]


@pytest.mark.parametrize("text", ["", "1. a", "https://example.org/#game=cut"])
def test_nothing_makes_way_for_a_file_that_cannot_be_opened(text):
    person = studying()
    person.key("1", "c")
    person.write("Half a thou")
    person.open(text)
    assert "It did not open" in person.texts()
    person.choose("OK", "Done")
    assert line(person) == "FfBeCaA" and person.app.screen.study.node.comment == "Half a thou"


@pytest.mark.parametrize("keys", [[], ["Escape"]])
@pytest.mark.parametrize("cause", ["file", "error"])
def test_a_comment_that_is_being_written_is_never_lost_unasked(cause, keys, capsys):
    person = studying("E c")
    person.key("c")
    person.write("Half a thou")
    person.key(*keys)
    assert person.frame["whereabouts"][2]
    if cause == "file":
        person.open("A a")
    else:
        person.session.apologise(ZeroDivisionError())
        person.wait()
        person.choose("OK")
    person.choose("No")
    assert person.session.field().text == "Half a thou"
    person.open("A a")
    person.choose("Done", "Export game", "OK")
    assert line(person) == "Aa" and "{Half a thou}" in "".join(person.exported.values())


def test_going_back_from_a_comment_that_has_been_changed_asks():
    person = studying()
    person.key("c", "Escape", "c")
    person.write("!")
    assert person.frame["whereabouts"][2]
    person.key("Escape", "Escape", "Escape")
    person.choose("Done")
    assert person.app.screen.study.node.comment.endswith(")!")


def test_a_slip_in_a_decided_game_is_not_marked():
    person = studying("\n".join(record(random_game(3, plies=70))))
    board = person.app.screen
    lost = [board.analysis.review.verdict_on(ply)[CHANCE_LOST] for ply in range(70)]
    assert [node.ply - 1 for node in board.mistakes()] == [ply for ply in range(70) if lost[ply] >= 5]
    assert {1, 2, 3, 4} & set(lost)


def test_another_file_or_an_error_does_not_take_unsaved_changes_unasked(capsys):
    person = studying()
    person.key("1")
    person.open("E c")
    assert "Leave without saving?" in person.texts()
    person.choose("No")
    person.session.apologise(ZeroDivisionError())
    person.wait()
    person.choose("OK")
    assert "Leave without saving?" in person.texts()
    person.choose("No")
    assert line(person) == "FfBeCaA"
    person.open("E c")
    person.choose("Yes")
    assert line(person) == "Ec"
    person.choose("Back")
    assert person.screen == "Title"


def test_the_engine_goes_on_for_someone_who_only_ever_taps_the_list():
    person = studying(means="mouse")
    person.clock_ms += 600_000
    person.step()
    person.tap("2. B")
    assert any(label.startswith("Line 2... ") for label in person.targets())


def test_notes_on_a_game_last_through_a_restart_and_in_the_past_games():
    person = after_a_game()
    moves = bytes(person.app.match.game.moves)
    comment(person, "I gave up")
    person.sow(person.app.screen.game.legal_moves()[0])
    person.choose("Back", "Rematch", "Pause", "Quit", "Past games", "Normal beat", "Study board")
    person.key("Home")
    comment(person, "A bad day")
    person = Person("mouse", WINDOW, place=person.keeper.place)
    person.choose("Past games", "Normal beat", "Export")
    ((name, text),) = person.exported.items()
    tree = parse_record(text).tree
    assert (name, tree.game.moves, tree.game.outcome.reason) == (
        "oware-Guest-Normal-2027-01-02.ogn",
        moves,
        "resignation",
    )
    assert (tree.root.comment, tree.main[-1].comment, len(tree.main[-1].children)) == ("A bad day", "I gave up", 1)


def test_notes_that_are_too_long_for_the_save_are_not_lost_unasked(monkeypatch):
    monkeypatch.setattr(match_notes, "MOST_BYTES", 10)
    person = after_a_game()
    comment(person, "So long")
    person.choose("Back")
    assert "Leave without saving?" in person.texts()


def test_a_board_is_asked_before_it_is_given_a_save_without_its_notes(monkeypatch, capsys):
    person = after_a_game()
    comment(person, "x" * 999)
    contents = read(person.keeper.place.copies[0])
    monkeypatch.setattr("builtins.input", lambda question: "y")
    fitting.fit(contents, FlashStorage(bytearray(BLANK * 4096), True))
    assert "comments and variations of 1 game" in capsys.readouterr().out and not contents.match.unknown


def test_a_review_is_exported_in_the_player_s_language_and_leaves_the_study_as_it_was():
    person = after_a_game(language="fr")
    mistakes = [node.ply for node in person.app.screen.mistakes()]
    person.choose("Menu", "Export with", "OK")
    tree = parse_record(*person.exported.values()).tree
    assert mistakes and [node.ply for node in tree.main if node.mark and "Mieux valait" in node.comment] == mistakes
    assert all(len(tree.main[ply - 1].children) == 2 for ply in mistakes)
    assert not any(node.comment or node.mark for node in person.app.screen.study.tree.nodes())


def test_two_friends_play_by_link_and_see_no_best_line_unless_they_ask():
    one, other = Person("keys", WINDOW), Person("finger", PHONE)
    one.choose("More", "Study board")
    for sender, receiver, house in ((one, other, 4), (other, one, 8), (one, other, 0)):
        sender.sow(house)
        sender.choose("Menu", "Copy link to the")
        receiver.open(sender.clipboard)
        assert "Show the best lines" in receiver.targets() and receiver.app.screen.turned == (house < 6)
    assert other.app.screen.study.tree.game.moves == played("EcA").moves
    assert one.keeper.place.copies == other.keeper.place.copies == [None, None]


def test_a_link_to_a_position_has_only_that():
    person = studying()
    person.choose("Menu", "Copy link to this")
    linked = parse_record(person.clipboard)
    assert (linked.game.position(), linked.game.moves, linked.names) == (played("FfBeCa").position(), b"", ("", ""))


def by_the_pause_menu(person):
    person.choose("Pause", "Study board")


def by_the_editor(person):
    person.choose("Pause", "Quit", "Learn", "Set up", "Study board")


def by_its_export(person):
    person.choose("Pause", "Export", "OK")
    person.open(*person.exported.values())


def by_its_position_turned_round(person):
    board = person.app.match.game.board
    person.open("-".join(map(str, [*board[6:12], *board[:6], board[13], board[12], "N"])))


def by_a_record_that_goes_past_it(person):
    game = Game(moves=bytearray(person.app.match.game.moves))
    for _ in range(6):
        game.play(careful(game))
    person.open("\n".join(record(game)))


def by_playing_its_moves(person):
    person.open("*")
    for house in person.app.match.game.moves:
        if person.screen == "StudyBoard":
            person.sow(house)


@pytest.mark.parametrize(
    "way_in",
    [
        by_the_pause_menu,
        by_the_editor,
        by_its_export,
        by_its_position_turned_round,
        by_a_record_that_goes_past_it,
        by_playing_its_moves,
    ],
)
def test_studying_the_ranked_game_asks_first_and_unranks_it(way_in):
    person = ranked()
    way_in(person)
    assert "Study this position?" in person.texts() and person.app.match.ranked
    person.choose("Yes")
    assert person.screen == "StudyBoard" and not read(person.keeper.place.copies[0]).match.ranked


def test_saying_no_or_studying_another_game_leaves_it_ranked():
    person = ranked()
    person.choose("Pause", "Study board", "No")
    assert person.screen == "Pause"
    person.open(UNFINISHED)
    person.key("Home", "End", "1")
    assert person.screen == "StudyBoard" and person.app.match.ranked


def test_a_record_opened_while_master_ponders_does_not_change_its_reply():
    replies = []
    for interrupted in (False, True):
        person = Person("keys", WINDOW)
        person.sit_down(Game(BUSY), level_number("Master"), wait=False)
        if interrupted:
            while not person.app.screen.turns.pondering.has_glanced:
                person.app.step()
            person.app.step()
            person.open(UNFINISHED)
            person.choose("Back", "Resume")
        person.wait()
        person.sow(4)
        replies.append(person.app.match.game.moves[1])
    assert replies[0] == replies[1]


def test_moves_tried_on_the_game_in_progress_are_not_played_in_it():
    person = Person("keys", WINDOW)
    person.sit_down(played("Ec"), level_number("Easy"))
    person.choose("Pause", "Study board")
    person.key("1", "1", "Escape", "Escape")
    assert person.screen == "Play" and person.app.match.game.moves == played("Ec").moves


def test_a_screen_reader_hears_each_move_its_comment_and_on_asking_the_lines():
    person = studying()
    person.key("Home", "ArrowRight", "ArrowRight", "ArrowDown", "p")
    assert person.heard[-5].startswith("The starting position.") and person.heard[-5].endswith("The final.")
    assert "Too “quiet” — they say. Up and down go to 2 other moves here." in person.heard[-3]
    assert person.heard[-2].startswith("1... e, in a variation. It is Ama's turn. sharper.")
    assert all(words in person.heard[-1] for words in ("South, A to F:", "Line 2. ", " leads by "))


def test_a_wide_game_has_the_portrait_and_the_moves_beside_it():
    person = Person("keys", WINDOW)
    person.sit_down(Game(moves=quiet_game(60).moves[:60]), level_number("Easy"))
    assert "30." in person.texts() and "1." not in person.texts()
    assert any(stroke[-1] == "portrait-2" for stroke in person.frame["scene"])
    person.session.pointer("hover", 1200, 500)
    person.session.wheel(-99)
    person.look()
    assert "1." in person.texts()
    person.key("p")
    assert "The latest moves: 26. " in person.heard[-1] and not person.faults


@pytest.mark.parametrize("size", [WINDOW, PHONE, TURNED_PHONE])
def test_each_house_s_letter_is_in_line_with_it(size):
    person = Person("finger", size)
    person.sit_down(Game(), None)
    letters = {stroke[3]: stroke[1] * person.frame["scale"] for stroke in person.frame["scene"] if stroke[0] == "text"}
    for letter in LETTERS:
        x, _, width, _ = person.targets()[f"{letter}, 4 seeds"]
        assert letters[letter] == pytest.approx(x + width / 2)


def test_a_very_long_game_opens():
    person = Person("keys", WINDOW)
    person.open("\n".join(record(quiet_game(1500))) + "{x}", wait=False)
    person.key("e", "ArrowLeft")
    assert len(line(person)) == len(quiet_game(1500).moves) - 1 and not person.faults


def test_nothing_that_a_person_can_do_there_breaks_it(capsys):
    dice, edits = random.Random(1), 0
    keys = [*"123456 cent", "Enter", "Escape", "Delete", "Home", "End", "PageDown"]
    keys += ["Arrow" + way for way in ("Up", "Down", "Left", "Right")] * 2
    for seed in range(12):
        person = Person("mouse", dice.choice((PHONE, TURNED_PHONE, WINDOW)))
        person.open(written(random_tree(seed)), wait=False)
        session, study = person.session, person.app.screen.study
        for _ in range(120):
            if dice.random() < 0.5:
                session.key(dice.choice(keys))
            elif dice.random() < 0.9:
                session.choose(dice.randrange(len(session.targets()) or 1))
            else:
                session.resize(dice.randint(1, 1500), dice.randint(1, 1000))
            person.clock_ms += max(0, session.advance()) + 200
            session.frame()
        assert outline(parse_record(written(study.tree)).tree) == outline(study.tree)
        edits += study.edits
    assert capsys.readouterr().err == "" and edits > 50
