import os
import struct
from pathlib import Path

import pytest

from helpers import unfinished_games

if not os.environ.get("CI"):
    pytest.importorskip("numba", reason='needs the train extra: pip install ".[train]"')

import numpy as np

from oware_core.chance import Chance
from oware_core.datafile import HEADER_SIZE
from oware_core.engine.book import ENTRY, NO_MOVE, SCORE_UNIT, book_key, book_scores, good_houses
from oware_core.engine.engine import BROAD_STAGES, NARROW_LEAST, NARROW_STAGES, Engine
from oware_core.engine.evaluation import BYTE_TABLES, WORD_TABLES
from oware_core.engine.levels import LEVELS, effort
from oware_core.engine.search_constants import SEED
from oware_core.engine.search_flags import CHAINS, LEARNED, SPECIALISTS
from oware_core.engine.tables import BOOK, BOOK_KIND, SHARES, WAYS, data_folder
from oware_core.game import RULE_SETS, Game
from oware_tools.cli.perft import after
from oware_tools.files import framed
from oware_tools.lab import baseline, distil, network, openings, self_play, solve, teacher
from oware_tools.strength.players import fastest_engine

SET = np.dtype([("bytes", "u1", sum(BYTE_TABLES)), ("words", "<i4", sum(WORD_TABLES)), ("crc", "<u4")])


def body(name):
    return Path(data_folder(), name).read_bytes()[HEADER_SIZE:]


def test_the_compiled_search_plays_as_the_board_s_does():
    plain, compiled = Engine(), fastest_engine()
    for rule_set in RULE_SETS:
        for game in unfinished_games(21, rule_set):
            for level in LEVELS:
                for engine in (plain, compiled):
                    list(engine.think(game, level, Chance(3)))
                assert (plain.move, plain.score, plain.nodes) == (compiled.move, compiled.score, compiled.nodes)


def test_a_book_grows_along_the_likeliest_lines_and_backs_their_scores_up(tmp_path):
    made = openings.make_book("", 2000, 24)
    (path := tmp_path / BOOK).write_bytes(framed(BOOK_KIND, made))
    assert made == openings.make_book("", 2000, 24) and 20 <= len(made) // struct.calcsize(ENTRY) <= 24

    def scores(game):
        return book_scores(str(path), book_key(game.board, game.side))

    best = scores(Game()).index(max(scores(Game())))
    reply = scores(after(Game(), best))
    assert max(scores(Game())) == -max(reply)
    assert NO_MOVE not in reply and scores(after(after(Game(), best), 6 + reply.index(max(reply))))


def test_the_book_s_best_moves_stand_up_to_a_fresh_search():
    for game in (Game(), *(after(Game(), house) for house in range(6))):
        fresh = openings.searched("", 200_000, tuple(game.moves))
        scores = book_scores(data_folder() + BOOK, book_key(game.board, game.side))
        for house in good_houses(scores, game.legal_moves(), exacting=True):
            assert fresh[house % 6] >= max(fresh.values()) - SEED, game.position()
            assert abs(fresh[house % 6] - SCORE_UNIT * scores[house % 6]) <= 2 * SEED


@pytest.mark.parametrize("no_slam", [False, True])
def test_the_endgame_tables_start_as_their_command_makes_them(no_slam):
    for name, entries in zip((SHARES[no_slam], WAYS[no_slam]), solve.solve(8, no_slam)):
        assert body(name).startswith(solve.pack(entries)), name


def movers_first(game):
    return np.roll(np.frombuffer(game.board[:12], np.uint8), 6 * game.side)


@pytest.mark.parametrize("narrow", [0, SPECIALISTS])
def test_the_search_evaluates_as_the_trainer_does(narrow):
    sets, engine, used = np.frombuffer(body("evaluation.bin"), SET), Engine(), set()
    heavy = ("0-25-1-0-3-0-0-2-0-13-1-0-1-2-N", "1-17-0-0-0-14-2-0-0-13-1-0-0-0-S", "1-0-0-40-0-0-2-0-0-1-0-0-2-2-S")
    for game in [*unfinished_games(200), *map(Game, heavy)]:
        house, seeds = game.legal_moves()[0], sum(game.board[:12])
        stage = np.searchsorted(BROAD_STAGES, seeds)
        if narrow and seeds > NARROW_LEAST:
            stage = len(BROAD_STAGES) + np.searchsorted(NARROW_STAGES, seeds)
        list(engine.analyse(game, effort(1, 1, 9, CHAINS | LEARNED | narrow), [house]))
        game.play(house)
        if not game.outcome:
            tables = sets[stage]["words"].astype(np.int64), sets[stage]["bytes"].astype(np.int64)
            value = network.judge_all(movers_first(game)[None], *tables)[0]
            assert -engine.score == SEED * (game.board[12 + game.side] - game.board[13 - game.side]) + value
            used.add(stage)
    assert len(used) == (1 + len(NARROW_STAGES) if narrow else len(BROAD_STAGES))


@pytest.mark.slow
def test_training_repeats_from_its_seed_and_the_board_s_network_learns_from_the_teacher():
    shares = tuple(solve.solve(6, no_slam)[0] for no_slam in (False, True))

    def trained(seed):
        taught = self_play.taught(3000, seed, shares, (6, 6))
        return taught, distil.distil(taught, 3000, seed, shares[0], 6)

    taught, made = trained(1)
    assert made == trained(1)[1] != trained(2)[1]
    boards = np.array([movers_first(game) for game in unfinished_games(400) if 22 < sum(game.board[:12]) <= 34])
    middle, wanted = np.frombuffer(made, SET)[1], teacher.judge_all(boards, taught)
    learned = network.judge_all(boards, middle["words"].astype(np.int64), middle["bytes"].astype(np.int64))
    assert np.corrcoef(learned, wanted)[0, 1] > 0.8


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
