"""Positions and moves as text, the way the Auale program writes them."""

from oware_core.game import Game, NotationError
from oware_core.rules import LETTERS, SEEDS, refusal

START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"
SIDE_NAMES = ("South", "North")
_REFUSALS = ("", "%s is empty", "%s does not feed the empty row", "%s is a grand slam")  # by `refusal`


def parse_position(text: str) -> tuple[bytearray, int]:
    """Return the board and the side to move."""
    fields = [field.strip() for field in text.encode("utf-8", "replace").split(b"-")]  # a board is slow to make strings
    if len(fields) != 15:
        raise NotationError("a position has 15 fields, like %s; this has %d" % (START, len(fields)))
    turn = fields.pop().decode().upper()
    if turn not in ("S", "N"):
        raise NotationError("a position ends in S or N, not '%s'" % turn)
    for field in fields:
        if not 0 < len(field) < 9 or field.strip(b"0123456789"):
            raise NotationError("'%s' is not a number of seeds" % field.decode())
    counts = [int(field) for field in fields]
    if sum(counts) != SEEDS:
        raise NotationError("a position has 48 seeds; this has %d" % sum(counts))
    return bytearray(counts), "SN".index(turn)


def format_position(board: bytes | bytearray, side: int) -> str:
    return ("%d-" * 14 + "SN"[side]) % tuple(board)


def parse_move(letter: str) -> int:
    if len(letter) != 1 or letter not in LETTERS:
        raise NotationError("'%s' is not a move: houses are A-F and a-f" % letter)
    return LETTERS.index(letter)


def why_not(game: Game, kind: str, number: int) -> str:
    """Say why a "house" may not be sown, a "side" may not end the game, or a "ply" or an "undo" is refused."""
    if kind in ("ply", "undo"):
        return "move %d is illegal" % number if number else "there is no move to undo"
    if game.outcome:
        return "the game is over (%s)" % game.outcome.reason
    if kind == "side" or not isinstance(number, int) or not 0 <= number < 12:
        return "there is no %s %r" % (kind, number)
    if number // 6 != game.side:
        return "it is %s's turn, and %s is not theirs" % (SIDE_NAMES[game.side], LETTERS[number])
    return _REFUSALS[refusal(game.board, number, game.no_slam)] % LETTERS[number]
