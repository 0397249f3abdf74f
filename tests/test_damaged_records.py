"""A good record that is damaged or rearranged still reads as the same game, or else the user hears of it.

The damage takes away nothing that the game depends on, since what is no longer there cannot be missed.
"""

import json
import random
import re
import textwrap
from collections import Counter

import pytest

from helpers import parse_record, random_game
from notations import each_move
from oware_core.game import RULE_SETS, Game
from oware_core.notation import START, format_position
from oware_core.ogn import termination
from oware_core.records.remarks import Remark
from oware_tools.installing.imports import NOT_IN_A_BROWSER, files_under

NOTATIONS = ("letters",) * 4 + ("squares", "sides", "sheet", "houses", "houses")
WORDS = ("then", "Moves:", "Ama said", "so", "resigns", "Note:", "x", "was better here", "=", ">", "-")
SIGNS = [*"[]\"';#%:,|*-/?!x", "\n", "\n\n", "; ", "\n; ", "\n# ", "{", "(", ")", "}"]


def a_game(dice):
    start = random_game(dice.random(), plies=2 * dice.randint(1, 9)).position() if dice.random() < 0.3 else START
    game, plies = Game(start, dice.choice(RULE_SETS)), dice.choice((2, 3, 4, 6, 9, 14, 30, 300))
    while not game.outcome and len(game.moves) < plies:
        game.play(dice.choice(game.legal_moves()))
    if not game.outcome and dice.random() < 0.2:
        game.resign(dice.randrange(2))
    return game


def lines_of_moves(game, dice):
    notation, layout = dice.choice(NOTATIONS), dice.choice(("numbered", "numbered", "rows", "bare", "list"))
    moves = list(each_move(notation, game))
    pairs = list(enumerate((moves[at : at + 2] for at in range(0, len(moves), 2)), 1))
    if layout == "numbered":
        between = dice.choice((" ", "\n", "; "))
        return between.join(f"{number}. {' '.join(pair)}" for number, pair in pairs).split("\n")
    if layout == "rows":
        between = dice.choice((",", ";", "\t", " | "))
        return [between.join([str(number), *pair]) for number, pair in pairs]
    if layout == "list":
        return [f"[{', '.join(each_move(dice.choice(('letters', 'openspiel')), game))}]"]
    return textwrap.wrap(dice.choice(("", " ") if notation == "letters" else " ").join(moves), dice.choice((20, 999)))


def a_record(game, dice):
    lines = ['[South "Ama"]', '[Event "Club night"]'][: dice.randrange(3)]
    if game.no_slam:
        lines.append(dice.choice(('[Variant "Oware No Slam"]', '[Rules "no-slam"]')))
    if format_position(*game.start) != START:
        lines.append(dice.choice(('[FEN "%s"]', "%s")) % format_position(*game.start))
    if game.was_stopped():
        lines.append(f'[Termination "{termination(game)}"]')
    return "\n".join(lines + [""] * dice.randrange(2) + lines_of_moves(game, dice))


def a_gap(text, dice):
    """Between two words. A word that is cut in two can become other moves, and no reader could tell."""
    return dice.choice([0, len(text), *(found.start() + 1 for found in re.finditer(r"\s", text))])


def on_a_line(change):
    def damage(text, dice, game):
        lines = text.split("\n")
        at = dice.choice([at for at, line in enumerate(lines) if line])
        return "\n".join(lines[:at] + [change(lines[at], dice)] + lines[at + 1 :])

    return damage


def insert(text, dice, game):
    at = a_gap(text, dice)
    return text[:at] + dice.choice((f" {dice.choice(WORDS)} ", f"{dice.choice(SIGNS)} ")) + text[at:]


def move_a_line(text, dice, game):
    """Bare moves in another order can be a game as good as the first, so they keep theirs."""
    lines = text.split("\n")
    movable = [at for at, line in enumerate(lines) if re.match(r"\[\w+ \"|\d+\. |.*-[SN]$", line)]
    line = lines.pop(dice.choice(movable)) if movable else ""
    lines.insert(dice.randint(0, len(lines)), line)
    return "\n".join(lines)


