import os
import struct
from pathlib import Path

import pytest

from helpers import unfinished_games

if not os.environ.get("CI"):
    pytest.importorskip("numba", reason='needs the train extra: pip install ".[train]"')

import numpy as np

from oware_core import DATA
from oware_core.chance import Chance
from oware_core.datafile import HEADER_SIZE
from oware_core.engine import search_constants
from oware_core.engine.book import ENTRY, book_key
from oware_core.engine.engine import STAGES, Engine
from oware_core.engine.evaluation import BYTE_TABLES, WORD_TABLES
from oware_core.engine.levels import LEVELS, effort
from oware_core.engine.search_flags import CHAINS, LEARNED
from oware_core.engine.tables import SHARES, WAYS
from oware_core.game import RULE_SETS, Game
from oware_tools.cli.perft import after
from oware_tools.lab import baseline, learn, network, openings, solve
from oware_tools.strength.players import fastest_engine


def body(name):
    return Path(DATA, name).read_bytes()[HEADER_SIZE:]


def test_the_compiled_search_plays_as_the_board_s_does_and_can_make_a_book():
    plain, compiled = Engine(), fastest_engine()
    for rule_set in RULE_SETS:
        for game in unfinished_games(21, rule_set):
            for level in LEVELS:
                for engine in (plain, compiled):
                    list(engine.think(game, level, Chance(3)))
                assert (plain.move, plain.score, plain.nodes) == (compiled.move, compiled.score, compiled.nodes)
    good = openings._good_moves("", 200_000, ())
    assert struct.pack(ENTRY, book_key(Game().board, 0), sum(1 << house for house in good)) in body("book.bin")


@pytest.mark.parametrize("no_slam", [False, True])
def test_the_endgame_tables_start_as_their_command_makes_them(no_slam):
    for name, entries in zip((SHARES[no_slam], WAYS[no_slam]), solve.solve(8, no_slam)):
        assert body(name).startswith(solve.pack(entries)), name


def test_the_search_evaluates_as_the_trainer_does():
    layout = np.dtype([("bytes", "u1", sum(BYTE_TABLES)), ("words", "<i4", sum(WORD_TABLES))])
    stages, found, engine = np.frombuffer(body("evaluation.bin"), layout), np.zeros(network.WORDS + 2, int), Engine()
    for game in [
        *unfinished_games(80),
        *map(Game, ("0-25-1-0-3-0-0-2-0-13-1-0-1-2-N", "1-17-0-0-0-14-2-0-0-13-1-0-0-0-S")),
    ]:
        house, stage = game.legal_moves()[0], stages[np.searchsorted(STAGES, sum(game.board[:12]))]
        list(engine.analyse(game, effort(1, 1, 9, CHAINS | LEARNED), [house]))
        game.play(house)
        if not game.outcome:
            value = network.judge(np.array(list(game.board)), game.side, stage["words"], stage["bytes"], found)
            assert (
                -engine.score
                == search_constants.SEED * (game.board[12 + game.side] - game.board[13 - game.side]) + value
            )


def test_training_repeats_from_its_seed():
    def learned(seed):
        return learn.learn(100, seed, (np.zeros(solve.positions_up_to(4), np.int64),) * 2, (4, 4))

    assert learned(1) == learned(1) != learned(2)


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
    return max(-four_terms(after(game, house), depth - 1) for house in game.legal_moves())


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_baseline_is_full_width_minimax_on_its_four_terms(rule_set):
    for game in unfinished_games(100, rule_set):
        for depth in (1, 4):
            assert baseline.best_move(game, game.legal_moves(), depth)[1] == four_terms(game, depth)
