"""The puzzles: each is proved, and their screens help, explain and keep count."""

import hashlib
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from helpers import holding, played, reboot, rings, screen_counts, screen_text, shows, visit, with_a_pc
from oware_core.coaching.puzzle_solver import FINISH, GUARD, TAKE
from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.display.style import CHOSEN, LOSS
from oware_handheld.model.profile import Profile
from oware_handheld.model.ticks import solved_by
from oware_handheld.screens.learn.puzzle_progress import GRADES, PER_GRADE, progress
from oware_tools.assets import course
from oware_tools.bench.saves import saved
from oware_tools.bench.visitor import PUZZLES
from oware_tools.errors import UsageError
from oware_tools.hosts.simulator.device import board_flash
from oware_tools.puzzles import listing
from oware_tools.puzzles.solving import are_twins, worths

HEIRS = listing.read(course.PUZZLES)[1]


def does_it(puzzle, game, house):
    """Plain exhaustive search through `Game`, sharing nothing with the puzzles' own solver."""
    game.play(house)
    took, lost = (game.board[12 + side] - game.start[0][12 + side] for side in (0, 1))
    done = {TAKE: took >= puzzle.goal, GUARD: not lost, FINISH: bool(game.outcome) and game.outcome.winner == 0}[
        puzzle.kind
    ]
    if (
        not game.outcome
        and done == (puzzle.kind == GUARD)
        and len(game.moves) < 2 * puzzle.moves - (puzzle.kind == TAKE)
    ):
        done = (all if game.side else any)(does_it(puzzle, game, move) for move in game.legal_moves())
    game.undo()
    return done


@pytest.mark.parametrize("grade", range(GRADES))
def test_only_one_first_move_solves_a_puzzle_and_the_board_s_solver_agrees(grade):
    for puzzle in PUZZLES[grade * PER_GRADE :][:PER_GRADE]:
        game = Game(puzzle.position)
        answers = [house for house in game.legal_moves() if does_it(puzzle, game, house)]
        found = worths(game, puzzle.kind, puzzle.moves, puzzle.goal)
        assert (
            answers == [house for house in found if found[house] >= puzzle.goal] == [LETTERS.index(puzzle.solution[0])]
        )


def test_no_puzzle_can_be_solved_in_fewer_moves_than_it_states():
    for puzzle in (puzzle for puzzle in PUZZLES if puzzle.kind != GUARD):
        game, sooner = Game(puzzle.position), replace(puzzle, moves=puzzle.moves - 1)
        assert len(puzzle.solution) >= 2 * puzzle.moves - 1, puzzle
        for letter in puzzle.solution[: 2 * puzzle.moves - 2]:
            assert game.side or not any(does_it(sooner, game, house) for house in game.legal_moves()), puzzle
            game.play(LETTERS.index(letter))


def test_there_are_enough_of_each_kind_from_the_easiest_and_no_twins():
    assert len({puzzle.number for puzzle in PUZZLES}) == GRADES * PER_GRADE >= 300
    assert (
        min(Counter(puzzle.kind for puzzle in PUZZLES).values()) > 50 and len({puzzle.kind for puzzle in PUZZLES}) == 3
    )
    assert {(puzzle.kind, puzzle.moves) for puzzle in PUZZLES[:10]} == {(TAKE, 1)}
    assert [puzzle.difficulty for puzzle in PUZZLES] == sorted(puzzle.difficulty for puzzle in PUZZLES)
    assert not any(are_twins(*pair) for pair in combinations(PUZZLES, 2))


def test_the_released_puzzles_keep_their_numbers():
    released = sorted((each.number, each.position, each.goal, each.moves) for each in PUZZLES if each.number < 72)
    text = " ".join(str(part) for puzzle in released for part in puzzle)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "4ea3a74ba741530e"  # as the first release listed them
    assert sorted([puzzle[0] for puzzle in released] + list(HEIRS)) == list(range(72))


def at_the_puzzles(**options):
    visitor = visit("pimoroni_picosystem", draws=False, **options)
    visitor.choose("Learn", "Puzzles")
    return visitor


