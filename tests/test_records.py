import io
import json
import random
import sys
import textwrap
import tracemalloc
from contextlib import suppress

import pytest

from helpers import parse_record, played, random_game
from notations import moves_of, said, written_as
from oware_core.game import NO_SLAM, RULE_SETS, Game
from oware_core.ogn import record
from oware_core.records.remarks import Remark
from oware_core.records.writing import written
from oware_core.rules import LETTERS
from oware_tools.bench.saves import quiet_game
from short_records import TINY, WIDE, short_records

CLEAN = '[Variant "Oware Abapa"]\n[South "Ren\u00e9e"]\n[Result "*"]\n\n1. F f 2. B e 3. C a *\n'
EXPECTED = played("FfBeCa").position()
SHORT_WIN = '[FEN "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S"]\n'


@pytest.mark.parametrize(
    "content",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
        ),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \n\n").encode() + b"\x1a",
        ("A bad day (club final, 2-1)\n\n" + CLEAN).encode(),
        CLEAN.replace('"*"', "\u201c*\u201d").replace(" f ", "\u00a0f\t").encode("cp1252"),
        CLEAN.replace("2. B", "{a (deep)\nthought} 2.B+0!? $1 (2. A {no)} (2. C) a) ; so\n2...").encode(),
        b"FfBeCa",
        b"F f B e C a",
        b"F,f,B,e,C,a\n",
        b"1) F f\n2) B e\n3) C a",
        b"1. F f; 2. B e; 3. C a",
        b"1. F f; 2. B e ; a bad face\n3. C a; 4. D was better",
        b"F; f; B; e; C; a;",
        b"1.Ff2.Be3.Ca",
        b"01/12/2026\n2026-12-01\nFfBeCa",
        b"1 F f\n2 B e\n3 C a",
        b"1. F 2. f 3. B 4. e 5. C 6. a",
        b"1. F 1... f 2. B {so} 2. ... e 3. C a",
        b"Ff\nBe\n\nCa",
        b"1. F f\n\n# a comment\n2. B e 3. C a",
        b'1. F f 2. B e 3. C a\n[South "A"]',
        b"Club night :-)\n-----\n1. F f 2. B e 3. C a *\nThanks for the game (rematch soon",
        b"[Variant 'Oware Abapa'] [Round 3]\nFfBeCa",
        '[Variant "Awalé"] \uff11. \uff26 f 2. B e 3. C 3\u2026 a'.encode(),
        b'[South "A"]\n1. 6 6 2. 2 5 3. 3 1',
        b"662531",
        b"A6 B6 A2 B5 A3 B1",
        b"1. a6 b6 2. a2 b5 3. a3 b1",
        b"1. 64 64 2. 21 53 3. 34 12",
        b"1 64 64\n2 21 53\n3 34 12",
        b'[Variant "Oware"]\n[P1 "a"]\n1. f1c2 { [%clk 0:05:00] } a2d1 2. b1f2 b2c1 3. c1c2 f2b1 *',
        b"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves FfBeCa",
        b"position startpos moves FfBeCa",
        b"[F f B e C a]",
        b"[FfBeCa]",
        b"['F', 'f', 'B', 'e', 'C', 'a']",
        b'[\n  "F", "f",\n  "B", "e",\n  "C", "a"\n]',
        b"[5, 5, 1, 4, 2, 0]",
        b"5\n5\n1\n4\n2\n0\n",
        b"1,6,6\n2,2,5\n3,3,1",
        b"No,S,N\n1,6,6\n2,2,5\n3,3,1\n",
        b'"Move";"South";"North"\n"1";"6";"6"\n"2";"2";"5"\n"3";"3";"1"\n',
        b"#\tSouth\tNorth\n1\tF\tf\n2\tB\te\n3\tC\ta\n",
        b"| # | South | North |\n|--:|:--|:-:|\n| 1 | 6 | 6 |\n| 2 | 2 | 5 |\n| 3 | 3 | 1 |",
        b"Ply,House\n1,6\n2,6\n3,2\n4,5\n5,3\n6,1",
        b"1. 6-6 2. 2-5 3. 3-1",
        b"1,6-6\n2,2-5\n3,3-1",
        b"6-6 2-5 3-1",
        b"1,6,6\n2,2,5\n3,3,1\n4,,\n5,,\n6,,",
        '[South "Islam"] [North "Winner"]\n({A B C D E F})\n1. F f 2. B e 3. C a {─ 4 5 6}'.encode(),
        b"Moves: FfBe\nCa",
        b"* F f\n* **B** e\n* `C` a",
        b"> > 1. F f\n> > 2. B e 3. C a",
        b"```text\n1. F f 2. B e 3. C a\n```",
        b'[South "A"]\nFfBeCa\n[North "B"]',
        f"1. F f 2. B e 3. C a {EXPECTED}".encode(),
        f"1. F f 2. B e 3. C a\n{EXPECTED}\n".encode(),
        f"FfBeCa\n\n{EXPECTED}\n[South 'A']".encode(),
        f'1. F f 2. B e 3. C a\n[FEN "{EXPECTED}"]'.encode(),
        f"1. F f\n{played('Ff').position()}\n2. B\n{played('FfB').position()}\n2... e 3. C a *".encode(),
        b'[Event "Rated Oware game"] [UTCTime "12:34:56"] [P1Elo "1562"] [TimeControl "300+3"] [Round "1.2"] FfBeCa',
        b"Coupe d'Abidjan, ronde 3\n# Ed v Da Silva, a friendly\nFfBeCa",
        b"4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1\nFfBeCa",
    ],
)
def test_a_record_reads_the_same_however_it_was_kept(content):
    assert (said(content), parse_record(content).game.position()) == ("", EXPECTED)


