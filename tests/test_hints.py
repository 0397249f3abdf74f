"""Previews, hints, and seeing the last move again."""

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
from oware_core.captures import capture, threats
from oware_core.coaching.best_lines import follow
from oware_core.coaching.hint_reasons import reason
from oware_core.game import RULE_SETS, Game
from oware_tools.strength.players import fastest_engine
from oware_tools.strength.review_accuracy import middling_game


def line_from(game, first=(), among=()):
    line = list(first)
    list(follow(fastest_engine(), game, 1500, line, among))
    return line


def explained(game, house):
    others = [move for move in game.legal_moves() if move != house]
    line, other = line_from(game, [house]), line_from(game, among=others) if others else []
    return line, other, *reason(game, line, other)


def takings(game, line):
    ahead, taken = game.ahead(), [0, 0]
    for ply, house in enumerate(line):
        taken[ply % 2] += ahead.play(house)
    return taken


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_hint_s_reason_is_true(rule_set):
    kinds = set()
    for game, house in ((each, move) for each in unfinished_games(250, rule_set) for move in each.legal_moves()):
        line, other, message, count, second, _ = explained(game, house)
        (won, lost), (other_won, other_lost), side, old = (
            takings(game, line),
            takings(game, other),
            game.side,
            bytes(game.board),
        )
        row, theirs = slice(6 * side, 6 * side + 6), slice(6 - 6 * side, 12 - 6 * side)
        legal, seeds, new, outcome = game.legal_moves(), game.play(house), bytes(game.board), game.outcome
        game.undo()
        was, now = threats(old, 1 - side)[0], 0 if outcome else most_taken(new, 1 - side)
        truths = {
            "wins_game": outcome and outcome.winner == side,
            "only_move": len(legal) == 1,
            "captures": count == seeds,
            "ends_game": outcome,
            "meets_threat": count == was > now == 0,
            "prepares": count == won > lost == 0,
            "gives_to_take": count == won > lost == second > 0,
            "lessens_threat": count == now < was == second,
            "others_lose": count == other_lost - other_won > 0 == lost - won,
            "loses_less": count == other_lost - other_won > lost - won == second > 0,
            "threatens": count == threats(new, side)[0] > most_taken(old, side),
            "takes_back": count == won == lost,
            "builds_kroo": any(11 < after == count > before for before, after in zip(old[row], new[row])),
            "feeds_row": not any(old[theirs]) and count == sum(new[theirs]),
            "starves": new[theirs].count(0) == 5,
            "in_hand": count <= most_in_hand(new, side) > most_in_hand(new, 1 - side),
            "fewer_targets": sum(map(new[row].count, (1, 2))) < sum(map(old[row].count, (1, 2))),
            "keeps_kroo": 11 < count in new[row],
            "waits": not seeds,
        }
        kinds.add(kind := message.removeprefix("hint."))
        assert truths[kind], (game.position(), house, kind)
    assert len(kinds) >= len(truths) - 1


def test_under_a_tenth_of_the_reasons_for_good_moves_are_filler():
    reasons = Counter()
    for seed in range(4):
        game = Game()
        for house in middling_game(seed).moves:
            reasons[explained(game, line_from(game)[0])[2]] += 1
            game.play(house)
    assert reasons["hint.waits"] < reasons.total() / 10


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


def test_a_hint_names_its_point_plays_out_its_line_and_comes_back():
    position = "6-1-7-6-5-1-6-5-5-0-0-6-0-0-S"
    visitor, boards = visit(position=position, level="Easy"), set()
    visitor.press("select")
    shows(visitor, "This move leads to an even trade, of 2 seeds for 2")
    before = screen_text(visitor.simulator)
    visitor.simulator.after_step = lambda rest_ms: boards.add(bytes(visitor.app.screen.game.board))
    visitor.press("right")
    assert len(boards) == 5 and screen_text(visitor.simulator) == before
    visitor.press("b")
    assert visitor.app.match.game.position() == position
    visitor.press("select", "a")
    assert visitor.app.match.game.moves[0] == 5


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
