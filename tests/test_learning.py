import re
import shutil
from itertools import islice

import pytest

from helpers import played, random_game, screen_text, shows, unfinished_games, visit
from oware_core.advice import capture, threats
from oware_core.engine import Engine
from oware_core.game import RULE_SETS, Game
from oware_core.hint import reason
from oware_core.notation import LETTERS
from oware_core.puzzle import hauls
from oware_core.review import QUICK, Review
from oware_handheld.screens.puzzles import PER_GRADE
from oware_tools.assets import catalogue, course
from oware_tools.bench.saves import long_game

WORDS = {name: texts[-1] for name, texts in catalogue.messages().items()}
STEPS = [
    step | {"task": WORDS[f"{name}.{number}.task"], "wrong": WORDS.get(f"{name}.{number}.wrong")}
    for name, steps in course.lessons().items()
    for number, step in enumerate(steps, 1)
]
PUZZLES = [puzzle.split() for puzzle in course.puzzles()]


def taken(game, house):
    seeds = game.play(house)
    game.undo()
    return seeds


def most_taken(position, side):
    game = Game(position[:-1] + "SN"[side])
    return max((taken(game, house) for house in game.legal_moves()), default=0)


def does_the_task(step, house):
    before, after = Game(step["board"]), played(LETTERS[house], step["board"])
    seeds, task = after.board[12] - before.board[12], step["task"]
    if number := re.fullmatch(r"Capture (\d+) seeds", task):
        return seeds == int(number[1])
    if task == "Keep your seeds":
        return played(LETTERS[house] + step["reply"], step["board"]).outcome == (0, "no legal move")
    return {
        "Sow any house": True,
        "Reach their row": after.board[6] > before.board[6],
        "Feed their row": after.board[6] > 0,
        "Win the game": bool(after.outcome),
        "Leave no capture": not most_taken(after.position(), 1),
        "Add to your kroo": max(after.board[:6]) == 12,
    }.get(task, seeds > 0)


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step["task"])
def test_a_lesson_accepts_just_the_moves_that_do_its_task(step):
    legal = Game(step["board"]).legal_moves()
    assert "".join(LETTERS[house] for house in legal if does_the_task(step, house)) == step["right"]
    assert bool(step["wrong"]) == (len(legal) > len(step["right"]))


def test_a_wrong_move_is_explained_and_tried_again():
    visitor = visit()
    visitor.choose("Learn", "Lessons", "The grand slam")
    visitor.read()
    visitor.sow(5)
    shows(visitor, "grand slam")
    visitor.read()
    visitor.sow(4)
    assert "Well done" in screen_text(visitor.simulator)


def can_force(game, goal, moves):
    """Plain exhaustive search through `Game`, sharing nothing with the puzzles' own solver."""
    if goal <= 0 or game.outcome or not moves:
        return goal <= 0
    return (all if game.side else any)(reaches(game, house, goal, moves) for house in game.legal_moves())


def reaches(game, house, goal, moves):
    south = not game.side
    result = can_force(game, goal - game.play(house) * south, moves - south)
    game.undo()
    return result


def test_there_are_enough_different_puzzles():
    assert len({position for position, _, _ in PUZZLES}) == 3 * PER_GRADE >= 60


@pytest.mark.parametrize(("position", "goal", "moves"), PUZZLES)
def test_only_one_first_move_solves_a_puzzle_and_the_board_s_solver_agrees(position, goal, moves):
    game, found = Game(position), {}
    answers = [house for house in game.legal_moves() if reaches(game, house, int(goal), int(moves))]
    list(hauls(game.board, 0, 2 * int(moves) - 1, found))
    assert len(answers) == 1 and answers == [house for house in found if found[house] >= int(goal)]


