import os
import random
import struct
from pathlib import Path

import pytest

from helpers import unfinished_games

if not os.environ.get("CI"):
    pytest.importorskip("numba", reason='needs the train extra: pip install ".[train]"')

import numpy as np

from oware_core import search
from oware_core.book import ENTRY, book_key
from oware_core.chance import Chance
from oware_core.datafile import FOLDER, HEADER_SIZE
from oware_core.engine import Engine
from oware_core.game import RULE_SETS, Game
from oware_core.levels import EXPERT, LEVELS
from oware_tools.lab import baseline, learn, openings, solve
from oware_tools.players import fastest_engine


def body(name):
    return Path(FOLDER, name).read_bytes()[HEADER_SIZE:]


def test_the_compiled_search_plays_as_the_board_s_does_and_can_make_a_book():
    plain, compiled = Engine(), fastest_engine()
    for rule_set in RULE_SETS:
        for game in unfinished_games(21, rule_set):
            for level in LEVELS:
                for engine in (plain, compiled):
                    list(engine.think(game, level, Chance(3)))
                assert (plain.move, plain.score, plain.nodes) == (compiled.move, compiled.score, compiled.nodes)
    good = openings._good_moves("", 400_000, ())
    assert struct.pack(ENTRY, book_key(Game().board, 0), sum(1 << house for house in good)) in body("book.bin")


def test_the_endgame_table_is_what_its_command_makes_and_agrees_with_proven_results():
    assert solve.pack(solve.solve()) == body("endgame.bin")
    engine, dice, proven = Engine(), random.Random(1), 0
    deep = EXPERT._replace(most_depth=10, enough_nodes=10**6, most_nodes=10**6, parts=0)
    for _ in range(400):
        houses = np.bincount([dice.randrange(12) for _ in range(8)], minlength=12).tolist()
        game = Game("-".join(map(str, houses)) + "-20-20-S")
        if not game.outcome:
            list(engine.analyse(game, deep, game.legal_moves()))
            if abs(engine.score) > search.PROVEN:
                proven += 1
                assert np.sign(engine._endgame.share(houses, 0) - 4) == np.sign(engine.score)
    assert proven > 10


def test_the_search_evaluates_as_the_trainer_does():
    weights, found, engine = (
        np.frombuffer(body("evaluation.bin"), np.uint8).astype(int) - 128,
        np.zeros(18, int),
        Engine(),
    )
    for game in unfinished_games(80):
        house = game.legal_moves()[0]
        list(engine.analyse(game, EXPERT._replace(most_depth=1, parts=search.LEARNED), [house]))
        game.play(house)
        if not game.outcome:
            entries = found[: learn.entries(np.array(list(game.board)), game.side, found)]
            lead = game.board[12 + game.side] - game.board[13 - game.side]
            assert -engine.score == search.SEED * lead + weights[entries].sum()


def test_training_repeats_from_its_seed():
    shares = np.zeros(solve.positions_up_to(10), np.int64)
    assert learn.learn(400, 1, shares) == learn.learn(400, 1, shares) != learn.learn(400, 2, shares)


def four_terms(game, depth):
    if game.outcome:
        return 0 if game.outcome.winner is None else (10_000 + depth) * (1 if game.outcome.winner == game.side else -1)
    if not depth:
        own, other = (
            25 * game.board[12 + side]
            + sum(28 * (n > 12) - 54 * (n == 0) - 36 * (n in (1, 2)) for n in game.board[6 * side : 6 * side + 6])
            for side in (game.side, 1 - game.side)
        )
        return own - other
    values = []
    for house in game.legal_moves():
        game.play(house)
        values.append(-four_terms(game, depth - 1))
        game.undo()
    return max(values)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_baseline_is_full_width_minimax_on_its_four_terms(rule_set):
    for game in unfinished_games(100, rule_set):
        for depth in (1, 4):
            assert baseline.best_move(game, game.legal_moves(), depth)[1] == four_terms(game, depth)