@pytest.mark.parametrize("number", [30, 20])
def test_a_released_puzzle_keeps_its_tick_and_a_retired_one_leaves_it_to_its_twin(number):
    profile = Profile()
    profile.shared_solved = 1 << number
    visitor = at_the_puzzles(flash=holding(saved("pimoroni_picosystem", profile, None).cells))
    place = [puzzle.number for puzzle in PUZZLES].index(HEIRS.get(number, number))
    visitor.choose(f"Grade {place // PER_GRADE + 1}")
    assert [at for at, item in enumerate(visitor.app.screen.items()) if item.value] == [place % PER_GRADE]


def test_every_puzzle_can_be_solved_by_buttons_and_is_remembered():
    visitor = at_the_puzzles()
    visitor.app.profile.settings[1] = 2  # fast sowing
    visitor.choose("Next puzzle")
    for _ in PUZZLES:
        visitor.solve(visitor.app.screen._place)
        assert visitor.screen == "PuzzleSolved"
        visitor.press("a")
    again = reboot(visitor)
    assert solved_by(None, again.app.profile).bit_count() >= len(PUZZLES) and progress(again.app)[1:] == (320, 320)


@pytest.mark.parametrize(("kind", "moves"), [(TAKE, 1), (TAKE, 3), (GUARD, 1), (GUARD, 2), (FINISH, 3)])
def test_every_wrong_first_move_is_punished_and_named(kind, moves):
    place = [(puzzle.kind, puzzle.moves) for puzzle in PUZZLES].index((kind, moves))
    visitor = at_the_puzzles()
    visitor.open_puzzle(place)
    for house in set(visitor.board_screen.game.legal_moves()) - {LETTERS.index(PUZZLES[place].solution[0])}:
        visitor.sow(house)
        shows(visitor, "Not this time", "Move 1 was the mistake")
        visitor.choose("Try again")
    assert not visitor.app.profile.solved


def test_a_hint_lights_its_houses_and_the_solution_is_played():
    visitor = at_the_puzzles()
    visitor.choose("Next puzzle")
    assert "Takes" not in screen_text(visitor.simulator)
    visitor.press("select")
    assert {LETTERS[house] for house in rings(visitor.simulator)} == {*PUZZLES[0].hint, "C"}  # and the cursor
    visitor.press("start")
    visitor.choose("Solution")
    shows(visitor, f"You gain {PUZZLES[0].goal}")


def test_the_next_puzzle_gets_harder_with_a_streak_and_easier_after_a_failure():
    visitor, places = at_the_puzzles(), []
    visitor.choose("Next puzzle")
    for solves in (True, True, True, True, False, True):
        places.append(visitor.app.screen._place)
        (visitor.solve if solves else visitor.fail)(places[-1])
        visitor.press("a") if solves else visitor.choose("Next puzzle")
    assert places == [0, 1, 4, 9, 16, 8] and progress(visitor.app)[1:] == (1, 4)
    visitor.press("select")
    visitor.solve(visitor.app.screen._place)
    assert progress(visitor.app)[1] == 1  # a hint neither adds to a streak nor ends it
    visitor.press("b", "b", "b", "b")
    visitor.sign_up("AMA")
    assert progress(visitor.app) == (0, 0, 0)


def first_of(kind, moves):
    return [(puzzle.kind, puzzle.moves) for puzzle in PUZZLES].index((kind, moves))


def test_a_safe_puzzle_s_hint_has_a_bold_ring_and_says_what_that_means():
    visitor, place = at_the_puzzles(), first_of(GUARD, 1)
    visitor.open_puzzle(place)
    visitor.press("right", "select")
    marked = {LETTERS.index(letter): LOSS for letter in PUZZLES[place].hint}
    assert (
        rings(visitor.simulator) == marked | {visitor.board_screen.cursors[0]: CHOSEN}
        and LOSS in rings(visitor.simulator).values()
    )
    shows(visitor, "North aims at", "1!")


