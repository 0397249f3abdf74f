"""Reviews, the games that are kept for them, and positions of one's own."""

import json
import random
import re
from itertools import islice
from pathlib import Path

import pytest

from helpers import parse_record, played, random_game, ranked_game, reboot, screen_text, shows, visit
from oware_core.coaching.comparing import compare
from oware_core.coaching.every_move import CLOSE, rank
from oware_core.coaching.judging import Judge, go_over
from oware_core.coaching.reasons import difference
from oware_core.coaching.review import Review
from oware_core.coaching.verdicts import BETTER, CHANCE_LOST, COST, FIRST_LOOK, VERDICT_SIZE
from oware_core.coaching.weighing import advise, chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import LEVELS
from oware_core.engine.search_constants import SEED
from oware_core.game import Game
from oware_core.records.writing import written
from oware_core.rules import LETTERS
from oware_handheld.model.profile import Profile
from oware_handheld.save.past_games import keep
from oware_handheld.save.storage import Storage
from oware_handheld.screens import to
from oware_host.match_notes import tree_of
from oware_tools.bench.saves import long_game, match_of, saved, well_used
from oware_tools.records.analysis import EFFORTS, reviewed
from oware_tools.strength.players import data_on, fastest_engine
from oware_tools.strength.samples import BANDS, best_of, game_between, middling_game

BLUNDERS = Path(__file__).parent / "data/blunders.txt"  # what `oware ladder --blunders --games 100` prints
MISSED = "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"  # where F takes 13


def verdicts(review):
    return [review.verdict_on(ply) for ply in range(len(review.game.moves))]


def test_a_review_finds_the_missed_capture():
    review = reviewed(played("Aa", MISSED), fastest_engine(), FIRST_LOOK)
    assert ([ply for _, ply in review.costliest(0)], review.verdict_on(0)[BETTER]) == ([0], 5)
    assert review.lead_near(0) > 0