def test_a_short_record_may_end_in_dos_s_ctrl_z():
    assert parse_record('[South "José"] Ff\x1a'.encode("cp1252")).names == ("José", "")


def test_a_short_record_keeps_its_names_in_every_encoding():
    for content, _, names in short_records(1500):
        read = parse_record(content)
        assert (read.names, read.game.moves, read.notes) == (names, played("Ff").moves, []), content


@pytest.mark.parametrize("text", TINY)
def test_a_tiny_record_reads_in_every_encoding(text):
    for content in (text.encode(), *(("\ufeff" + text).encode(encoding) for encoding in ("utf-8", *WIDE))):
        assert moves_of(content) == moves_of(text) and moves_of(text) in ("F", "Ff"), content


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_be_at_the_end_of_a_large_file(encoding):
    assert parse_record(("F {" + "so " * 300_000 + '} [South "Zoé"]').encode(encoding)).names == ("Zoé", "")


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("ending", ["rules", "resign", "agree", None])
def test_what_the_handheld_writes_reads_back(rule_set, ending):
    game = random_game(4, rule_set, 999 if ending == "rules" else 31)
    if ending in ("resign", "agree"):
        game.resign(1) if ending == "resign" else game.agree_to_stop()
    read = parse_record("\n".join(record(game, ('A "B" \\', "C]"))))
    assert (read.game.position(), read.game.outcome, read.game.rule_set) == (game.position(), game.outcome, rule_set)
    assert not read.notes and read.names == ('A "B" \\', "C]")


