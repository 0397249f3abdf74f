"""Positions and moves as text, the way the Auale program writes them."""

from oware_core.constant import const
from oware_core.rules import LETTERS, SEEDS

START = const("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S")


class NotationError(ValueError):
    """Text that is no move, or no possible position."""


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
