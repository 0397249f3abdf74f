import copy
import os
import pickle
import random
from collections import Counter

import pytest

from helpers import played, random_game, unfinished_games
from oware_core import game as why
from oware_core import rules
from oware_core.captures import capture
from oware_core.game import ABAPA, NO_SLAM, RULE_SETS, Game, IllegalMoveError
from oware_core.notation import NotationError, format_position
from oware_core.rules import LETTERS, NORTH, SOUTH
from oware_tools.bench.saves import long_game, quiet_game
from oware_tools.cli.perft import perft

PERFT = (6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872, 18137964)  # as Aalina publishes them


@pytest.mark.parametrize("depth", range(1, 10))
def test_perft(depth):
    assert perft(Game(), depth) == PERFT[depth - 1]


@pytest.mark.parametrize(
    ("before", "after"),
    {
        "chain stops at a 5": ("1-0-0-0-0-4-1-4-1-2-5-0-15-15-S", "1-0-0-0-0-0-2-5-0-0-5-0-20-15-N"),
        "24 is no win": ("0-0-0-0-1-2-1-1-3-0-0-0-20-20-S", "0-0-0-0-1-0-0-0-3-0-0-0-24-20-N"),
        "11 seeds": ("1-0-0-0-0-11-1-0-0-0-0-3-16-16-S", "2-1-1-1-1-0-2-1-1-1-1-4-16-16-N"),
        "12 seeds": ("1-0-0-0-0-12-1-0-0-0-0-3-16-15-S", "2-1-1-1-1-0-0-1-1-1-1-4-19-15-N"),
        "two laps": ("0-0-0-0-0-23-0-4-0-0-0-0-11-10-S", "2-2-2-2-2-0-0-6-2-2-2-2-14-10-N"),
        "grand slam": ("1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", "1-0-0-0-0-0-2-3-0-0-0-0-21-21-N"),
    }.values(),
)
def test_sowing_and_capturing(before, after):
    game = played("F", before)
    assert (game.position(), game.outcome) == (after, None)


@pytest.mark.parametrize(
    ("rule_set", "before", "moves", "bowls", "outcome"),
    [
        (ABAPA, "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S", "F", (26, 20), (SOUTH, why.MAJORITY)),
        (ABAPA, "0-0-0-0-0-2-1-2-0-0-0-0-22-21-S", "F", (22, 26), (NORTH, why.NO_MOVE)),
        (ABAPA, "3-1-0-1-0-0-0-0-0-0-0-1-19-23-N", "f", (25, 23), (SOUTH, why.NO_MOVE)),
        (ABAPA, "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdEe", (24, 24), (None, why.REPETITION)),
        (ABAPA, "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S", "", (24, 24), (None, why.NO_MOVE)),
        (ABAPA, "1-0-0-0-0-0-0-0-0-0-0-1-21-25-S", "", (21, 25), (NORTH, why.MAJORITY)),
        (NO_SLAM, "0-0-0-0-0-2-1-2-0-0-0-0-22-21-S", "", (24, 24), (None, why.NO_MOVE)),
        (NO_SLAM, "0-0-0-0-0-1-1-0-0-0-0-2-22-22-S", "F", (24, 22), (SOUTH, why.TOO_FEW)),
    ],
)
def test_endings(rule_set, before, moves, bowls, outcome):
    game = played(moves, before, rule_set)
    assert (tuple(game.board[12:]), game.outcome, game.legal_moves()) == (bowls, outcome, [])


def test_must_feed():
    assert [LETTERS[house] for house in Game("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S").legal_moves()] == ["C", "F"]


