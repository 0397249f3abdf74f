import random
import shutil
import struct

import pytest

from helpers import endings, played, random_game, unfinished_games
from oware_core.chance import Chance
from oware_core.datafile import HEADER_SIZE
from oware_core.engine import evaluation, search, search_constants
from oware_core.engine.book import ENTRY, NO_MOVE, SCORE_UNIT, book_key, book_scores
from oware_core.engine.engine import BROAD_STAGES, NARROW_STAGES, SLICE_NODES, Engine
from oware_core.engine.levels import EASY, EXPERT, LEVELS, MASTER, NORMAL, effort
from oware_core.engine.search_constants import PROVEN, SEED, WIN
from oware_core.engine.search_flags import CHAINS, ENDGAME, MEMORY, ORDERING, SPECIALISTS, THRIFT
from oware_core.engine.tables import ENDGAME_KIND, SHARES, WAYS, data_folder, table_bytes
from oware_core.game import ABAPA, NO_SLAM, RULE_SETS, Game, IllegalMoveError
from oware_core.position_keys import position_key
from oware_tools.cli.perft import after
from oware_tools.files import framed
from oware_tools.strength.players import fastest_engine

ENGINE = Engine()
STEADY = EXPERT._replace(parts=EXPERT.parts - THRIFT)
LAPS = ("0-25-1-0-3-0-0-2-0-13-1-0-1-2-S", "1-0-0-0-0-1-0-0-0-0-0-46-0-0-N")


def choose(game, level=EXPERT, seed=1, engine=ENGINE):
    list(engine.think(game, level, Chance(seed)))
    return engine.move


def score(game, depth, parts=0):
    level = EXPERT._replace(most_depth=depth, enough_nodes=10**8, most_nodes=10**8, parts=CHAINS | parts)
    list(ENGINE.analyse(game, level, game.legal_moves()))
    return ENGINE.score


def minimax(game, depth, ply=0):
    if game.outcome:
        return 0 if game.outcome.winner is None else (WIN + 1 - ply) * (1 if game.outcome.winner == game.side else -1)
    if not depth:
        return SEED * (game.board[12 + game.side] - game.board[13 - game.side])
    return max(-minimax(after(game, house), depth - 1, ply + 1) for house in game.legal_moves())


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_search_returns_minimax_s_value(rule_set):
    for game in [*unfinished_games(120, rule_set), *(Game(position, rule_set) for position in LAPS)]:
        for depth in (1, 2, 5):
            assert score(game, depth) == score(game, depth, ORDERING) == minimax(game, depth), game.position()


def remembering(depth):
    return effort(depth, 10**8, 10**8, CHAINS | MEMORY)


def replies(game):
    """After each legal move: the page and the place in the memory of the position reached, and its check."""
    for house in game.legal_moves():
        game.play(house)
        page, at = divmod(
            game.keys[-1] % (search_constants.MEMORY_PAGES * search_constants.PAGE_SIZE), search_constants.PAGE_SIZE
        )
        yield ENGINE._buffers[2][page], ENGINE._buffers[3][page], at, game.keys[-1] >> search._CHECK_SHIFT
        game.undo()


def test_what_the_memory_notes_is_true():
    seen = set()
    for game in (random_game(seed, plies=6 + seed % 10) for seed in range(40)):
        list(ENGINE.analyse(game, remembering(4), game.legal_moves()))
        for checks, notes, at, check in replies(game):
            if checks[at] == check:
                noted, known = notes[at] >> search._SCORE_SHIFT, notes[at] & (search._AT_LEAST | search._AT_MOST)
                truth = minimax(game, 3)
                if notes[at] >> search._DEPTH_SHIFT & search._DEPTH_MASK == 3 * search._PLY:  # and has not worn away
                    assert truth >= noted or not known & search._AT_LEAST
                    assert truth <= noted or not known & search._AT_MOST
                    seen.add((known, truth == noted))
    assert {(search._AT_LEAST, False), (search._AT_LEAST | search._AT_MOST, True)} <= seen


