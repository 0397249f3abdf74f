"""Reviews, the games that are kept for them, and positions of one's own."""

import random
import re
from itertools import islice
from pathlib import Path

import pytest

from helpers import parse_record, played, random_game, ranked_game, reboot, screen_text, shows, visit
from oware_core.coaching.best_lines import CLOSE, QUICK, chance, weigh
from oware_core.coaching.review import Review
from oware_core.coaching.reviewer import costliest, look, look_closer, progress
from oware_core.engine.engine import Engine
from oware_core.engine.search_constants import SEED
from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.model.profile import Profile
from oware_handheld.save.past_games import keep
from oware_handheld.save.storage import Storage
from oware_tools.bench.saves import long_game, match_of, saved, well_used
from oware_tools.strength.players import fastest_engine

BLUNDERS = Path(__file__).parent / "data/blunders.txt"  # what `oware ladder --blunders --games 100` prints
MISSED = "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"  # where F takes 13


def test_a_review_finds_the_missed_capture():
    game = played("Aa", "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S")
    review = Review(game)
    list(look(review, fastest_engine()))
    assert (costliest(review, (0,)), review.best[0]) == ([(0, 0)], 5) and review.leads[0] > 0


def test_a_sure_loss_is_judged_by_its_true_margin_and_not_by_the_least_that_wins():
    """Deep searches with no shortcuts have B and C lose by 6, and D by 8. North could settle for 2 after C or D."""
    game, moves = Game("0-1-4-2-1-2-1-6-1-0-2-2-10-16-S"), []
    list(weigh(fastest_engine(), game, 8 * CLOSE, game.legal_moves(), moves))
    scores = {house: score / SEED for house, score, _ in moves}
    assert [scores[1], scores[2], scores[3]] == pytest.approx([-6, -6, -8], abs=2)
    assert moves[0][0] == 2


def test_most_of_a_board_s_blunders_are_mended_by_more_nodes():
    suite = [line.split() for line in BLUNDERS.read_text().splitlines() if line[0].isdigit()]
    mended = 0
    for position, blunder, *_ in suite:
        found = []
        list(weigh(fastest_engine(), Game(position), 16 * CLOSE, [], found))
        mended += LETTERS[found[0][0]] != blunder
    assert len(suite) >= 20 and mended >= 2 * len(suite) / 3


def test_a_lead_from_the_endgame_table_is_given_in_true_seeds_and_is_surer_than_an_estimate():
    game, moves, engine = Game("1-0-3-0-1-1-1-4-0-0-0-0-18-19-S"), [], fastest_engine()  # F takes 2, leaving 9
    list(weigh(engine, game, QUICK, [5], moves))
    _, score, odds = next(move for move in moves if move[0] == 5)
    game.play(5)
    assert score == -SEED * engine.lead(game.board, game.side, False) != 0
    assert abs(odds - 50) > abs(chance(score) - 50)


def test_a_review_has_the_board_before_any_move_however_far_it_has_got():
    game = random_game(3)
    review, boards, replay = Review(game), [], Game()
    for house in game.moves:
        boards.append(bytes(replay.board))
        replay.play(house)
    for steps in (0, 100, 10**6):
        list(islice(look(review, fastest_engine()), steps))
        assert [review.board_before(ply) for ply in range(len(boards) + 1)] == [*boards, game.board]
    whole = Review(game)
    list(look(whole, fastest_engine()))
    assert (review.leads, review.best) == (whole.leads, whole.best)  # though it was left twice


def test_a_long_game_s_review_keeps_few_notes_and_still_finds_the_worst_moves():
    game, nodes = long_game(150), 40
    whole, brief = Review(game), Review(game, most_notes=32)
    for review in (whole, brief):
        list(look(review, fastest_engine(), nodes))
    assert (len(whole.costs), len(brief.costs), len(brief.leads)) == (150, 30, 31)
    for side in (0, 1):
        assert costliest(brief, (side,))[0][0] == costliest(whole, (side,))[0][0]
    noted = {ply: note for ply in range(150) if (note := brief.note_on(ply)) is not None}
    assert len(noted) == 30 and all(brief.board_before(ply) == whole.board_before(ply) for ply in range(151))
    for ply, note in noted.items():
        assert (brief.best[note], brief.leads[note]) == (whole.best[ply], whole.leads[ply])
        assert brief.lost[note] == max(whole.lost[ply // 10 * 10 + ply % 2 :][:10:2])


def test_mistakes_are_ranked_by_the_chance_that_they_gave_away_and_not_by_seeds():
    hopeless = []
    for seed in range(10):
        review = Review(random_game(seed))
        list(look(review, fastest_engine()))
        list(look_closer(review, fastest_engine(), (0, 1)))
        assert review.lost[costliest(review)[0][1]] == max(review.lost) and progress(review) == 100
        for note, lost in enumerate(review.lost):
            if review.leads[note] * (-1) ** note <= -7 * 8:
                hopeless.append((review.costs[note] // 8, lost))
    assert max(hopeless)[0] >= 4 and all(lost < 10 for _, lost in hopeless)


def test_the_command_measures_how_often_the_worst_move_is_found(oware):
    assert re.search(r"in \d of 1 games", oware("ladder", "--review", "--games", "1", "--jobs", "1")[1])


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
    assert len(visitor.app.screen.items()) == 4
    visitor.press("down", "a")
    shown = screen_text(visitor.simulator)
    assert re.search(r"f e d c b a\n.*\nA B C D E F\n\d+\. [A-F] costs \d+%", shown, re.S)
    visitor.press("right", "left")
    assert screen_text(visitor.simulator) == shown


def at_the_mistake():
    visitor = visit(position=MISSED)
    visitor.sow(0)
    visitor.press("start")
    visitor.choose("Agree", "Yes", "Review", "Move 1: A")
    visitor.press("a")
    return visitor


def test_a_mistake_s_cost_and_the_better_move_are_played_out():
    visitor = at_the_mistake()
    visitor.choose("What it cost")
    assert visitor.app.screen.game.moves[0] == 0 and len(visitor.app.screen.game.moves) > 1
    visitor.press("b")
    visitor.choose("The better move")
    assert visitor.app.screen.game.moves[0] == 5 and re.search(
        "South (gains 1\\d|wins)", screen_text(visitor.simulator)
    )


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
    assert {*most} == {1200, 28_000}


def test_the_last_five_games_are_kept_to_review_or_export():
    visitor, exported = visit("pimoroni_picosystem", draws=False), []
    for plies in range(1, 8):
        visitor.new_game(Against="A friend")
        visitor.play(plies, lambda game: game.legal_moves()[0])
        visitor.press("start")
        visitor.choose("Resign", "Yes", "Title")
        visitor = reboot(visitor)
    visitor.app.handheld.export = lambda lines: (exported.append("\n".join(lines)), ("export.printed", b""))[1]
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