def test_a_set_position_reads_back():
    game = played("fF", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", NO_SLAM)
    assert parse_record("\n".join(record(game))).game.position() == game.position()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. F f 2. B f", "move 2... f (ply 4) is illegal: f is empty"),
        ("1. 6 6 2. 2 6", "move 2... 6 (ply 4) is illegal: f is empty"),
        ("1. c1f2 c1f2", "North's turn"),
        ("F F", "North's turn"),
        ("F f\nBad g", "line 2: 'g' is not a move"),
        ("EcAx\nFfBe", "line 1: 'EcAx' is not a move"),
        ('1. F f 2. B x\n[South "A"]', "'x' is not a move"),
        ('[South "A"]\n7 8 9', "not a move"),
        ("1. F f 3. C a", "move 2 is missing"),
        ("2. F f", "move 1 is missing"),
        ("1. 6 2. 2 5 3. 3", "move 1 is missing, or half of it"),
        ("F {oh", "never closes"),
        ("F (f", "never closes"),
        ('[Variant "Oware No Slam"\n[South "A"]', "is not a tag"),
        ('[Variant "Kalah"]', "'Kalah'"),
        ('\n[FEN "4-4-\x1b[2J"]', "line 2: '4-4-?[2J' is not a position"),
        ("\n", "no game"),
        ("1. F f; 2. B g; 3. C a", "line 1: 'g' is not a move"),
        ("F; f; g; e", "'g' is not a move"),
        ("[F f B g]", "'g' is not a move"),
        ("1,6,6\n3,3,1", "move 2 is missing"),
        ("1,6,6\n2,2,\n3,3,1", "move 2 is missing, or half of it"),
        (",6,6\n2,2,5\n3,3,1\n4,1,2", "move 1 is missing"),
        ("1,6,6\n2,,5", "the first half of move 2 is missing"),
        ("1... 6", "the first half of move 1 is missing"),
        ("1. 6 6 2. ? 5", "'?' is not a move"),
        ("1. 6 6 2. 2 5 4 3. 3 1", "move 2 has more than two sowings"),
        ("1. 6 6 2. 2 5 3 3 1", "move 2 has more than two sowings"),
        ("Move,South,North,Taken\n1,5,3,\n2,1,2,2", "move 2 has more than two sowings"),
        ('{"moves": [5, 5, 1, 4]}', "no game here: line 1"),
        ("1,6,6\n2,2,6", "f is empty"),
        ('[Variant "Ouril"] [FEN "0-0-0-0-0-2-1-1-0-0-0-0-22-22-S"] 1. F', "'Ouril'"),
        *((f'[{tag} "{name}"] F', f"'{name}'") for tag in ("Variant", "Rules") for name in ("Ayoayo", "Awari", "Ouri")),
        ("F\n4-4-4-4-4-4-4-4-4-4-4-4-0-1-N", "line 2: '4-4-4-4-4-4-4-4-4-4-4-4-0-1-N' is not a position"),
        ("  f e d c b a\n  4 4 4 4 4 4\n  4 4 4 4 4 4\n  A B C D E F", "line 1 is part of a drawing"),
        ("Player 1 score = 0\n f e d c b a\n 1 0 5 5 5 6\n 6 1 7 6 5 1\n A B C D E F", "line 2 is part of a drawing"),
        ("+---+\n|4|4|4|4|4|4|\n+---+\n|4|4|4|4|4|4|", "line 2 is part of a drawing"),
        ("( 4)( 4)( 4)( 4)( 4)( 4)\n( 4)( 4)( 4)( 4)( 4)( 4)", "no game"),
        ("(4) (4) (4) (4) (4) (4)\n(4) (4) (4) (4) (4) (4)", "line 1 is part of a drawing"),
        ("┌─┬─┐\n│4│4│4│4│4│4│\n│4│4│4│4│4│4│", "line 2 is part of a drawing"),
    ],
)
def test_a_bad_record_names_the_cause(text, cause):
    assert said(text).startswith("fault") and cause in said(text)


@pytest.mark.parametrize("opening", ["{", "(", "(1... a {"])
@pytest.mark.parametrize("comment", ["", "{so (it) goes}"])
def test_a_bracket_that_never_closes_spoils_only_its_own_game(opening, comment):
    text = f'[Round "1"]\nF {opening}oh\nf\n\n[Round "2"]\nE {comment} c\n[Round "3"]\nA {opening}\n[Round "4"]\nB'
    assert "line 2: a" in said(text) and "line 8: a" in said(text, number=3) and "never closes" in said(text)
    assert (moves_of(text, number=2), moves_of(text, number=4)) == ("Ec", "B")


def test_a_comment_may_hold_tags():
    assert moves_of('F {not\n[Round "1"]\nE} f {so} B') == "FfB"


