"""A record keeps its tags, comments and variations, in a file and in a link."""

import random
import re
from datetime import date

import pytest

from helpers import parse_record, played, random_game
from oware_core.game import RULE_SETS, Game
from oware_core.records import asides, links
from oware_core.records.remarks import Remark
from oware_core.records.tree import Tree
from oware_core.records.writing import brief, written
from oware_core.rules import LETTERS
from oware_host.exporting import file_name
from test_records import said

CLUB = """[Event "Club night"] [Date "2026.12.01"] [Round "3"] [P1 "Ama"] [P2 "Kofi"] [Board "2"]
{The final} 1. F! f $2 {Too “quiet” — they say} (1... e {sharper} 2. A (2. B d) c) (1... d)
2. B e ; a bad face
# then tea
3. C a (after a long think) 1-0
"""
AWKWARD = [
    "a}b",
    "{",
    "(F f)",
    ":)",
    "[FEN]",
    '"]',
    "\\",
    "; B",
    "#",
    "1. F",
    "a-b-c-d-e-f-g",
    "“é”",
    "静かな",
    "x" * 90,
    "$1",
]


def outline(tree):
    return [
        ("".join(LETTERS[each.house] for each in node.line_from(0)), node.mark, node.comment, tree.is_main(node))
        for node in tree.nodes()
    ]


def as_auale_reads_it(text):
    """After the tags, it skips from a bracket to the first that closes it, and takes any other A-F as a move."""
    moves = re.sub(r'\A(\s*\[\w+ "(?:[^"]|\\")*"\s*\])*', "", text)
    assert not re.sub(r"\([^)]*\)", "", moves).lstrip().startswith("{")  # it has no move to give that comment to
    return re.sub(r"\{[^}]*\}|\([^)]*\)|[^A-Fa-f]", "", moves)


def random_tree(seed):
    dice = random.Random(seed)
    game = random_game(seed, dice.choice(RULE_SETS), dice.choice((0, 1, 7, 30, 999)))
    if not game.outcome and dice.random() < 0.3:
        game.resign(seed % 2)
    tree = Tree(game)
    nodes = list(tree.main)
    for _ in range(dice.randrange(25)):
        node = dice.choice(nodes[-4:] + [dice.choice(nodes)])
        for house in dice.sample(moves := tree.game_at(node).legal_moves(), min(1, len(moves))):
            nodes.append(node.after(house))
    for node in dice.sample(nodes, min(len(nodes), 6)):
        node.comment = " ".join(dice.sample(AWKWARD, dice.randint(0, 4)))
        node.mark = dice.choice(("", "?!", "$3", "! $14")) if node.parent else ""
    tree.tags = [("Event", " ".join(dice.sample(AWKWARD[2:11], 3))), ("Opening", "Ɔsɛe's")]
    return tree


def test_all_that_a_record_says_is_kept():
    tree = parse_record(CLUB).tree
    assert written(tree) == (
        '[Variant "Oware Abapa"]\n[Event "Club night"]\n[Site "?"]\n[Date "2026.12.01"]\n[Round "3"]\n[South "Ama"]\n'
        '[North "Kofi"]\n[Result "1-0"]\n[Board "2"]\n\n'
        "({The final}) 1. F! f $2 {Too “quiet” — they say} (1... e {sharper} 2. A c)\n"
        "(1... e 2. B d) (1... d) 2. B e {a bad face then tea} 3. C a+2 {(after a long\nthink)} 1-0\n"
    )


@pytest.mark.parametrize("seeds", [range(start, start + 100) for start in (0, 100)])
def test_any_tree_reads_back_from_a_file_or_a_link_and_auale_finds_its_moves(seeds):
    for tree in map(random_tree, seeds):
        node = list(tree.nodes())[-1]
        for text in (written(tree), brief(tree), "https://example.org/" + links.fragment(tree, node)):
            read = parse_record(text)
            assert (outline(read.tree), read.game.outcome, read.notes) == (outline(tree), tree.game.outcome, []), text
            assert all(read.tree.tag(name) == value for name, value in tree.tags), text
        assert read.opens_at is list(read.tree.nodes())[-1]
        assert as_auale_reads_it(written(tree)) == "".join(LETTERS[house] for house in tree.game.moves)


def test_a_variation_may_be_in_the_game_s_own_notation():
    assert [line for line, *_ in outline(parse_record("1. 6 6 (1... 5 2. 1) 2. 2").tree)][-2:] == ["Fe", "FeA"]