@pytest.mark.parametrize(
    ("position", "house", "cause"),
    [
        ("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S", 0, "feed"),
        ("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S", 1, "empty"),
        ("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S", 6, "South's turn"),
        ("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S", -1, "no house"),
        ("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S", "C", "no house"),
        ("1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", 5, "grand slam"),
        ("1-0-0-0-0-0-0-0-0-0-0-1-21-25-S", 0, "over"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(position, house, cause):
    game = Game(position, NO_SLAM)
    with pytest.raises(IllegalMoveError, match=cause):
        game.play(house)
    assert (game.position(), game.moves) == (position, b"")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("4-4-4-S", "15 fields"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-X", "S or N"),
        ("4-4-4-4-4-4-4-4-4-4-4-\u00b2-0-0-S", "not a number"),
        ("4-4-4-4-4-4-4-4-4-4-4-400-0-0-S", "444"),
    ],
)
def test_an_impossible_position_names_its_cause(position, cause):
    with pytest.raises(NotationError, match=cause):
        Game(position)


def test_resigning_and_agreeing_can_be_undone():
    game = played("FfB")
    before = game.position()
    game.resign(SOUTH)
    assert game.outcome == (NORTH, why.RESIGNATION)
    game.undo()
    game.agree_to_stop()
    assert (sum(game.board[12:]), game.outcome.reason) == (48, why.AGREEMENT)
    game.undo()
    assert (game.position(), game.outcome, len(game.moves)) == (before, None, 3)


@pytest.mark.parametrize("make", [lambda: long_game(1100), lambda: random_game(1), lambda: random_game(2, NO_SLAM)])
def test_undo_retraces_every_position_and_its_history(make):
    game = make()
    forward, states = Game(rule_set=game.rule_set), []
    for house in game.moves:
        states.append((forward.position(), list(forward.keys), None))
        forward.play(house)
    for state in reversed(states):
        game.undo()
        assert (game.position(), game.keys, game.outcome) == state
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()


def test_looking_ahead_writes_nothing_to_the_game_and_sees_what_playing_does():
    for game in unfinished_games(40):
        frozen = copy.copy(game)
        frozen.board, frozen.moves, frozen.keys = bytes(game.board), bytes(game.moves), tuple(game.keys)
        before = dict(vars(frozen))
        for house in game.legal_moves():
            game.play(house)
            assert (frozen.outcome_after(house), vars(frozen)) == (game.outcome, before)
            game.undo()


def test_a_repetition_is_seen_however_long_ago_the_position_was():
    dice, gaps = random.Random(1), []
    for _ in range(30):
        game, seen = Game("1-1-0-1-0-1-1-0-1-0-0-1-20-21-S"), {}
        while not game.outcome:
            seen[game.position()] = len(game.moves)
            quiet = [house for house in game.legal_moves() if not capture(game.board, house)[0]]
            house, board = dice.choice(quiet or game.legal_moves()), bytearray(game.board)
            rules.play(board, house)
            game.play(house)
            earlier = seen.get(format_position(board, game.side))
            assert bool(game.outcome and game.outcome.reason == why.REPETITION) == (earlier is not None)
        assert Game(game.start, moves=game.moves[:]).outcome == game.outcome
        gaps.append(len(game.moves) - (len(game.moves) if earlier is None else earlier))
    assert max(gaps) > why.MOST_KEYS


def test_a_game_grows_by_a_byte_a_ply_even_with_no_capture():
    short, long = (pickle.dumps(vars(quiet_game(plies))) for plies in (300, 900))
    assert len(long) - len(short) < 620


def test_a_shared_key_is_not_a_repetition(monkeypatch):
    monkeypatch.setattr("oware_core.game.position_key", lambda board, side: 7)
    assert played("FfAaBbCcDdE", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S").outcome is None


def test_abapa_agrees_with_openspiel_move_by_move():
    pyspiel = __import__("pyspiel") if os.environ.get("CI") else pytest.importorskip("pyspiel")
    endings = Counter()
    for seed in range(1500):
        dice, game, state = random.Random(seed), Game(), pyspiel.load_game("oware").new_initial_state()
        while not game.outcome:
            assert [house % 6 for house in game.legal_moves()] == state.legal_actions()
            house = dice.choice(game.legal_moves())
            game.play(house)
            state.apply_action(house % 6)
            ours = list(game.board)
            if game.outcome:  # OpenSpiel sweeps the board at 25 too
                ours = [0] * 12 + [ours[12] + sum(ours[:6]), ours[13] + sum(ours[6:12])]
            assert [round(48 * share) for share in state.observation_tensor(0)] == ours
        assert state.is_terminal()
        assert state.returns()[0] == {SOUTH: 1, None: 0, NORTH: -1}[game.outcome.winner]
        endings.update((game.outcome.reason, game.outcome.winner))
    assert set(endings) == {why.MAJORITY, why.NO_MOVE, why.REPETITION, SOUTH, NORTH, None}


def test_a_slam_is_seen_without_sowing():
    dice, slams = random.Random(1), 0
    for _ in range(20_000):
        mine, theirs = dice.choices((0, 1, 3, 6, 9, 12, 17, 22, 28), k=6), dice.choices((0, 0, 0, 1, 1, 2), k=6)
        refused = naive_moves(mine, theirs, False).keys() - naive_moves(mine, theirs, True).keys()
        for side, board in enumerate((bytes(mine + theirs), bytes(theirs + mine))):
            assert {column for column in range(6) if rules.is_slam(board, 6 * side + column)} == refused
        slams += len(refused)
    assert slams > 200


def naive_moves(mine, theirs, no_slam):
    """The rule book again, with no shared code: each legal column's rows and capture."""
    moves = {}
    for column, seeds in enumerate(mine):
        ring = mine + theirs
        ring[column] = 0
        path = [at % 12 for at in range(column + 1, column + 60) if at % 12 != column][:seeds]
        for at in path:
            ring[at] += 1
        if not seeds or not any(ring[6:]):
            continue
        left, at = ring[:], path[-1]
        while at > 5 and left[at] in (2, 3):
            left[at], at = 0, at - 1
        if any(left[6:]):
            moves[column] = left[:6], left[6:], sum(ring) - sum(left)
        elif not no_slam:
            moves[column] = ring[:6], ring[6:], 0
    return moves


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_both_rule_sets_agree_with_a_naive_implementation(rule_set):
    reasons = set()
    for seed in range(300):
        dice, game, seen = random.Random(seed), Game(rule_set=rule_set), set()
        mine, theirs, bowls, side, reason = [4] * 6, [4] * 6, [0, 0], 0, None
        while not reason:
            moves = naive_moves(mine, theirs, rule_set == NO_SLAM)
            assert [house % 6 for house in game.legal_moves()] == list(moves)
            seen.add((side, *mine, *theirs))
            column = dice.choice(list(moves))
            game.play(6 * side + column)
            theirs, mine, taken = moves[column]
            bowls[side] += taken
            side = 1 - side
            if max(bowls) > 24:
                reason = why.MAJORITY
            elif not naive_moves(mine, theirs, rule_set == NO_SLAM):
                reason = why.NO_MOVE
            elif rule_set == NO_SLAM and sum(mine + theirs) <= 2:
                reason = why.TOO_FEW
            elif (side, *mine, *theirs) in seen:
                reason = why.REPETITION
        if reason in (why.NO_MOVE, why.REPETITION):
            bowls[side] += sum(mine)
            bowls[1 - side] += sum(theirs)
        assert (game.outcome.reason, list(game.board[12:])) == (reason, bowls)
        reasons.add(reason)
    assert len(reasons) == 3 + (rule_set == NO_SLAM)