@pytest.mark.parametrize(
    ("text", "moves", "note"),
    [
        (CLEAN + CLEAN, "FfBeCa", "another starts on line 6; --game N"),
        ("# game one\nEcAb\n\n# game two\nDfBa", "EcAb", "another starts on line 5"),
        ("# one\nEcAb\n# two\nDfBa", "EcAb", "another starts on line 4"),
        ("1. F f\n1. E c", "Ff", "another starts on line 2"),
        ("EcAb\nAbEc", "EcAb", "another starts on line 2"),
        ("EcAb\nDfBa", "EcAbDfBa", "--notation suite"),
        ("26 15", "Ba", "could be BfAe (houses); --notation sheet or --notation houses"),
        ("1 6 6 2 2 5", "AfFbBe", "--notation numbered"),
        ("1. F f\nand then Ama said\n2. B e", "FfBe", "line 2 was left out"),
        ("1. F f\nSouth resigned", "Ff", "line 2 was left out"),
        ('Opening: 1. F f\n[South "A"]', "", "line 1 was left out"),
        ('Played with no slam\n[South "A"] F', "F", "line 1 was left out"),
        ('x y\n[South "A"] F', "F", "line 1 was left out"),
        ("1. F f 2. B e 2. C a", "FfBeCa", "move 3 is numbered 2"),
        ("1. E+5 c", "Ec", "1. E takes 5, but it takes 0"),
        ("1. 64 (2) 64", "Ff", "a total of 2 after 1. 64, but it is 0"),
        ("1. c1e2", "C", "falls in a"),
        ("1. 64 63", "Ff", "falls in D"),
        ("[5, 5, 1, 4]", "FfBe", "could be EeAd (houses); --notation openspiel or --notation houses"),
        ("5, 5, 1, 4", "EeAd", "could be FfBe (openspiel)"),
        ("[5, 6, 1]", "EfA", "read as EfA (houses), because they are not legal as openspiel"),
        ("1. F f (1... A) 2. B", "FfB", "the variation '(1... A)' cannot be played"),
        ("1,6,6", "Ff", "--notation numbered or --notation houses"),
        ("[5, 5, 0]\n[1, 4, 0]", "FfA", "another starts on line 2"),
        ("F f B e\nE c A b", "FfBeEcAb", "--notation suite"),
        (f"F f\n{EXPECTED}", "Ff", f"line 2 gives the position {EXPECTED}, but the moves before it reach 5-5-5-5-4"),
        ("1. F f; 2. B e and so on", "Ff", "line 1: '2. B e and so on' could be moves"),
        ("1. F f; 2. B resigns", "Ff", "could be moves"),
        ("1. F f\n# 2. B e", "Ff", "line 2: '2. B e' could be moves"),
        ("1. F f {oh 2. B e {so}", "Ff", "could be moves"),
        ('[South "A"] {1. F f}', "", "could be moves"),
        ('[Moves "F f"]', "", "'[Moves \"F f\"]' could be moves"),
        (f'[Board "{EXPECTED}"] F', "F", "a position"),
        ('[GrandSlam "forbidden"] F', "F", "a rule"),
        ('[South "A] [Variant "Oware No Slam"] F', "F", "a rule"),
        ('[Variant "Oware Abapa"] [Rules "no-slam"] F', "F", "'[Variant \"Oware Abapa\"]' could be"),
        ('[Termination "Time forfeit"] F', "F", "Time forfeit"),
        (SHORT_WIN + '[Termination "South resigned"] F', "F", "South resigned"),
        ("F (no slam)", "F", "a rule"),
        ("North starts\n66", "Ff", "line 1 was left out"),
        ("South: F\nNorth: f\nB e", "Be", "line 2 was left out"),
        ("The game (1. E c)\nF", "F", "line 1 was left out"),
        ("1. F f\n\n2. Bxx e", "Ff", "line 3 was left out"),
        ("1. F f 2. B e\n- Ed", "FfBeEd", "move 2 has more than two sowings"),
        ("1;F;f\n2;B;e good move", "FfB", "'e good move' could be moves"),
        ("F f B e; Cs", "FfBe", "'Cs' could be moves"),
        ("1,6,6\n2,2,5\n1,5,3\n2,1,2", "FfBe", "another starts on line 3"),
        ("Move,North,South\n1,6,6\n2,2,5", "FfBe", "line 1 was left out"),
        ("First move: North\n66", "Ff", "line 1 was left out"),
        ("Five seeds in each pit\n66", "Ff", "line 1 was left out"),
        ("Result: 0-1\n1. F f", "Ff", "line 1 was left out"),
        ("F f 2", "Ff", "'2' could be moves"),
        (SHORT_WIN + "F f", "F", "goes on after the game has ended"),
        ("F f 25-18", "Ff", "do not end the game"),
        (
            SHORT_WIN + '[Result "48-0"] F',
            "F",
            "48-0 as its result, which is not how its moves end: South has 26, and North 20",
        ),
        (SHORT_WIN + '[Result "26-20"] F 0-1', "F", "0-1 as its result"),
    ],
)
def test_what_is_odd_is_noted(text, moves, note):
    assert moves_of(text) == moves and note in said(text)


