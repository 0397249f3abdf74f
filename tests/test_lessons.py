"""The lessons: all that they claim is true by the rules, and they teach one thing at a time."""

import re

import pytest

from helpers import LAYOUTS, most_in_hand, most_taken, played, reboot, rings, screen_text, shows, visit
from large import PHONE, Person
from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.display.style import CHOSEN, COUNT, GAIN, LOSS
from oware_handheld.model.ticks import learned_by
from oware_handheld.screens import to
from oware_handheld.screens.learn.lesson_list import LESSONS
from oware_tools.assets import catalogue
from oware_tools.assets.lessons import lessons

STEPS = [step for steps in lessons().values() for step in steps]
TASKS = [step for step in STEPS if step.task]


def name_of(step):
    return step.name


def positions(step):
    """Each that a player can have at a step, whichever right moves they have made."""
    games = []
    for earlier in STEPS[: STEPS.index(step) + 1]:
        games = [earlier.board] if earlier.board else games
        if earlier is not step:
            games = [played(move + earlier.play, game).position() for game in games for move in earlier.right or [""]]
    return games


def what_it_does(position, letter):
    """By counting seed by seed, which the rules' own `landing` does not."""
    house, before = LETTERS.index(letter), Game(position).board
    board, at = list(before), house
    for _ in range(before[house]):
        at = (at + 1 + ((at + 1) % 12 == house)) % 12
        board[at] += 1
    takes = Game((before, house // 6)).play(house)
    slam = at // 6 != house // 6 and board[at] in (2, 3) and not takes
    return {
        "seeds": before[house],
        "lands": LETTERS[at],
        "holds": before[at],
        "makes": board[at],
        "takes": takes,
        "slam": slam,
    }


@pytest.mark.parametrize("step", [step for step in STEPS if step.claims or step.facts], ids=name_of)
def test_what_a_step_claims_is_so(step):
    for position in positions(step):
        board, facts = Game(position).board, {}
        for side, name in enumerate(("south", "north")):
            facts |= {name: board[12 + side], f"{name}_row": sum(board[6 * side : 6 * side + 6])}
            facts[f"{name}_hand"] = most_in_hand(board, side)
        assert step.facts == {name: facts[name] for name in step.facts}
        for letter, claim in step.claims.items():
            assert claim == {name: what_it_does(position, letter)[name] for name in claim}


def test_a_step_s_words_have_no_number_of_their_own_but_those_of_the_rules():
    written = catalogue.written("en")
    for name, (text, *_) in [*written[catalogue.WHOLE].items(), *written[catalogue.SHORT].items()]:
        if name.startswith("lesson."):
            assert {*re.findall(r"\d+", text)} <= {"1", "2", "3", "4", "11", "12", "25", "48"}, name
            assert not re.search(r"(house of|[Yy]our|[Tt]heir) (?!12 seeds or more)\d", text), name


def south_wins(game, plies):
    if game.outcome or not plies:
        return bool(game.outcome) and game.outcome.winner == 0
    afters = (played(LETTERS[house], game.position()) for house in game.legal_moves())
    return (all if game.side else any)(south_wins(after, plies - 1) for after in afters)


def merit(step, house):
    before, after = Game(step.position), played(LETTERS[house], step.position)
    return {
        "sow": lambda: True,
        "reach": lambda: after.board[6] > before.board[6],
        "take most": lambda: after.board[12] - before.board[12],
        "be safe": lambda: not most_taken(after.board, 1),
        "build a kroo": lambda: max(after.board[:6]) == 12,
        "keep most in hand": lambda: most_in_hand(after.board, 0),
        "starve": lambda: south_wins(after, 1),
        "win": lambda: south_wins(after, 9),
    }[step.task]()


@pytest.mark.parametrize("step", TASKS, ids=name_of)
def test_a_task_accepts_just_the_moves_that_do_it(step):
    merits = {LETTERS[house]: merit(step, house) for house in Game(step.position).legal_moves()}
    assert positions(step) == [step.position] and max(merits.values())
    assert "".join(letter for letter in merits if merits[letter] == max(merits.values())) == step.right
    assert (f"{step.name}.tip" in catalogue.messages()) == (len(merits) > len(step.right))


def test_nothing_is_asked_for_or_corrected_before_it_is_taught():
    taught = {"makes": "capturing", "captures": "capturing", "slam": "slam", "danger": "guarding", "in_hand": "hand"}
    names = [step.name for step in STEPS]
    for step in TASKS:
        game, mistakes = Game(step.position), {step.mistake(house)[0].removeprefix("mistake.") for house in range(6)}
        ideas = {taught[mistake] for mistake in mistakes & taught.keys()} | {"sowing"}
        ideas |= {"capturing"} if most_taken(game.board, 0) else set()
        ideas |= {"lap"} if max(game.board[:6]) > 11 else set()
        ideas |= set() if any(game.board[6:12]) else {"feeding"}
        assert all(names.index(f"lesson.{idea}.1") < names.index(step.name) for idea in ideas), step.name
    assert all(lessons()[f"lesson.{name}"][0].play for name in ("sowing", "capturing"))
    assert "25" in catalogue.messages()[STEPS[0].name][0]


def test_the_lessons_are_listed_as_the_course_has_them():
    assert ["lesson." + name for name in LESSONS.split()] == list(lessons())


def test_the_words_are_shown_with_the_board_and_their_houses_are_lit():
    visitor = visit()
    visitor.choose("Learn", "Lessons", "Guarding")
    shows(visitor, "Their house of 4 would end in your house of 2")
    assert rings(visitor.simulator) == {9: CHOSEN, 1: LOSS}
    visitor.press("b")
    visitor.choose("Chains")
    assert rings(visitor.simulator) == {5: CHOSEN, 7: GAIN, 8: GAIN, 9: GAIN}


def test_a_wrong_move_is_explained_and_tried_again_with_a_tip():
    visitor = visit()
    visitor.choose("Learn", "Lessons", "The grand slam")
    visitor.press("a", "a")
    visitor.sow(5)
    shows(visitor, "grand slam")
    visitor.press("a")
    shows(visitor, "only one of North's")
    visitor.sow(4)
    shows(visitor, "Good.")


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_every_lesson_can_be_finished_by_buttons(board):
    visitor = visit(board, draws=False)
    for name in lessons():
        visitor.app.go(to.LessonList())
        visitor.press()
        visitor.take_lesson(name)
    assert (learned_by(None, visitor.app.profile), visitor.simulator.reader.faults) == (2 ** len(lessons()) - 1, set())


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
@pytest.mark.parametrize("name", ["lesson.sowing", "lesson.ending", "lesson.starving"])
def test_back_shows_each_earlier_step_just_as_it_was_and_then_the_list(board, name):
    visitor, seen = visit(board, draws=False), []
    visitor.choose("Learn", "Lessons", catalogue.messages()[f"{name}.title"][0])
    for step in lessons()[name][:-1]:
        seen.append((screen_text(visitor.simulator), rings(visitor.simulator).keys() - {*range(6)}))
        visitor.sow(LETTERS.index(step.right[0])) if step.task else visitor.press("a")
    for picture in reversed(seen):
        visitor.press(visitor.app.screen.back_button())
        assert (screen_text(visitor.simulator), rings(visitor.simulator).keys() - {*range(6)}) == picture
    visitor.press("b")
    assert visitor.screen == "LessonList"


@pytest.mark.parametrize("means", ["finger", "keys"])
def test_the_large_layout_has_both_back_and_leave(means):
    person = Person(means, PHONE)
    person.choose("New here", "Lessons", "Sowing", "Next", "Next", "Next", "Back")
    assert "North sows" in " ".join(person.texts())
    person.choose("Leave")
    assert (person.screen, person.faults) == ("LessonList", set())


def test_a_move_that_sweeps_the_board_is_explained_before_it_is_shown():
    sweeps = [step for step in STEPS if not any(played(step.right[:1] + step.play, step.position).board[:12])]
    assert [len(step.right[:1] + step.play) for step in sweeps if any(Game(step.position).board[:12])] == [1] * 4


def test_no_lesson_says_where_a_bowl_is_since_an_upright_phone_has_them_elsewhere():
    for name, (text, *_) in [*catalogue.messages().items(), *catalogue.short_forms().items()]:
        assert not re.search(r"bowl[^.]* on (the|their|your) (left|right)", text), name


@pytest.mark.parametrize("board", LAYOUTS)
def test_a_bowl_s_count_is_in_neither_row(board):
    visitor = visit(board, draws=False)
    visitor.choose("Learn", "Lessons", "Chains")
    counts = [text for text in visitor.simulator.reader.texts if text.face >= COUNT]
    rows = [[text.text for text in counts if text.baseline == y] for y in sorted({text.baseline for text in counts})]
    assert [len(row) for row in rows] == [6, 2, 6] and rows[1] == ["9", "9"]


def test_only_a_finished_lesson_is_ticked_and_the_tick_is_kept():
    visitor = visit()
    visitor.choose("Learn", "Lessons", "Sowing")
    visitor.press("a", "start")
    visitor.take_lesson("lesson.goal")
    visitor = reboot(visitor)
    visitor.choose("Learn", "Lessons")
    assert screen_text(visitor.simulator).splitlines()[1:3] == ["The goal ✓", "Sowing"]
    assert visitor.words(visitor.item().label) == "Sowing"


def test_the_last_basic_lesson_leads_into_a_game_with_the_gentlest_opponent():
    visitor = visit(draws=False)
    visitor.choose("New game")
    visitor.set("Rules", "No slam")
    visitor.set("Against", "A friend")
    visitor.press("b")
    visitor.choose("Learn", "Lessons")
    visitor.take_lesson("lesson.ending")
    visitor.press("a")
    assert (visitor.screen, visitor.app.match.computer.level, visitor.app.match.game.no_slam) == ("Play", 0, False)


@pytest.mark.parametrize(("rule_set", "first"), [("abapa", "Abapa rules"), ("no-slam", "No slam rules")])
def test_the_rules_can_be_read_from_the_pause_menu(rule_set, first):
    visitor = visit(position=Game().position(), rule_set=rule_set)
    visitor.press("start")
    visitor.choose("Rules")
    shows(visitor, first)
    while visitor.screen == "Rules":
        last = screen_text(visitor.simulator)
        visitor.press("a")
    assert "Abapa rules 4/4" in last and visitor.words(visitor.item().label) == "Rules"