@pytest.mark.parametrize(
    ("known", "noted", "depth", "believed"),
    [
        (search._AT_LEAST, 1000, 1, True),
        (search._AT_MOST, -1000, 1, True),
        (search._AT_MOST, 1000, 1, False),
        (search._AT_LEAST, -1000, 1, False),
        (search._AT_LEAST, 1000, 0, False),
    ],
)
def test_a_note_is_believed_only_if_it_is_deep_enough_and_its_bound_settles_the_matter(known, noted, depth, believed):
    def nodes(note):
        game = played("FfBe")
        slices = ENGINE.analyse(game, remembering(2), game.legal_moves())
        next(slices)  # it has wiped its memory
        for checks, notes, at, check in replies(game):
            checks[at], notes[at] = check, note
        list(slices)
        return ENGINE.nodes

    note = noted << search._SCORE_SHIFT | depth * search._PLY << search._DEPTH_SHIFT | known
    assert (nodes(note) != nodes(0)) == believed


@pytest.mark.parametrize(
    ("level", "rule_set", "plies", "nodes", "position"),
    [
        (EASY, ABAPA, 100, 377, "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S"),
        (NORMAL, ABAPA, 156, 1230, "0-0-0-0-0-0-0-0-0-0-0-0-25-23-S"),
        (EXPERT, ABAPA, 191, 321_330, "0-1-0-0-1-0-1-1-1-1-0-0-26-16-N"),
        (EXPERT, NO_SLAM, 185, 296_066, "1-0-1-1-0-1-1-0-0-0-0-0-26-17-N"),
    ],
)
def test_a_level_plays_itself_node_for_node_as_it_was_measured(level, rule_set, plies, nodes, position):
    game, chance, searched = Game(rule_set=rule_set), Chance(1), 0
    while not game.outcome:
        list(ENGINE.think(game, level, chance))
        searched += ENGINE.nodes
        game.play(ENGINE.move)
    assert (len(game.moves), searched, game.position()) == (plies, nodes, position)