@pytest.mark.parametrize("result", ["26-20", "27-21", "1-0", "*"])
def test_a_true_result_needs_no_note(result):
    assert said(f"{SHORT_WIN} F+5 (26) {result}") == ""


def test_a_tag_in_single_quotes_counts():
    assert parse_record("[Variant 'Oware No Slam']\n[South \"A\"]\nF").game.no_slam


@pytest.mark.parametrize(
    "tags", ['[Rules "no-slam"]', '[Variant "Oware"] [Rules "No grand slam"]', "[RuleSet no-slam]"]
)
def test_other_tags_may_give_the_rules(tags):
    assert parse_record(tags + " F").game.no_slam and said(tags + " F") == ""
    assert not parse_record(written(parse_record(tags + " F", rule_set="abapa").tree)).game.no_slam


@pytest.mark.parametrize("between", ["", " "])
@pytest.mark.parametrize("extra", [("", "Aa"), ("Aa", ""), ("Aa", "Aa")])
def test_finished_games_on_a_line_each_are_told_apart(between, extra):
    games = [random_game(seed) for seed in (1, 2)]
    lines = [between.join([*(LETTERS[house] for house in game.moves), *more]) for game, more in zip(games, extra)]
    for number, (game, more) in enumerate(zip(games, extra), 1):
        read = parse_record("\n".join(lines), number=number)
        assert (read.game.moves, read.moves_after_end) == (game.moves, len(more))


def test_a_long_game_on_several_lines_is_one_even_if_it_goes_on_past_its_end():
    for game in map(random_game, range(20)):
        letters = "".join(LETTERS[house] for house in game.moves)
        for width in (2, 20):
            read = parse_record("\n".join(textwrap.wrap(letters + "AaBb", width)))
            assert (read.game.moves, read.moves_after_end) == (game.moves, 4)


def test_the_position_that_one_game_reaches_is_not_taken_for_the_start_of_the_next():
    text = f'1. F f\n{played("Ff").position()}\n\n[Round "2"]\n1. E c'
    assert parse_record(text, number=2).game.position() == played("Ec").position()
    assert "read as the end of the game above" in said(text, number=2)
    assert parse_record(f"1. F f\n{EXPECTED}\n1. E", number=2).game.position() == played("E", EXPECTED).position()


@pytest.mark.parametrize(
    ("result", "termination", "winner", "reason"),
    [
        ("1-0", "Time forfeit", "south", "time"),
        ("0-1", "time forfeit", "north", "time"),
        ("1-0", "Normal", "south", "resignation"),
        ("0-1", "Normal", "north", "resignation"),
        ("1/2-1/2", "Normal", "draw", "agreement"),
    ],
)
def test_playstrategy_s_endings(oware, tmp_path, result, termination, winner, reason):
    (tmp_path / "g").write_text(f'[Result "{result}"]\n[Termination "{termination}"]\n\n1. f1c2 {result}')
    for _ in range(2):  # the second time, as we write it
        _, out, err = oware("replay", "g", "--json")
        facts = json.loads(out)
        assert (facts["winner"], facts["reason"], facts["position"], err) == (
            winner,
            reason,
            played("F").position(),
            "",
        )
        (tmp_path / "g").write_text(oware("replay", "g", "--ogn")[1])


def test_a_result_with_no_moves_to_show_for_it_is_written_out_the_same_in_both_places():
    text = written(parse_record('[Result "0-1"] F').tree)
    assert '[Result "0-1"]' in text and text.endswith("1. F 0-1\n")


