"""A position as Auale writes it, or as PlayStrategy does."""

from oware_core.notation import START, NotationError, parse_position
from oware_core.records.prose import DIGITS, only
from oware_core.records.remarks import Remark


def _row(text: bytes) -> list[bytes]:
    houses: list[bytes] = []
    for field in text.split(b",", 6):
        if only(field, b"123456") and len(field) == 1:
            houses += [b"0"] * int(field)
        else:
            houses.append(field[:-1] if field[-1:] == b"S" else b"?")
    if len(houses) != 6 or b"?" in houses:
        raise NotationError("a row such as 4S,2,1S,4S,4S has six houses, and '%s' does not" % text[:40].decode())
    return houses


def read_position(text: str) -> tuple[bytearray, int]:
    """Return the board and the side to move."""
    fields = text.encode("utf-8", "replace").upper().replace(b", ", b",").split(None, 5)
    if fields == [b"STARTPOS"]:
        return parse_position(START)
    if not fields or b"/" not in fields[0]:
        return parse_position(text)
    if fields[0].count(b"/") != 1 or not (len(fields) == 4 or (len(fields) == 5 and only(fields[4], DIGITS))):
        raise NotationError("a position with a / is two rows, two scores, S or N, and the move's number")
    top, bottom = map(_row, fields[0].split(b"/"))
    return parse_position(b"-".join(bottom + list(reversed(top)) + fields[1:4]).decode())


def position_in(text: bytes, line: int) -> tuple[bytearray, int]:
    """Return one that is on a line of a record."""
    try:
        return read_position(text.decode()[:200])
    except NotationError:
        raise Remark("reader.not_a_position", line=line, text=text)