def test_a_variation_that_cannot_be_played_is_kept_as_a_comment_and_named():
    text = "1. F f (1... e 2. F) 2. B"
    assert parse_record(text).tree.main[2].comment == "(1... e 2. F)" and "cannot be played" in said(text)


def test_variations_past_the_limit_are_kept_as_comments(monkeypatch):
    monkeypatch.setattr(asides, "MOST_IN_VARIATIONS", 3)
    text = "1. F (1. A a) (1. B a) f"
    assert parse_record(text).tree.main[1].comment == "(1. B a)" and "too many variations" in said(text)


def test_each_game_of_a_file_has_its_own_comments():
    text = "# first\n1. F f * {over}\n\n{second}\n1. E c *"
    assert [[node.comment for node in parse_record(text, number=number).tree.main] for number in (1, 2)] == [
        ["first", "", "over"],
        ["second", "", ""],
    ]


def test_a_link_that_is_cut_or_changed_is_never_another_game_but_may_be_wrapped():
    tree = parse_record(CLUB).tree
    link = links.fragment(tree, tree.root)
    damaged = [link[:end] for end in range(len(links.START), len(link))]
    damaged += [link[:at] + "xy"[link[at] == "x"] + link[at + 1 :] for at in range(len(links.START), len(link))]
    assert {said(text) for text in damaged} == {"fault: the link is cut short or damaged. Ask for it again"}
    link = link.replace("=", "%3D")
    assert outline(parse_record(f"<https://example.org/{link[:40]}\r\n {link[40:]}>.").tree) == outline(tree)


def test_a_link_has_a_limit():
    tree = Tree(played("F"))
    tree.root.comment = "long " * 5000
    with pytest.raises(Remark, match="link.too_long"):
        links.fragment(tree, tree.root)
    assert "too long" in said(links.START + "0." + "A" * 40_000)


@pytest.mark.parametrize(
    ("names", "name"),
    [(("José", "Ɔsɛe K."), "José-Ɔsɛe-K"), (("../..\\x:", "?"), "x-North"), (("", "W" * 99), "South-" + "W" * 24)],
)
def test_a_file_is_named_for_its_players_and_day(names, name):
    tree = Tree(Game())
    tree.tags = list(zip(("South", "North"), names))
    assert file_name(tree, "2026.12.01") == f"oware-{name}-2026-12-01.ogn"


def test_replay_writes_a_review_into_the_record_once(oware, tmp_path):
    (tmp_path / "g").write_text('[Event "Ɛ"] [FEN "1-0-2-0-1-17-4-1-0-1-0-1-10-10-S"] A {oops} a', "utf-8")
    status, text, _ = oware("replay", "g", "--ogn", "--analyse", "--nodes", 2000)
    tree = parse_record(text).tree
    assert (status, tree.tag("Event"), tree.tag("ExportDate")) == (0, "Ɛ", f"{date.today():%Y.%m.%d}")
    assert re.fullmatch(
        r"oops \[Oware: A cut the chance of winning from \d+% to \d+%. F was better.]", tree.main[1].comment
    )
    assert (tree.main[1].mark, [node.move() for node in tree.root.children]) == ("?", ["A", "F+13"])
    assert as_auale_reads_it(text) == "Aa"
    (tmp_path / "g").write_text(text, "utf-8")
    assert oware("replay", "g", "--ogn", "--analyse", "--nodes", 2000)[1] == text
    assert oware("replay", "g", "--ogn", "--analyse", "--nodes", 300)[1].count("[Oware:") == 1
    assert "not both" in oware("replay", "g", "--ogn", "--json")[2]


def test_a_loaded_record_s_notes_last_in_the_save_and_come_out_with_its_games(oware, tmp_path):
    (tmp_path / "g").write_text(CLUB.replace("1-0", "*"), "utf-8")
    oware("play", "--headless", "--state", "s", "--load", "g")
    oware("play", "--headless", "--state", "s", "--keys", "a right a")
    oware("save", "--state", "s", "--games", "out.ogn")
    tree = parse_record((tmp_path / "out.ogn").read_bytes()).tree
    assert (len(tree.main), tree.tag("Round"), tree.tag("Date")) == (8, "3", "2026.12.01")
    assert set(outline(tree)) > set(outline(parse_record(CLUB).tree))