def test_the_bowls_after_a_resignation_are_not_taken_for_a_pair_of_moves():
    text = '[FEN "4-4-4-4-4-4-4-4-4-4-1-1-4-2-S"] [Termination "North resigned"] [Result "4-2"]\n'
    for moves in ("", "1. A ", "1. A a "):
        assert said(text + moves + "4-2") == "" and moves_of(text + moves + "4-2") == "".join(moves.split()[1:])


def test_openspiel_s_own_games_read():
    pyspiel, dice = pytest.importorskip("pyspiel"), random.Random(1)
    for _ in range(10):
        state = pyspiel.load_game("oware").new_initial_state()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
        for text in (str(state.history()), state.history_str(), state.serialize()):
            read = parse_record(text)
            assert [house % 6 for house in read.game.moves] == state.history() and not read.notes
    assert (moves_of("5, 5, 1, 4", notation="openspiel"), said("[5, 5, 1, 4]", notation="openspiel")) == ("FfBe", "")


def test_a_slip_in_one_notation_does_not_quietly_make_a_game_in_another():
    assert "read as AbBcAe (houses), because they are not legal as sheet" in said("12 23 15")


@pytest.mark.parametrize("notation", ["squares", "sides", "sheet", "houses"])
def test_whole_games_read_in_every_notation(notation):
    for game in map(random_game, range(25)):
        read = parse_record(written_as(notation, game))
        assert (read.game.moves, read.game.outcome, read.notes) == (game.moves, game.outcome, [])


def test_an_option_says_which_game_and_which_notation(oware, tmp_path):
    text = (
        "Round one\n"
        + CLEAN
        + "\nAma then won this, in 2 (two) days:\n\n1. E c *\nand lost this\n1. x\n\nThe last\n26 15"
    )
    (tmp_path / "g").write_text(text, "utf-8")

    def moves(*options):
        status, out, err = oware("replay", "g", "--json", *options)
        return err if status else (json.loads(out)["moves"], err)

    assert (moves("--game", 2), moves("--game", 4, "--notation", "houses")) == ((2, ""), (4, ""))
    assert "'x' is not a move" in moves("--game", 3) and "only 4 games" in moves("--game", 5)
    assert oware("play", "--headless", "--load", "g", "--game", 2)[1] == played("Ec").position() + "\n"
    assert [moves_of("EcAb\nDfBa", notation="suite", number=number) for number in (1, 2)] == ["EcAb", "DfBa"]


