"""The ways in which moves are written. Each turns a word into moves, or returns None if it is not one of its own."""

from collections import namedtuple

from oware_core.records.prose import DIGITS, HOUSES, only

# A row is a side, and a column is 0-5 along it in sowing order. What the notation does not say is None.
Move = namedtuple("Move", "text row column lands_row lands_column")

_SQUARES = b"a1 b1 c1 d1 e1 f1 f2 e2 d2 c2 b2 a2".split()
_ONE_TO_SIX = b"123456"


def _letters(word: bytes) -> "list[Move | bytes] | None":
    """Digits among them are the moves' numbers."""
    found: list[Move | bytes] = []
    start = 0
    while start < len(word):
        end = start + 1
        while word[start:end].isdigit() and word[end : end + 1].isdigit() and end < start + 6:
            end += 1
        house = HOUSES.find(word[start:end])
        found.append(word[start:end] if house < 0 else Move(word[start:end], house // 6, house % 6, None, None))
        start = end
    return found


def _squares(word: bytes) -> "list[Move | bytes] | None":
    found: list[Move | bytes] = []
    for at in range(0, len(word), 4):
        first, last = word[at : at + 2].lower(), word[at + 2 : at + 4].lower()
        if first not in _SQUARES or last not in _SQUARES:
            return [word] if only(word, DIGITS) else None
        found.append(Move(word[at : at + 4], *divmod(_SQUARES.index(first), 6) + divmod(_SQUARES.index(last), 6)))
    return found


def _sides(word: bytes) -> "list[Move | bytes] | None":
    pairs = [word[at : at + 2] for at in range(0, len(word), 2)]
    if not all(pair[:1] in b"ABab" and only(pair[1:], _ONE_TO_SIX) for pair in pairs):
        return [word] if only(word, DIGITS) else None
    return [Move(pair, int(pair[:1] in b"Bb"), int(pair[1:]) - 1, None, None) for pair in pairs]


def _sheet(word: bytes) -> "list[Move | bytes] | None":
    if len(word) != 2 or not only(word, _ONE_TO_SIX):
        return None
    return [Move(word, None, int(word[:1]) - 1, None, int(word[1:]) - 1)]


def _digits(word: bytes, names: bytes) -> "list[Move | bytes] | None":
    if not only(word, names):
        return None
    return [Move(word[at : at + 1], None, word[at] - names[0], None, None) for at in range(len(word))]


OPENSPIEL = "openspiel"
NUMBERED = "numbered"  # houses, whose moves' numbers have no dots
A_LINE_EACH = "suite"  # letters, in which every line is a game

# Where two read equally well, the first is taken.
NOTATIONS = (
    ("letters", _letters),
    ("squares", _squares),
    ("sides", _sides),
    ("sheet", _sheet),
    ("houses", lambda word: _digits(word, _ONE_TO_SIX)),
    (OPENSPIEL, lambda word: _digits(word, b"012345")),
)
NAMES = [name for name, _ in NOTATIONS] + [NUMBERED, A_LINE_EACH]  # that `--notation` takes
