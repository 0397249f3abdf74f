import io
import json

import pytest

from helpers import played, random_game
from oware_core.game import NO_SLAM, RULE_SETS, NotationError
from oware_core.ogn import record
from oware_host.records.reading import decode, parse_record

CLEAN = '[Variant "Oware Abapa"]\n[South "Ren\u00e9e"]\n[Result "*"]\n\n1. F f 2. B e 3. C a *\n'
EXPECTED = played("FfBeCa").position()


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
    ],
)
def test_a_record_reads_the_same_however_it_was_kept(content):
    assert parse_record(decode(content)).game.position() == EXPECTED


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("ending", ["rules", "resign", "agree", None])
def test_what_the_handheld_writes_reads_back(rule_set, ending):
    game = random_game(4, rule_set, 999 if ending == "rules" else 31)
    if ending in ("resign", "agree"):
        game.resign(1) if ending == "resign" else game.agree_to_stop()
    read = parse_record("\n".join(record(game, ('A "B" \\', "C]"))))
    assert (read.game.position(), read.game.outcome, read.game.rule_set) == (game.position(), game.outcome, rule_set)
    assert not read.notes


def test_a_set_position_reads_back():
    game = played("fF", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", NO_SLAM)
    assert parse_record("\n".join(record(game))).game.position() == game.position()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. F f 2. B f", r"move 4 \(2... f\) is illegal: f is empty"),
        ("F F", "North's turn"),
        ("F f\nBad g", "line 2: 'g' is not a move"),
        ("F {oh", "never closes"),
        ("F (f", "never closes"),
        ('[Variant "Kalah"]', "'Kalah'"),
        ('[FEN "4-4-S"]', "FEN tag"),
        ("\n", "no game"),
    ],
)
def test_a_bad_record_names_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_record(text)


@pytest.mark.parametrize(("text", "note"), [(CLEAN + CLEAN, "only the first"), ("F f 25-18", "do not end the game")])
def test_what_is_odd_is_noted(text, note):
    assert note in parse_record(text).notes[0]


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
        "South wins 26-20 after 1 move: majority",
        "2 moves followed the end of the game",
    ]


def test_replay_reads_standard_input_and_analyses(oware, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b'[FEN "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"] Aa')))
    facts = json.loads(oware("replay", "-", "--json", "--analyse", "--nodes", 2000)[1])
    assert (facts["winner"], facts["analysis"][0]["best"], facts["costliest"]["south"]) == (None, "F", [1])


@pytest.mark.parametrize(
    ("content", "cause"), [(b" " * 1_100_000, "over 1 MB"), (None, "cannot read"), (b"\x89PNG\0", "not a move")]
)
def test_replay_refuses_what_is_no_record(oware, tmp_path, content, cause):
    if content:
        (tmp_path / "g").write_bytes(content)
    status, out, err = oware("replay", "g")
    assert (status, out) == (2, "") and cause in err