def test_a_position_can_be_given_as_playstrategy_writes_it(oware):
    fen = "3,2S,1S,2S/1S,3,2S,3S 20 17 S 50"
    assert oware("play", "--headless", "--fen", fen)[1] == "1-0-0-0-2-3-2-1-2-0-0-0-20-17-S\n"
    assert oware("perft", 1, "--fen", fen)[1].endswith("3\n") and moves_of(f'[FEN "{fen}"] 50. f1d2') == "F"
    assert "six houses" in oware("perft", 1, "--fen", "4S/4S 0 0 S 1")[2]
    assert "\x1b" not in oware("perft", 1, "--fen", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-\x1b[2J")[2]


def test_a_resignation_s_result_cannot_be_misread_and_the_old_form_still_reads(oware, tmp_path):
    game = Game("2-2-2-2-2-2-2-2-2-2-2-2-15-9-S")
    game.resign(0)
    text = "\n".join(record(game))
    assert '[Result "0-1"]' in text and text.endswith("0-1")
    for form in (text, text.replace("0-1", "15-9")):
        (tmp_path / "g").write_text(form)
        assert oware("replay", "g")[1:] == (
            game.position() + "\nNorth wins after 0 plies: South resigned. South has 15, North 9\n",
            "",
        )


PIECES = [
    *"[ ] { } ( ) \" ' \\ ; # * + - / . ... $ , \x1b \x00 \ufdfa \u0301 \u202e é".split(),
    *" \n\t\r",
    *"F f B e Ec 1 2 6 64 1. 2. c1f2 A1 moves startpos 25-23 1/2-1/2 (3) +2 words 4S,4S/".split(),
    *('[a" ', '[South "', '"]', '[FEN "', '[Result "', '[Variant "', "\n\n", "4-4-4-4-4-4-4-"),
]


def test_any_text_gives_a_game_or_a_clean_message():
    dice, games = random.Random(1), 0
    for _ in range(6000):
        noise = dice.choices(PIECES, k=dice.randint(1, 12))
        at = dice.randrange(len(CLEAN))
        text = "".join(noise) if dice.random() < 0.6 else CLEAN[:at] + noise[0] + CLEAN[at + dice.randrange(3) :]
        message = said(text, number=dice.choice((0, 0, 2)))
        assert message.replace("\n", "").isprintable() and len(message) < 2000, text
        games += not message.startswith("fault")
    assert 500 < games < 5000


def work(text):
    """The calls that reading it makes, and the most memory that it has."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    tracemalloc.start()
    sys.setprofile(count)
    with suppress(Remark):
        parse_record(text, number=10**6)
    with suppress(Remark):
        parse_record(text)
    sys.setprofile(None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return calls, peak


def test_work_and_memory_grow_no_faster_than_the_text():
    dice = random.Random(2)
    shapes = [("(", '[a" ', ""), ('[a "', "\ufdfa", '"]'), ('[South "e', "\u0301\u0316", '"]'), ("", "EcAb\n", "")]
    shapes += [("F\n", f"{EXPECTED}\n", ""), ("", f"FfBeCa\n{EXPECTED}\n", ""), ("", "F;", ""), ("", "[F ", "")]
    shapes += [("Title ", "1. F ", "\nF"), ("", "1,6,6\n", ""), ("", "F f B e\n\n", "")]
    shapes += [("", 'F (\n[a "b"]\n', ""), ("", 'F {\n[a "b"]\n', "}"), ("", "{a}\n[", "")]
    shapes += [tuple("".join(dice.choices(PIECES, k=dice.randint(at % 2, 3))) for at in range(3)) for _ in range(60)]
    for start, middle, end in shapes:
        small, large = (work(start + middle * (size // len(middle)) + end) for size in (500, 2000))
        assert large[0] < 5 * small[0] + 5000 and large[1] < 1_500_000, (start, middle, end)


def test_a_very_long_game_with_no_capture_is_read_in_proportion():
    small, large = (work("".join(LETTERS[house] for house in quiet_game(plies).moves))[0] for plies in (400, 1600))
    assert large < 4.2 * small


def test_replay_reports_where_the_rules_ended_a_game_that_went_on(oware, tmp_path):
    (tmp_path / "g.ogn").write_text('[FEN "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S"]\n1. F+5 f 2. A 28-20')
    assert json.loads(oware("replay", "g.ogn", "--json")[1]) == {
        "position": "1-0-0-0-0-0-0-0-0-0-0-1-26-20-N",
        "moves": 1,
        "winner": "south",
        "reason": "majority",
        "moves_after_end": 2,
    }
    assert oware("replay", "g.ogn")[1].splitlines()[1:] == [
        "South wins after 1 ply: majority. South has 26, North 20",
        "2 plies followed the end of the game",
    ]


def test_replay_reads_standard_input_and_analyses(oware, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b'[FEN "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"] Aa')))
    facts = json.loads(oware("replay", "-", "--json", "--analyse", "--nodes", 2000)[1])
    assert (facts["winner"], facts["analysis"][0]["best"], facts["costliest"]["south"]) == (None, "F", [1])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" " * 1_100_000, "over 1 MB"),
        ((CLEAN + " " * 500_000).encode("utf-16"), "over 1 MB"),
        (None, "cannot read"),
        (b"\x89PNG\0", "no game"),
        (random.Random(3).randbytes(5000), "no game"),
        (b"", "no game"),
    ],
    ids=["huge", "huge in bytes alone", "missing", "picture", "noise", "empty"],
)
def test_replay_refuses_what_is_no_record(oware, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "g").write_bytes(content)
    status, out, err = oware("replay", "g")
    assert (status, out) == (2, "") and cause in err