@pytest.mark.parametrize("position", ["0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "0-0-0-0-1-1-0-0-0-0-0-1-22-23-S"])
def test_it_sees_a_repetition_inside_its_own_lines(position):
    assert score(Game(position), 16) == minimax(Game(position), 16)


def test_its_keys_follow_the_game_s_through_laps_and_captures():
    for game in [*unfinished_games(40), *map(Game, LAPS)]:
        for house in game.legal_moves():
            list(ENGINE.analyse(game, EXPERT._replace(most_depth=3, parts=CHAINS), [house]))
            game.play(house)
            if ENGINE.depth == 3 and not game.outcome and not all(map(game.outcome_after, game.legal_moves())):
                assert ENGINE._buffers[1][1][search._KEY] == position_key(game.board, game.side)
            game.undo()


def test_it_has_a_legal_move_after_every_slice_and_leaves_the_game_alone():
    for game in unfinished_games(14):
        before, legal, nodes = game.position(), game.legal_moves(), 0
        slices = ENGINE.think(game, EXPERT, Chance(1))
        assert ENGINE.move in legal
        for _ in slices:
            assert ENGINE.move in legal and ENGINE.nodes - nodes <= SLICE_NODES + 3
            nodes = ENGINE.nodes
        assert game.position() == before and ENGINE.nodes <= EXPERT.most_nodes + search_constants.DEFENCE_NODES + 6


def test_a_forced_move_takes_no_search_and_a_finished_game_has_none():
    assert list(ENGINE.think(Game("0-0-0-0-0-3-4-4-4-4-4-4-11-10-S"), EXPERT, Chance(1))) == []
    assert ENGINE.move == 5
    with pytest.raises(IllegalMoveError):
        choose(random_game(1))


@pytest.mark.parametrize("level", LEVELS[:-1], ids=lambda level: level.name)  # Master differs only in its nodes
def test_a_level_repeats_from_a_seed_and_varies_between_seeds(level):
    def opening(seed):
        game, chance = Game(), Chance(seed)
        while not game.outcome and len(game.moves) < 30:
            list(engine.think(game, level, chance))
            game.play(engine.move)
        return bytes(game.moves)

    engine = fastest_engine()
    assert opening(1) == opening(1)
    assert len({opening(seed) for seed in range(10)}) >= 8


@pytest.mark.parametrize("level", [EASY, NORMAL, EXPERT], ids=lambda level: level.name)
def test_a_remembered_game_seldom_replays(level):
    def moves(seed):
        """South plays well and by rote, so only North's seed can change the game."""
        game, chance = Game(), Chance(seed)
        while not game.outcome and len(game.moves) < 30:
            list(engine.think(game, level, chance) if game.side else engine.think(game, rote, Chance(0)))
            game.play(engine.move)
        return bytes(game.moves)

    engine, rote = fastest_engine(), EXPERT._replace(enough_nodes=1500, most_nodes=2000)
    remembered = moves(0)
    assert sum(moves(seed) == remembered for seed in range(1, 21)) <= 2


def test_easy_takes_a_capture_that_it_sees():
    assert {choose(Game("1-3-0-5-2-5-4-4-1-5-0-3-8-7-S"), EASY, seed) for seed in range(20)} == {3}


def test_expert_wins_at_once_when_it_can():
    assert {choose(Game("1-2-0-0-3-1-3-2-0-4-1-0-22-9-S"), seed=seed) for seed in range(10)} == {4}


def test_expert_avoids_a_repetition_that_loses_and_takes_one_that_wins():
    avoided = taken = 0
    for seed in range(2000):
        game = random_game(seed)
        if game.outcome.reason == "repetition" and game.outcome.winner is not None:
            winner, last = game.outcome.winner, game.moves[-1]
            game.undo()
            if len(game.legal_moves()) > 1:
                move = choose(game)
                if winner == game.side:
                    taken += 1
                    assert game.outcome_after(move).winner == winner
                elif ENGINE.score > -PROVEN:
                    avoided += 1
                    assert move != last
    assert avoided and taken


def test_an_ending_is_not_taken_for_a_position_in_the_book():
    game, engine = Game("0-0-1-0-1-1-0-0-0-0-0-5-19-21-S"), Engine()  # its search key is also that of an opening
    list(engine.think(game, EXPERT, Chance(1)))
    assert engine.nodes and engine.move == 4


def test_the_book_serves_whoever_sows_first_under_either_rules():
    south, north = Game(), Game("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N")
    assert choose(north) == choose(south) + 6 and ENGINE.nodes == 0
    choose(played("A"))
    assert ENGINE.nodes == 0
    assert choose(Game(rule_set=NO_SLAM)) == choose(south) and ENGINE.nodes == 0


def book_moves(game, level):
    return {choose(game, level, seed) for seed in range(60)}


def test_master_gives_nothing_away_in_the_book_and_the_levels_below_keep_their_variety():
    masters = experts = 0
    for game in (Game(), *(played(letter) for letter in "ABCDEF"), *(played("F" + letter) for letter in "abcdef")):
        scores = book_scores(data_folder() + "book.bin", book_key(game.board, game.side))
        assert [score != NO_MOVE for score in scores] == [
            house + 6 * game.side in game.legal_moves() for house in range(6)
        ]
        for level, most in ((MASTER, SEED // 8), (EXPERT, SEED // 2)):
            assert max(SCORE_UNIT * (max(scores) - scores[house % 6]) for house in book_moves(game, level)) <= most
        masters, experts = masters + len(book_moves(game, MASTER)), experts + len(book_moves(game, EXPERT))
    assert experts > masters
    assert book_moves(played("F"), MASTER) == {7, 11}  # b and f, which the book has level, and never e


def test_a_damaged_entry_of_the_book_is_not_believed(tmp_path):
    shutil.copytree(data_folder(), tmp_path, dirs_exist_ok=True)
    whole = (tmp_path / "book.bin").read_bytes()
    start = whole.index(struct.pack("<I", book_key(Game().board, 0)))
    for at in range(start, start + struct.calcsize(ENTRY)):
        (tmp_path / "book.bin").write_bytes(whole[:at] + bytes([whole[at] ^ 64]) + whole[at + 1 :])
        assert book_scores(f"{tmp_path}/book.bin", book_key(Game().board, 0)) == ()


@pytest.mark.parametrize("harm", ["left out", "damaged"])
def test_a_broad_set_stands_in_for_a_narrow_one_that_is_not_whole(tmp_path, harm):
    shutil.copytree(data_folder(), tmp_path, dirs_exist_ok=True)
    sets = (tmp_path / "evaluation.bin").read_bytes()[HEADER_SIZE:]
    broad = len(sets) // len(BROAD_STAGES + NARROW_STAGES) * len(BROAD_STAGES)
    narrow = bytes(byte ^ (at % 999 == 0) for at, byte in enumerate(sets[broad:])) if harm == "damaged" else b""
    (tmp_path / "evaluation.bin").write_bytes(framed(evaluation.KIND, sets[:broad] + narrow))
    short, general = Engine(f"{tmp_path}/"), EXPERT._replace(parts=EXPERT.parts - SPECIALISTS)

    def thoughts(engine, level):
        level = level._replace(most_nodes=300)
        return [(choose(game, level, engine=engine), engine.score) for game in unfinished_games(20)]

    assert thoughts(short, EXPERT) == thoughts(ENGINE, general) != thoughts(ENGINE, EXPERT)
    assert not short.damaged


def test_each_rule_set_has_its_own_endgame_table():
    games = [game for rule_set in RULE_SETS for game in endings(5, 60, rule_set)]
    assert ENGINE.lead(Game().board, 0, False) is None
    assert any(ENGINE.lead(game.board, 0, False) != ENGINE.lead(game.board, 0, True) for game in endings(6, 999))
    proven = 0
    for game in games:
        if abs(result := score(game, 14, MEMORY)) > PROVEN:
            proven += 1
            assert ENGINE.lead(game.board, 0, game.no_slam) * result > 0, (game.position(), game.rule_set)
    assert proven > 10


def plies_to_lose(game, house):
    """Return how long the mover lasts after this move by best play, up to eight plies. This search is minimax's."""
    list(ENGINE.analyse(game, effort(8, 10**8, 10**8, CHAINS | ORDERING), [house]))
    return WIN + 1 + ENGINE.score if ENGINE.score < -PROVEN else 9


@pytest.mark.parametrize("level", LEVELS[LEVELS.index(EXPERT) :], ids=lambda level: level.name)
def test_a_lost_game_is_defended_for_as_long_as_it_can_be(level):
    games, telling = [Game("1-1-0-0-1-4-1-1-1-1-0-2-14-21-S")], 0
    games += [game for seeds in (9, 13, 14, 16) for game in endings(seeds, 12, other_bowl=22)]
    for game in games:
        lasts = {house: plies_to_lose(game, house) for house in game.legal_moves()}
        if min(lasts.values()) < max(lasts.values()):
            telling += 1
            assert lasts[choose(game, level)] == max(lasts.values()), game.position()
    assert telling >= 15


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_narrow_win_is_taken_by_the_table_s_way(rule_set):
    quick, wayless = STEADY._replace(enough_nodes=100, most_nodes=200), Engine()
    wayless._ways = [ways._replace(most_seeds=-1) for ways in wayless._ways]
    starts = [game.start for game in endings(8, 160, rule_set) if ENGINE.lead(game.board, 0, game.no_slam) == 2]

    def plies(engine, start):
        game = Game(start, rule_set)
        while not game.outcome:
            game.play(choose(game, quick, engine=engine))
        assert game.outcome.winner == 0 or engine is wayless, start
        return len(game.moves)

    assert len(starts) > 10
    assert sum(plies(ENGINE, start) for start in starts) < sum(plies(wayless, start) for start in starts)


def test_thrift_spares_nodes_when_a_side_is_well_ahead():
    def nodes(bowls, level):
        total = 0
        for houses in ("3-3-3-3-3-3-3-3-3-3-3-3", "1-0-8-2-9-1-0-3-2-7-1-2", "2-6-0-5-1-4-4-1-5-0-6-2"):
            choose(Game(f"{houses}-{bowls}-S"), level)
            total += ENGINE.nodes
        return total

    for bowls in ("12-0", "0-12"):
        assert nodes(bowls, EXPERT) < 0.7 * min(nodes("6-6", EXPERT), nodes(bowls, STEADY))


def test_the_pace_of_a_search_does_not_change_it():
    for game in unfinished_games(7):
        usual = choose(game), ENGINE.score, ENGINE.nodes
        slices = ENGINE.think(game, EXPERT, Chance(1))
        ENGINE.pace(5)
        assert len(list(slices)) >= usual[2] // 9 and (ENGINE.move, ENGINE.score, ENGINE.nodes) == usual


@pytest.mark.parametrize("name", ["evaluation.bin", "book.bin", *SHARES, *WAYS])
@pytest.mark.parametrize("harm", ["missing", "empty", "cut short", "scrambled"])
def test_it_plays_on_legally_with_a_bad_data_file(tmp_path, name, harm):
    shutil.copytree(data_folder(), tmp_path, dirs_exist_ok=True)
    whole = (tmp_path / name).read_bytes()
    noise = whole[:12] + random.Random(1).randbytes(len(whole) - 12)
    (tmp_path / name).write_bytes({"cut short": whole[:3000], "scrambled": noise}.get(harm, b""))
    if harm == "missing":
        (tmp_path / name).unlink()
    engine, level = Engine(f"{tmp_path}/"), EXPERT._replace(enough_nodes=200, most_nodes=300)
    assert engine.damaged != (name != "evaluation.bin" and harm == "scrambled")  # the others are too long to check
    for game in (Game(), *(Game("1-0-2-0-3-1-0-2-0-1-0-2-18-18-S", rule_set) for rule_set in RULE_SETS)):
        while not game.outcome:
            game.play(choose(game, level if game.side else NORMAL, engine=engine))
        assert sum(game.board) == 48


def test_a_shorter_endgame_table_is_read_as_far_as_it_goes(tmp_path):
    shutil.copytree(data_folder(), tmp_path, dirs_exist_ok=True)
    table = tmp_path / "endgame.bin"
    table.write_bytes(framed(ENDGAME_KIND, table.read_bytes()[HEADER_SIZE : HEADER_SIZE + table_bytes(SHARES[0], 8)]))
    short = Engine(f"{tmp_path}/")
    assert (table_bytes(SHARES[0], 8), short._shares[0].most_seeds, ENGINE._shares[0].most_seeds) == (62_985, 8, 12)

    def judged(engine, position, parts=ENDGAME):
        game = Game(position)
        list(engine.analyse(game, EXPERT._replace(most_depth=1, parts=CHAINS | parts), game.legal_moves()))
        return engine.move, engine.score

    eight, eleven = "1-0-2-0-1-1-0-2-0-1-0-0-20-20-S", "1-0-3-0-1-1-1-4-0-0-0-0-18-19-S"  # F takes 2, leaving 9
    assert judged(short, eight) == judged(ENGINE, eight)
    assert judged(short, eleven) == judged(ENGINE, eleven, 0) != judged(ENGINE, eleven)


def test_chance_is_even():
    chance = Chance(5)
    rolls = [chance.below(6) for _ in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in range(6))


def test_a_resting_engine_says_so_and_thinks_as_before_once_woken():
    engine, game = Engine(), Game("1-0-8-2-11-1-0-3-2-7-1-2-5-5-S")
    before = list(engine.think(game, EXPERT, Chance(1))), engine.move
    engine.rest()
    with pytest.raises(RuntimeError, match="resting"):
        engine.think(game, EXPERT, Chance(1))
    engine.wake()
    assert (list(engine.think(game, EXPERT, Chance(1))), engine.move) == before
