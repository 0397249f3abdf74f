"""Cutting a record's text into tags, moves and results.

It goes by hand over UTF-8, since MicroPython's regular expressions are too weak and its strings are slow to index.
"""

from collections import namedtuple

from oware_core.game import NotationError

if False:  # for the type checker alone
    from collections.abc import Iterator

TAG, MOVES, RESULT = range(3)
Token = namedtuple("Token", "kind text value at")  # only a tag has a value, and its text is its name

_DIGITS = b"0123456789"
_HOUSES = b"ABCDEFabcdef"
_LETTERS = b"_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" + bytes(range(128, 256))
_SPACE = b" \t\n\r\f\v"
_IN_A_WORD = bytes([code for code in range(256) if bytes([code]) not in _SPACE + b"(){"])


def line_of(text: bytes, at: int) -> int:
    return text[:at].count(b"\n") + 1


def _past(text: bytes, at: int, letters: bytes, most: int = 1 << 29) -> int:
    """Return where a run of those letters ends."""
    end = min(len(text), at + most)
    while at < end and text[at : at + 1] in letters:
        at += 1
    return at


def _line_end(text: bytes, at: int) -> int:
    end = text.find(b"\n", at)
    return end if end >= 0 else len(text)


def _tag(text: bytes, at: int) -> "tuple[Token, int] | None":
    """Return the tag that starts here and its end, if one does. People leave the quotes in a name unescaped."""
    start = _past(text, at + 1, b" \t")
    name_end = _past(text, start, _LETTERS + _DIGITS)
    end = opening = _past(text, name_end, b" \t")
    if text[at : at + 1] != b"[" or name_end == start or text[opening : opening + 1] != b'"':
        return None
    while (letter := text[(end := end + 1) : end + 1]) not in b"\n":
        if letter == b"\\":
            end += 1
        elif letter == b'"' and text[(closing := _past(text, end + 1, b" \t")) : closing + 1] == b"]":
            return Token(TAG, text[start:name_end].decode(), text[opening + 1 : end].decode(), at), closing + 1
    return None


def _result_end(text: bytes, at: int) -> int:
    """Return the end of the result that starts here, or `at` if none does."""
    for result in (b"*", b"1/2-1/2"):
        if text[at : at + len(result)] == result:
            return at + len(result)
    south = _past(text, at, _DIGITS, 2)
    dash = _past(text, south, b" ", 1)
    north = _past(text, dash + 1, b" ", 1)
    end = _past(text, north, _DIGITS, 2)
    whole = south > at and text[dash : dash + 1] == b"-" and end > north
    return end if whole and _past(text, end, _DIGITS + b"-", 1) == end else at


def _first_tag(text: bytes) -> int:
    """Return where the first line with a tag starts: all before it is a title."""
    at = 0
    while at < len(text):
        if _tag(text, _past(text, at, b" \t")):
            return at
        at = _line_end(text, at) + 1
    return 0


def _skipped(text: bytes, at: int) -> int:
    """Return the end of the spacing, comment or annotation that starts here, or `at` if none does."""
    letter = text[at : at + 1]
    if letter == b"{":
        end = text.find(b"}", at)
        if end < 0:
            raise NotationError("line %d: a comment opens with { and never closes" % line_of(text, at))
        return end + 1
    if letter == b";" or (letter in b"%#" and text[max(0, at - 1) : at] in b"\n"):
        return _line_end(text, at)
    if letter == b"$" and (end := _past(text, at + 1, _DIGITS)) > at + 1:
        return end
    return _past(text, at, _SPACE + b",!?.")


def _token(text: bytes, at: int) -> "tuple[Token | None, int]":
    """Return what starts here and its end. A move number is no token, and what is not understood ends at `at`."""
    if text[at : at + 1] == b"[":
        return _tag(text, at) or (None, at)
    if (end := _result_end(text, at)) > at:
        return Token(RESULT, text[at:end].decode(), "", at), end
    if (end := _past(text, at, _HOUSES)) > at and _past(text, end, _LETTERS, 1) == end:
        plus = _past(text, end, b" ", 1)
        past_capture = _past(text, plus + 1, _DIGITS) if text[plus : plus + 1] == b"+" else end
        return Token(MOVES, text[at:end].decode(), "", at), past_capture
    return None, _past(text, at, _DIGITS)


def main_line(text: bytes) -> "Iterator[Token]":
    """Yield the tags, moves and results, leaving out any title, comments and variations."""
    at = _first_tag(text)
    opened: list[int] = []  # where each variation began
    while at < len(text):
        letter, end = text[at : at + 1], _skipped(text, at)
        if end > at:
            pass
        elif letter == b"(":
            opened.append(at)
        elif letter == b")" and opened:
            opened.pop()
        elif letter != b")" or not text[max(0, at - 1) : at].isdigit():  # which is a move number, written as 1)
            token, end = _token(text, at)
            if end == at:
                end = max(at + 1, _past(text, at, _IN_A_WORD))
                if not opened:
                    kind = 'a tag like [Name "value"]' if letter == b"[" else "a move (A-F or a-f)"
                    raise NotationError("line %d: %r is not %s" % (line_of(text, at), text[at:end].decode()[:20], kind))
            if token and not opened:
                yield token
        at = max(end, at + 1)
    if opened:
        raise NotationError("line %d: a variation opens with ( and never closes" % line_of(text, opened[0]))