@pytest.mark.parametrize("grade", range(3))
def test_every_puzzle_can_be_solved_by_buttons_and_is_remembered(grade):
    visitor = visit("pimoroni_picosystem", draws=False)
    visitor.choose("Learn", "Puzzles", ("Seedling", "Sapling", "Baobab")[grade], "Puzzle 1")
    for _ in range(PER_GRADE):
        visitor.solve(grade + 2)
        assert visitor.app.screen.heading == "puzzles.solved"
        visitor.choose("Next")
    profile = visit("pimoroni_picosystem", nvm=visitor.app.handheld.nvm, draws=False).app.profile
    assert [at // PER_GRADE for at in range(72) if profile.solved >> at & 1] == [grade] * PER_GRADE


def test_the_defence_punishes_every_wrong_first_move():
    visitor = visit(draws=False)
    visitor.choose("Learn", "Puzzles", "Sapling", "Puzzle 1")
    endings = []
    for house in visitor.table.game.legal_moves():
        visitor.sow(house)
        visitor.solve(2)
        endings.append(visitor.app.screen.heading)
        visitor.choose("Try again")
    assert endings.count("puzzles.solved") == 1


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_hint_s_reason_is_true(rule_set):
    kinds = set()
    for game in unfinished_games(500, rule_set):
        side, before, legal = game.side, game.position(), game.legal_moves()
        for house in legal:
            (message, count, other), old = reason(game, house), bytes(game.board)
            text = WORDS[message].format(count=count, other=other)
            numbers = [int(number) for number in re.findall(r"\d+", text)]
            seeds = game.play(house)
            row, other = slice(6 * side, 6 * side + 6), slice(6 - 6 * side, 12 - 6 * side)
            was, now = threats(old, 1 - side)[0], 0 if game.outcome else most_taken(game.position(), 1 - side)
            truths = {
                "It wins the game": game.outcome and game.outcome.winner == side,
                "Your only move": len(legal) == 1,
                "It captures N": numbers == [seeds],
                "It ends the game": game.outcome,
                "It feeds their row": not any(old[other]),
                "It saves N seeds": numbers == [was] and not now,
                "It threatens N": numbers == [threats(game.board, side)[0]] > [most_taken(before, side)],
                "It risks N, not N": numbers == [now, was],
                "It builds your kroo": any(11 < new > was for was, new in zip(old[row], game.board[row])),
                "It keeps seeds home": sum(old[row]) == sum(game.board[row]),
                "It risks N seeds": numbers == [now],
                "It leaves no capture": not now,
            }
            game.undo()
            kinds.add(kind := re.sub(r"\d+", "N", text))
            assert truths[kind], (before, house, text)
    assert len(kinds) >= 11


def test_a_preview_names_the_houses_that_the_move_empties():
    for game in unfinished_games(200):
        for house in game.legal_moves():
            seeds, houses = capture(game.board, house)
            before = bytes(game.board)
            assert seeds == game.play(house)
            assert game.outcome or 2 * houses.bit_count() <= seeds <= 3 * houses.bit_count()
            assert all(
                not game.board[at] and at // 6 != house // 6 and before[at] < 3 for at in range(12) if houses >> at & 1
            )
            game.undo()


def test_a_review_finds_the_missed_capture():
    game = played("Aa", "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S")
    review = Review(game)
    list(review.run(Engine()))
    assert (review.costliest((0,)), review.best[0]) == ([(0, 0)], 5) and review.leads[0] > 0


def test_a_review_has_the_board_before_any_move_however_far_it_has_got():
    game = random_game(3)
    review, boards, replay = Review(game), [], Game()
    for house in game.moves:
        boards.append(bytes(replay.board))
        replay.play(house)
    for steps in (0, 400, 10**6):
        list(islice(review.run(Engine()), steps))
        assert [review.board_before(ply) for ply in range(len(boards) + 1)] == [*boards, game.board]
    whole = Review(game)
    list(whole.run(Engine()))
    assert (review.leads, review.best) == (whole.leads, whole.best)  # though it was left twice


def test_a_long_game_s_review_keeps_few_notes_and_still_finds_the_worst_moves():
    game, level = long_game(150), QUICK._replace(enough_nodes=20, most_nodes=40)
    whole, brief = Review(game), Review(game, most_notes=32)
    for review in (whole, brief):
        list(review.run(Engine(), level))
    assert (len(whole.costs), len(brief.costs), brief.known()) == (150, 30, 31)
    for side in (0, 1):
        assert brief.costliest((side,))[0][0] == whole.costliest((side,))[0][0]
    noted = {ply: note for ply in range(150) if (note := brief.note_on(ply)) is not None}
    assert len(noted) == 30 and all(brief.board_before(ply) == whole.board_before(ply) for ply in range(151))
    for ply, note in noted.items():
        assert (brief.best[note], brief.leads[note]) == (whole.best[ply], whole.leads[ply])
        assert brief.costs[note] == max(whole.costs[ply // 10 * 10 + ply % 2 :][:10:2])


def test_a_review_shows_progress_can_be_left_and_steps_both_ways():
    visitor = visit(seed=1)
    visitor.new_game(Level="Normal")
    visitor.play()
    visitor.press("a")
    visitor.point_at("Review")
    for _ in range(40):
        visitor.simulator.step() if visitor.screen == "Overview" else visitor.simulator.tap("a")
    assert "%" in screen_text(visitor.simulator)
    visitor.simulator.tap("b")
    assert visitor.screen == "Afterwards"
    visitor.choose("Review")
    assert len(visitor.app.screen.items()) == 4
    visitor.press("down", "a")
    shown = screen_text(visitor.simulator)
    assert re.search("Played [A-F], best [A-F]", shown)
    visitor.press("right", "left")
    assert screen_text(visitor.simulator) == shown


def test_finding_puzzles_again_keeps_the_released_ones_in_their_places(oware, tmp_path):
    shutil.copytree(course.PUZZLES, tmp_path / "p")
    (tmp_path / "p/1.txt").write_bytes(b"\r\n".join((course.PUZZLES / "1.txt").read_bytes().splitlines()[:-1]))
    assert oware("puzzles", "--out", "p")[0] == 0
    found = [line.split() for path in sorted(tmp_path.glob("p/*")) for line in path.read_text().splitlines()]
    assert found[: PER_GRADE - 1] + found[PER_GRADE:] == PUZZLES[: PER_GRADE - 1] + PUZZLES[PER_GRADE:]
