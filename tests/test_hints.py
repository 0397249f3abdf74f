"""Previews, hints, and seeing the last move again."""

import re
from collections import Counter

import pytest

from helpers import (
    most_in_hand,
    most_taken,
    played,
    ranked_game,
    screen_counts,
    screen_text,
    shows,
    unfinished_games,
    visit,
)
from oware_core.captures import capture
from oware_core.coaching.best_lines import best_two
from oware_core.coaching.reasons import in_hand, point, warning
from oware_core.game import RULE_SETS, Game
from oware_tools.strength.hint_accuracy import FILLER, checked, position
from oware_tools.strength.players import fastest_engine

TAKES = "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"  # where F takes 13


def test_a_deeper_search_bears_out_what_hints_say_and_few_are_filler():
    """The referee here is the same search with more nodes. `oware ladder --hints` has a stronger one."""
    hints = [checked(position(seed), fastest_engine(), 20_000) for seed in range(150)]
    reasons = Counter(hint.reason for hint in hints)
    assert sum(hint.is_borne_out and hint.is_fair for hint in hints) >= 0.92 * len(hints)
    assert reasons[FILLER] < len(hints) / 10 and len(reasons) >= 15


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_what_a_hint_says_will_happen_at_once_is_so(rule_set):
    kinds = set()
    for game in unfinished_games(150, rule_set):
        moves, lines = [], []
        list(best_two(fastest_engine(), game, 300, moves, lines))
        (reason, count), told = point(game, moves, lines), warning(game, moves[0], lines[0]) or ("", 0)
        one, two, side, outcome = game.ahead(), game.ahead(), game.side, game.outcome_after(moves[0][0])
        takes = one.play(moves[0][0]), two.play(moves[-1][0])
        risks = [0 if each.outcome else most_taken(each.board, 1 - side) for each in (one, two)]
        facts = {
            "why.takes": count == takes[0] > takes[1],
            "why.saves": risks[0] < count <= risks[1],
            "why.wins_now": outcome and outcome.winner == side,
            "why.only_move": len(game.legal_moves()) == 1,
            "why.in_hand": in_hand(two.board, side) < in_hand(one.board, side) <= most_in_hand(one.board, side),
        }
        assert facts.get(reason, True), (game.position(), reason)
        assert told[0] == "warning.losing" or outcome or told[1] == risks[0], game.position()
        kinds.add(reason)
    assert kinds >= set(facts)


def hint_at(position, board="pybadge"):
    visitor = visit(board, position=position, level="Easy")
    visitor.press("start")
    visitor.choose("Hint")
    return visitor


@pytest.mark.parametrize(
    "position, words",
    [
        ("2-1-0-1-0-1-3-1-6-0-0-1-9-23-S", "every move loses the game"),
        ("0-0-0-2-0-9-1-0-0-2-2-13-2-17-S", "every move loses the game|The game is probably lost"),
        ("0-10-1-8-6-2-7-0-0-8-6-0-0-0-S", "lets them take [23]"),
        ("0-0-1-0-0-1-0-9-2-0-0-10-4-21-S", "every move loses the game|The game is probably lost"),
    ],
)
def test_a_hint_hides_no_coming_loss(position, words):
    assert re.search(words, " ".join(screen_text(hint_at(position).simulator).split()))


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


@pytest.mark.parametrize("board, shows_it", [("pybadge", "select"), ("adafruit_macropad_rp2040", "start")])
def test_a_hint_names_its_house_plays_out_its_line_and_comes_back(board, shows_it):
    visitor, boards = hint_at(TAKES, board), set()
    shows(visitor, "F takes 13 seeds")
    words = visitor.app.screen.words
    visitor.simulator.after_step = lambda rest_ms: boards.add(bytes(visitor.app.screen.game.board))
    visitor.press(shows_it)
    visitor.simulator.after_step = None
    assert len(boards) >= 3 and visitor.app.screen.words == words
    visitor.press("b")
    assert (visitor.screen, visitor.app.match.game.position()) == ("Play", TAKES)


@pytest.mark.parametrize(
    "board, keys, house",
    [("pybadge", ["a"], 5), ("pybadge", ["left", "a"], 4), ("adafruit_macropad_rp2040", ["bottom1"], 0)],
)
def test_under_a_hint_any_house_can_be_chosen_as_in_a_game(board, keys, house):
    visitor = hint_at(TAKES, board)
    visitor.press(*keys)
    assert visitor.app.match.game.moves[0] == house


@pytest.mark.parametrize("key", ["a", "select"])
def test_a_hint_s_house_can_be_sown_or_shown_before_its_reason_has_come(key):
    visitor = visit(position=TAKES, level="Easy")
    visitor.simulator.tap("select")
    while "Sow F" not in screen_text(visitor.simulator):
        visitor.simulator.step()
    visitor.simulator.tap(key)
    while not getattr(visitor.app.screen, "moving", None):
        visitor.simulator.step()
    assert visitor.app.screen.game.moves[0] == 5 and len(visitor.app.match.game.moves) == (key == "a")


def test_the_pause_menu_s_rows_keep_their_places_while_the_computer_thinks():
    visitor = visit(position=Game().position(), level="Easy")
    visitor.sow(0)
    visitor.press("start")
    rows = [item.name for item in visitor.app.screen.items()]
    visitor.app.match.game.play(visitor.app.match.game.legal_moves()[0])
    visitor.app.screen.relist()
    assert [item.name for item in visitor.app.screen.items()] == rows
    visitor.choose("Hint")
    shows(visitor, "when it is your turn")


def test_the_board_before_the_last_move_is_known():
    for game in unfinished_games(100):
        if game.moves:
            before = game.before_last()
            game.undo()
            assert before == game.board


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_the_last_move_can_be_shown_again_and_that_costs_no_ranking(board):
    visitor, shown = ranked_game(board, Game().position(), "Easy"), []
    visitor.sow(4)
    game, visitor.patient = visitor.app.match.game, True
    moves, counts = bytes(game.moves), screen_counts(visitor.simulator)
    visitor.simulator.after_step = lambda rest_ms: shown.append(
        bytes(getattr(visitor.app.screen, "moving", None) or b"")
    )
    visitor.press("start")
    visitor.choose("Show that again")
    assert next(filter(None, shown)) == played("E").board
    assert (game.moves, screen_counts(visitor.simulator), visitor.app.match.ranked) == (moves, counts, True)