def slip_in_a_numbered_game(text, dice, game):
    """A move too many shows in the numbers, unless it could be the last one's second half."""
    lines = text.split("\n")
    rows = [at for at, line in enumerate(lines) if re.match(r"\d+(\. |,|;|\t)", line)][:-1]
    for at in dice.sample(rows, min(1, len(rows))):
        lines[at] += " " + dice.choice(("3", "64", "B"))
    return "\n".join(lines)


def add_the_last_position(text, dice, game):
    return text + dice.choice(("\n", "\n\n", " ")) + dice.choice(("%s", '[FEN "%s"]', "End: %s")) % game.position()


def rename_a_tag(text, dice, game):
    names = {"FEN": ("Position", "Board", "FNE"), "Variant": ("Game", "Varient", "Type"), "Rules": ("Rulez", "Mode")}
    return re.sub("FEN|Variant|Rules", lambda found: dice.choice(names[found[0]]), text)


DAMAGE = {
    "insert": insert,
    "insert again": insert,
    "move a line": move_a_line,
    "add the last position": add_the_last_position,
    "add a move": slip_in_a_numbered_game,
    "rename a tag": rename_a_tag,
    "join two lines": lambda text, dice, game: text.replace("\n", dice.choice((" ", "; ")), dice.randint(1, 3)),
    "lose a bracket": lambda text, dice, game: text.replace(dice.choice('[]"'), "", 1),
    "lead a line": on_a_line(lambda line, dice: f"{dice.choice(WORDS + ('#', ';', '%'))} {line}"),
    "wrap a line": on_a_line(lambda line, dice: dice.choice(("[%s]", '[Moves "%s"]', '"%s"', "Game (%s)")) % line),
}


def facts(game):
    return game.start, game.rule_set, bytes(game.moves), game.outcome


def verdict(text, game):
    try:
        read = parse_record(text)
    except Remark:
        return "fault"
    if read.notes:
        return "note"
    if facts(read.game) == facts(game):
        return "same"
    return "marked off" if is_marked_off(text, read.tree) else "silent"


def is_marked_off(text, tree):
    """By chance, damage can make moves into just what the manual calls a comment or a variation, which is then kept."""
    is_kept = any("{" not in node.comment and (node.comment or not tree.is_main(node)) for node in tree.nodes())
    return is_kept and re.search(r"(?s)\{.*\}|\(.*\)|[;#%] *\d+\. \w+ +(was better here|Ama said)", text)


def trial(seed):
    dice = random.Random(seed)
    game = a_game(dice)
    text = good = a_record(game, dice)
    names = dice.choices(list(DAMAGE), k=dice.choice((1, 1, 2)))
    for name in sorted(names, key=lambda name: name != "move a line"):  # a last position that is moved up is a start
        text = DAMAGE[name](text, dice, game)
    return verdict(good, game), verdict(text, game), text


@pytest.mark.parametrize("first", [0, 1500])
def test_a_damaged_record_is_never_quietly_another_game(first):
    trials = [trial(seed) for seed in range(first, first + 1500)]
    assert [text for *verdicts, text in trials if "silent" in verdicts] == []
    good, damaged = (Counter(each[at] for each in trials) for at in (0, 1))
    # A reader could pass that by complaining of everything.
    assert good["same"] > 1300 and not good["fault"] and min(damaged[kind] for kind in ("same", "note", "fault")) > 200


READ_THEM = """
import json
from oware_core.records.reading import read
from oware_core.records.remarks import Remark
from oware_core.records.writing import written
for text in json.load(open("texts.json")):
    try:
        record = read(text)
        print(json.dumps([written(record.tree)] + [note.message for note in record.notes]))
    except Remark as fault:
        print(json.dumps(fault.message))
"""


def test_a_browser_s_python_reads_them_as_a_pc_s_does(micropython, tmp_path, monkeypatch, capsys):
    files = files_under(left_out=NOT_IN_A_BROWSER) | {"page.py": b"def normalize(form, text): return text"}
    files |= {"main.py": READ_THEM.encode(), "texts.json": json.dumps([trial(seed)[2] for seed in range(300)]).encode()}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    monkeypatch.chdir(tmp_path)
    exec(READ_THEM, {})
    printed = capsys.readouterr().out, micropython.with_heap("20M").run(tmp_path)
    on_a_pc, in_a_browser = ([json.loads(line) for line in each.splitlines()] for each in printed)
    assert len(on_a_pc) == 300 and in_a_browser == on_a_pc
