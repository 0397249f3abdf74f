"""Writing games as people and other programs do, and hearing what the reader makes of them."""

from helpers import parse_record
from oware_core.game import Game
from oware_core.records.remarks import Remark
from oware_core.rules import LETTERS, landing
from oware_tools.records.files import in_english

_SQUARES = "a1 b1 c1 d1 e1 f1 f2 e2 d2 c2 b2 a2".split()


def said(text, **options):
    """The fault or the notes, as the command gives them."""
    try:
        return "\n".join(map(in_english, parse_record(text, **options).notes))
    except Remark as fault:
        return "fault: " + in_english(fault)


def moves_of(text, **options):
    return "".join(LETTERS[house] for house in parse_record(text, **options).game.moves)


def each_move(notation, game):
    replay = Game(game.start, game.rule_set)
    for house in game.moves:
        last, bowl = landing(house, replay.board[house]), replay.board[12 + replay.side]
        taken = replay.play(house)
        yield {
            "letters": LETTERS[house],
            "squares": _SQUARES[house] + _SQUARES[last],
            "sides": f"{'AB'[house // 6]}{house % 6 + 1}",
            "sheet": f"{house % 6 + 1}{last % 6 + 1}" + f" ({bowl + taken})" * bool(taken),
            "houses": str(house % 6 + 1),
            "openspiel": str(house % 6),
        }[notation]


def written_as(notation, game):
    return " ".join(f"{ply // 2 + 1}. " * (ply % 2 == 0) + move for ply, move in enumerate(each_move(notation, game)))