@pytest.mark.parametrize("button", ["start", "b"])
def test_an_attempt_goes_on_after_the_menu_even_from_the_middle_of_a_move(button):
    visitor, place = at_the_puzzles(), first_of(TAKE, 3)
    visitor.open_puzzle(place)
    line = [LETTERS.index(letter) for letter in PUZZLES[place].solution]
    visitor.move_to(line[0])
    visitor.simulator.tap("a")
    visitor.press(button)
    visitor.choose("Resume")
    assert list(visitor.board_screen.game.moves) == line[:2]
    visitor.sow(line[2])
    visitor.press(button, "b")
    visitor.sow(line[4])
    shows(visitor, "Solved!", "Your streak is 1")
    assert screen_counts(visitor.simulator) == list(played(PUZZLES[place].solution, PUZZLES[place].position).board)


def on_a_streak(board="pimoroni_picosystem", **options):
    """Puzzles 1 and 2 are solved, and the visitor is at their list."""
    visitor = visit(board, draws=False, **options)
    visitor.choose("Learn", "Puzzles", "Grade 1")
    for place in (0, 1):
        visitor.choose(f"Puzzle {place + 1}")
        visitor.solve(place)
        visitor.press("b")
    assert progress(visitor.app)[1] == 2
    return visitor


def look(visitor):
    visitor.press("start")
    visitor.choose("Solution")


@pytest.mark.parametrize(
    ("spoil", "streak"), [(look, 0), (lambda visitor: visitor.fail(2), 0), (lambda visitor: visitor.press("select"), 2)]
)
def test_a_puzzle_whose_answer_was_shown_adds_nothing_to_a_streak_even_after_a_restart(spoil, streak):
    visitor = on_a_streak()
    visitor.choose("Puzzle 3")
    spoil(visitor)
    visitor = reboot(visitor)
    visitor.choose("Learn", "Puzzles", "Grade 1", "Puzzle 3")
    visitor.solve(2)
    assert (visitor.screen, progress(visitor.app)[1], visitor.app.profile.seen) == ("PuzzleSolved", streak, b"")


@pytest.mark.parametrize("place", [0, 2], ids=["ticked", "new"])
@pytest.mark.parametrize("flash", [board_flash, lambda board: with_a_pc(board_flash(board))], ids=["alone", "on a PC"])
def test_a_wrong_move_ends_a_streak_even_if_the_power_goes_while_its_seeds_fall(place, flash):
    visitor = on_a_streak("pybadge", flash=flash("pybadge"))
    visitor.choose(f"Puzzle {place + 1}")
    visitor.move_to(min({*visitor.board_screen.game.legal_moves()} - {LETTERS.index(PUZZLES[place].solution[0])}))
    visitor.simulator.tap("a")
    visitor.simulator.step()
    assert visitor.app.screen.moving and progress(reboot(visitor).app)[1:] == (0, 2)


def test_to_see_the_solution_of_a_puzzle_just_solved_costs_nothing():
    visitor = on_a_streak()
    visitor.choose("Puzzle 3")
    visitor.solve(2)
    look(visitor)
    assert progress(visitor.app)[1] == 3


def test_finding_puzzles_again_keeps_the_numbers_and_makes_up_what_is_missing(oware, tmp_path):
    lines = course.PUZZLES.read_text().splitlines()
    kept = [line for line in lines if not line.startswith(f"{PUZZLES[0].number} ")]
    (tmp_path / "puzzles.txt").write_bytes("\r\n".join(kept).encode("utf-8-sig"))
    assert oware("puzzles", "--out", ".")[0] == 0
    (added,) = set((tmp_path / "puzzles.txt").read_text().splitlines()) - set(kept)
    assert added.split()[0] == str(len(PUZZLES) + len(HEIRS)) and " take 1 " in added


def test_a_line_that_is_no_puzzle_is_named(tmp_path):
    (tmp_path / "p.txt").write_text("# a note\n1 4-4 take 1\n")
    with pytest.raises(UsageError, match="line 2 of"):
        listing.read(tmp_path / "p.txt")