def test_few_of_the_mistakes_that_are_listed_are_false():
    """The referee here is the same search with 200 times the nodes. `oware ladder --review` has a stronger one."""
    gains = []
    for seed in range(18):
        review = reviewed(game_between([*BANDS.values()][seed % 3], seed), fastest_engine(), FIRST_LOOK)
        for _, ply in review.costliest(0) + review.costliest(1):
            houses, here = (review.verdict_on(ply)[BETTER], review.game.moves[ply]), review.game_before(ply)
            better, made = [best_of(fastest_engine(), here, [house], 200_000)[1] for house in houses]
            gains.append(better - made)
    assert len(gains) >= 70 and sum(gain < SEED // 2 for gain in gains) <= len(gains) / 15


@pytest.mark.parametrize("seed", range(6))
def test_to_obey_every_hint_is_a_clean_game(seed):
    game, dice = Game(rule_set=("abapa", "no-slam")[seed % 2]), random.Random(seed)
    while not game.outcome:
        advised = []
        list(advise(fastest_engine(), game, game.legal_moves(), FIRST_LOOK, advised))
        game.play(dice.choice(game.legal_moves()) if game.side and dice.random() < 0.2 else advised[0][0])
    assert not any(verdict[CHANCE_LOST] for verdict in verdicts(reviewed(game, fastest_engine(), FIRST_LOOK))[::2])


def test_of_two_moves_that_lose_alike_neither_is_a_mistake(oware):
    Path("g").write_text('[FEN "0-1-4-2-1-2-1-6-1-0-2-2-10-16-S"]\n1. B')
    assert json.loads(oware("replay", "g", "--analyse", "--json")[1])["costliest"]["south"] == []


def test_a_sure_loss_is_judged_by_its_true_margin_and_not_by_the_least_that_wins():
    """Deep searches with no shortcuts have B and C lose by 6, and D by 8. North could settle for 2 after C or D."""
    game, moves = Game("0-1-4-2-1-2-1-6-1-0-2-2-10-16-S"), []
    list(rank(fastest_engine(), game, 8 * CLOSE, moves))
    scores = {house: score / SEED for house, score, _ in moves}
    assert [scores[1], scores[2], scores[3]] == pytest.approx([-6, -6, -8], abs=2)
    assert moves[0][0] == 2


def test_most_of_a_board_s_blunders_are_mended_by_more_nodes():
    suite = [line.split() for line in BLUNDERS.read_text().splitlines() if line[0].isdigit()]
    mended = 0
    for position, blunder, *_ in suite:
        game = Game(position)
        mended += LETTERS[best_of(fastest_engine(), game, game.legal_moves(), 16 * CLOSE)[0]] != blunder
    assert len(suite) >= 20 and mended >= 2 * len(suite) / 3


def test_a_lead_from_the_endgame_table_is_given_in_true_seeds_and_is_surer_than_an_estimate():
    game, engine = Game("1-0-3-0-1-1-1-4-0-0-0-0-18-19-S"), fastest_engine()  # F takes 2, leaving 9
    _, score, standing = best_of(engine, game, [5], 300)
    game.play(5)
    assert score == -SEED * engine.lead(game.board, game.side, False) != 0
    assert abs(chance(standing) - 50) > abs(chance(score) - 50)


def test_a_review_has_the_board_before_any_move_however_far_it_has_got():
    game = random_game(3)
    review, boards, replay = Review(game), [], Game()
    for house in game.moves:
        boards.append(bytes(replay.board))
        replay.play(house)
    for steps in (0, 100, 10**6):
        list(islice(go_over(review, fastest_engine(), 300, bytearray()), steps))
        assert [review.board_before(ply) for ply in range(len(boards) + 1)] == [*boards, game.board]
    assert verdicts(review) == verdicts(reviewed(game, fastest_engine(), 300))  # though it was left twice


def test_a_long_game_s_review_keeps_few_notes_and_still_lists_the_same_moves():
    game = long_game(150)
    whole, brief = reviewed(game, fastest_engine(), 100), Review(game, most_notes=32)
    list(go_over(brief, fastest_engine(), 100, bytearray()))
    assert [brief.costliest(side) for side in (0, 1)] == [whole.costliest(side) for side in (0, 1)]
    noted = {ply: verdict for ply, verdict in enumerate(verdicts(brief)) if verdict}
    assert 30 <= len(noted) <= 40 and all(verdict == whole.verdict_on(ply) for ply, verdict in noted.items())
    assert all(brief.board_before(ply) == whole.board_before(ply) for ply in range(151))


def test_mistakes_are_ranked_by_the_chance_that_they_gave_away_and_not_by_seeds():
    hopeless = []
    for seed in range(10):
        review = reviewed(random_game(seed), fastest_engine(), 300)
        assert review.costliest(0)[0][0] == max(verdict[CHANCE_LOST] for verdict in verdicts(review)[::2])
        for ply, verdict in enumerate(verdicts(review)):
            if review.lead_near(ply) * (-1) ** ply <= -7 * 8:
                hopeless.append((verdict[COST] // 8, verdict[CHANCE_LOST]))
    assert max(hopeless)[0] >= 4 and all(lost < 10 for _, lost in hopeless)


def test_verdicts_are_the_same_however_the_work_is_broken_up_and_whatever_was_kept():
    game, dice, engine = middling_game(1), random.Random(1), Engine()
    other = Game(moves=game.moves[:9])
    while len(other.moves) < 14:
        other.play(other.legal_moves()[-1])
    game.rewind(20)
    assert game.moves[9:14] != other.moves[9:]
    kept, whole = bytearray(), verdicts(reviewed(game, fastest_engine(), 100))
    for earlier in (played("Aa", MISSED), other):  # another start, and then moves that were undone
        list(go_over(Review(earlier), fastest_engine(), 100, kept))
    judge = Judge(engine, game, 100, kept, Game(), 0)
    while judge.ply < len(game.moves):
        list(islice(judge.judge_next(), dice.randrange(1, 40)))
        list(engine.analyse(Game(), LEVELS[9], [0, 1]))  # the computer's turn
    assert kept[14:] == b"".join(whole)


@pytest.mark.parametrize("level", [None, "Normal", "Master"])
def test_moves_are_judged_on_the_player_s_time_and_that_changes_nothing(level, instant_engine):
    games = []
    for dwells in (False, True):
        visitor = visit(position=Game().position(), level=level, draws=False)
        for _ in range(8):
            visitor.play(1, lambda game: game.legal_moves()[0])
            visitor.simulator.do("wait", 700 * dwells)
            visitor.press()
        games.append(bytes(visitor.app.match.game.moves))
    match, engine = visitor.app.match, visitor.app.engine
    assert games[0] == games[1] and len(match.verdicts) == 14 + VERDICT_SIZE * len(games[0])
    assert match.verdicts[14:] == b"".join(verdicts(reviewed(match.game, fastest_engine(), FIRST_LOOK)))
    visitor.press("start")
    engine.analyse = None  # there is nothing left to search
    visitor.choose("Resign", "Yes", "Review")
    assert visitor.screen == "Overview"


def test_judging_starts_again_if_a_save_drops_the_first_moves(instant_engine):
    visitor = visit(position=Game().position(), draws=False)
    visitor.play(12)
    match = visitor.app.match
    visitor.simulator.do("wait", 700)
    while len(match.verdicts) < 14 + 3 * VERDICT_SIZE:
        visitor.simulator.step()
    match.game.forget(6)
    visitor.press()
    visitor.play(1)
    visitor.simulator.do("wait", 700)
    visitor.press()
    assert match.verdicts[14:] == b"".join(verdicts(reviewed(match.game, fastest_engine(), FIRST_LOOK)))


def test_a_move_that_is_undone_loses_its_verdict(instant_engine):
    visitor = visit(position=MISSED, draws=False)
    for house in (0, 5):
        visitor.sow(house)
        visitor.simulator.do("wait", 700)
        visitor.press()
        assert bool(visitor.app.match.verdicts[14 + CHANCE_LOST]) == (house == 0)
        visitor.press("b")


@pytest.mark.parametrize("effort", EFFORTS)
def test_replay_gives_the_verdicts_that_each_host_lists(oware, monkeypatch, effort):
    engine = type(fastest_engine())(data_on("pybadge") if effort == "board" else "")
    monkeypatch.setattr("oware_handheld.kernel.boot.Engine", lambda: engine)
    game, visitor = middling_game(2), visit(draws=False)
    visitor.app.handheld.effort = EFFORTS[effort]
    visitor.app.go(to.ReviewProgress(match_of(game, None)))
    visitor.press()
    listed = {visitor.words(item.label): visitor.words(item.value) for item in visitor.app.screen.items()[:-1]}
    Path("g").write_text(" ".join(LETTERS[house] for house in game.moves))
    facts = json.loads(oware("replay", "g", "--analyse", "--effort", effort, "--json")[1])
    worst = [facts["analysis"][number - 1] for numbers in facts["costliest"].values() for number in numbers]
    assert len(listed) > 3
    assert listed == {f"Move {(each['move'] + 1) // 2}: {each['played']}": f"-{each['chance_lost']}%" for each in worst}


@pytest.mark.parametrize("more", [("--effort", "board", "--strong"), ("--effort", "window", "--board", "pybadge")])
def test_replay_refuses_an_effort_that_it_could_not_keep_to(oware, more):
    Path("g").write_text("F f")
    status, _, errors = oware("replay", "g", *more)
    assert status and more[2] in errors


@pytest.mark.slow
def test_the_commands_measure_how_often_a_review_and_a_hint_are_right(oware):
    assert re.search(r"\nall +1 +\d+ +0 +1\n", oware("ladder", "--review", "--games", "1", "--jobs", "1")[1])
    assert "2 of 2 hints" in oware("ladder", "--hints", "--games", "2", "--jobs", "1")[1]


def test_a_review_shows_progress_can_be_left_and_steps_both_ways():
    visitor = visit(seed=1)
    visitor.new_game(Level="Normal")
    visitor.play()
    visitor.press("a")
    visitor.point_at("Review")
    for _ in range(40):
        visitor.simulator.step() if visitor.screen == "ReviewProgress" else visitor.simulator.tap("a")
    assert "%" in screen_text(visitor.simulator)
    visitor.simulator.tap("b")
    assert visitor.screen == "GameOver"
    visitor.choose("Review")
    assert 3 < len(visitor.app.screen.items()) <= 5 + 1
    shows(visitor, "Fall in the chance of winning")
    visitor.press("a")
    shown = screen_text(visitor.simulator)
    assert re.search(r"f e d c b a\n.*\nA B C D E F\n\d+\. [A-F]: win chance -\d+%", shown, re.S)
    visitor.press("right", "left")
    assert screen_text(visitor.simulator) == shown


def at_the_mistake():
    visitor = visit(position=MISSED)
    visitor.sow(0)
    visitor.press("start")
    visitor.choose("Agree", "Yes", "Review", "Move 1: A")
    visitor.press("a")
    return visitor


def test_a_mistake_s_line_is_set_beside_the_better_one_and_each_is_played_out():
    visitor, first_moves = at_the_mistake(), []
    visitor.choose("What it cost")
    shown = " ".join(screen_text(visitor.simulator).split())
    assert re.search(
        r"A cut the chance of winning from \d+% to \d+%.*Played: A.*Better: F (\+1\d seeds|victory)", shown
    )
    visitor.simulator.after_step = lambda _: first_moves.extend(getattr(visitor.app.screen, "game", Game()).moves[:1])
    visitor.press("a", "a")
    assert ([*dict.fromkeys(first_moves)], visitor.screen) == ([0, 5], "Comparison")


def compared(game):
    """Yield the difference that is told for each of a game's mistakes, and what each line takes for the mover."""
    review = reviewed(game, fastest_engine(), FIRST_LOOK)
    for _, ply in review.costliest(0) + review.costliest(1):
        here, verdict = review.game_before(ply), review.verdict_on(ply)
        lines, gains = ([verdict[BETTER]], [game.moves[ply]]), []
        list(compare(fastest_engine(), here, FIRST_LOOK, *lines, verdict[COST] // 8))
        for line in lines:
            end = Game((here.board, here.side), moves=bytearray(line)).board
            gains.append(end[12 + here.side] - end[13 - here.side])
        yield *difference(here, *lines), gains[0] - gains[1]


@pytest.mark.parametrize(
    "move, position", [("D", "9-0-1-9-0-0-9-0-0-9-0-0-5-6-S"), ("A", "1-8-6-0-6-6-5-0-5-1-1-7-0-2-S")]
)
def test_what_it_cost_goes_far_enough_to_show_a_loss(move, position):
    [(message, count, lead)] = compared(played(move, position))
    assert message == "cost.seeds" and count == lead >= 2


def test_what_it_cost_nearly_always_shows_seeds_and_else_says_what_differs():
    told = [each for seed in range(12) for each in compared(middling_game(seed))]
    assert all(count == lead > 0 for message, count, lead in told if message == "cost.seeds")
    assert sum(lead > 0 for *_, lead in told) > 0.9 * len(told) > 40
    game = Game("1-0-0-0-0-13-3-3-3-3-3-3-8-8-S")
    assert difference(game, [0, 6], [5, 6]) == ("why.kroo", 0)


@pytest.mark.parametrize("move, words", [("F", "A clean game"), ("A", "Mistakes by South")])
def test_a_clean_game_is_told_so_and_so_is_one_side_of_it(move, words):
    visitor, game = visit(), played(move, MISSED)
    game.agree_to_stop()
    visitor.app.go(to.ReviewProgress(match_of(game, None)))
    visitor.press()
    shows(visitor, words)


def test_the_better_move_can_be_looked_for():
    visitor = at_the_mistake()
    visitor.choose("Find a better")
    for house, words in ((0, "no better"), (4, "no better"), (5, "that is it")):
        visitor.sow(house)
        shows(visitor, words)
        visitor.press("a")
    assert visitor.screen == "MoveMenu" and visitor.app.match.game.moves == b"\0"


def test_a_host_looks_deeper(monkeypatch):
    analyse, most = Engine.analyse, []
    monkeypatch.setattr(Engine, "analyse", lambda *given: most.append(given[2].most_nodes) or analyse(*given))
    visitor = visit(position=MISSED)
    visitor.app.handheld.effort = 4
    visitor.sow(0)
    visitor.press("start")
    visitor.choose("Agree", "Yes", "Review")
    assert min(most) > 2 * FIRST_LOOK and 4 * FIRST_LOOK in most and 12 * FIRST_LOOK in most


def test_the_last_five_games_are_kept_to_review_or_export():
    visitor, exported = visit("pimoroni_picosystem", draws=False), []
    for plies in range(1, 8):
        visitor.new_game(Against="A friend")
        visitor.play(plies, lambda game: game.legal_moves()[0])
        visitor.press("start")
        visitor.choose("Resign", "Yes", "Title")
        visitor = reboot(visitor)
    visitor.app.handheld.export = lambda match: exported.append(written(tree_of(match))) or b"Done"
    visitor.choose("Past games")
    for row in range(len(visitor.app.screen.items())):
        visitor.press(*["down"] * row, "a")
        visitor.choose("Export")
        visitor.read()
        visitor.choose("Review")
        visitor.press("b", "b")
        visitor.choose(*["Past games"] * (not row))  # the last game leads back to the title, as it does from its result
    games = [parse_record(text).game for text in exported]
    assert [(len(game.moves), game.outcome.reason) for game in games] == [
        (plies, "resignation") for plies in (7, 6, 5, 4, 3)
    ]


def test_playing_on_from_a_past_game_asks_before_losing_the_present_one(instant_engine):
    visitor = visit(flash=well_used("pybadge", played("Ec")), draws=False)
    visitor.choose("Past games", "Easy", "Review", "Step through")
    visitor.press("a")
    visitor.choose("Play from here")
    shows(visitor, "will be lost")


def test_a_very_long_game_is_kept_without_its_first_moves():
    profile, game = Profile(), long_game(900)
    game.agree_to_stop()
    end = game.position()
    keep(profile, match_of(game, 0), storage := Storage())
    visitor = visit(flash=saved("pybadge", profile, None), draws=False)
    visitor.choose("Past games", "Akoko")
    assert (len(visitor.app.screen.match.game.moves), visitor.app.screen.match.game.position()) == (600, end)
    assert storage.notices == ["saving.kept_shortened"]


def test_a_past_game_that_makes_no_sense_says_so():
    profile = Profile()
    profile.kept = [bytes(range(20))]
    visitor = visit(flash=saved("pybadge", profile, None), draws=False)
    visitor.choose("Past games", "North")
    shows(visitor, "cannot be opened")


def set_out(visitor, position):
    """By left, right and A alone, which every board has."""
    visitor.choose("Learn", "Set up", "Empty the board")
    editor, board = visitor.app.screen, Game(position).board
    for _ in range(28):
        visitor.press("a")
        while editor.slot != 13 and editor.board[editor.slot] != board[editor.slot]:
            if editor.slot == 12 and editor.board[:12] != board[:12]:
                break
            visitor.press("right" if editor.board[editor.slot] < board[editor.slot] else "left")
        visitor.press("a", "right")
    visitor.press("b")


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_a_position_can_be_set_out_analysed_and_played_from_either_side(board):
    visitor = visit(board, draws=False)
    set_out(visitor, MISSED)
    visitor.choose("Every move")
    assert [visitor.words(item.label) for item in visitor.app.screen.items()][0] == "F"
    assert len(visitor.app.screen.items()) == 4 and "Best: F" in screen_text(visitor.simulator)
    visitor.press("a", "b", "b")
    visitor.set("To move", "North")
    visitor.set("You play", "North")
    visitor.choose("Play from here")
    match = visitor.app.match
    assert (match.game.position(), match.computer.level, match.ranked) == ("4-1-0-1-0-1-1-0-2-0-1-17-10-10-S", 2, False)


def position_in_setup(visitor):
    visitor.choose("Set the seeds")
    board = bytes(visitor.app.screen.board)
    visitor.press("b")
    visitor.point_at("To move")
    return Game((board, visitor.words(visitor.item().value) == "North")).position()


def test_a_position_that_was_set_up_outlasts_back_a_restart_and_a_game():
    visitor, position = visit(draws=False), MISSED[:-1] + "N"
    set_out(visitor, MISSED)
    visitor.set("To move", "North")
    visitor.press("b")
    visitor.choose("Set up")
    assert position_in_setup(visitor) == position
    visitor = reboot(visitor)
    visitor.new_game()
    visitor.press("start")
    visitor.choose("Quit", "Learn", "Set up", "The game in progress")
    assert position_in_setup(visitor) == Game().position()
    visitor.press("b")
    visitor.choose("Set up", "The one that you set up")
    assert position_in_setup(visitor) == position


@pytest.mark.parametrize("edited", [False, True])
def test_to_analyse_any_position_during_a_ranked_game_asks_first_and_unranks_it(edited):
    visitor = ranked_game("pybadge", Game().position(), "Easy")
    visitor.sow(0)
    visitor.press("start")
    visitor.choose("Quit", "Learn", "Set up")
    if edited:
        visitor.press("a", "down", "b")
    visitor.choose("Every move", "No")
    assert (visitor.screen, visitor.app.match.ranked) == ("Setup", True)
    visitor.choose("Every move", "Yes")
    assert (visitor.screen, reboot(visitor).app.match.ranked) == ("Analysis", False)


def test_the_editor_always_has_48_seeds():
    visitor, dice = visit(draws=False), random.Random(1)
    visitor.choose("Learn", "Set up", "Set the seeds")
    for _ in range(40):
        visitor.press(*[dice.choice(("up", "down", "left", "right"))] * dice.choice((1, 5, 50)))
        assert sum(visitor.app.screen.board) == 48
    assert not visitor.simulator.reader.faults


def test_a_position_that_is_over_cannot_be_played():
    visitor = visit(draws=False)
    visitor.choose("Learn", "Set up", "Empty the board")
    visitor.press("b")
    visitor.choose("Play from here")
    shows(visitor, "That game is over")
    assert not visitor.app.match
