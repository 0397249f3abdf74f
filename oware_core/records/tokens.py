"""Cutting a record's text into tokens. Nothing is passed over but spacing and punctuation.

It goes by hand over UTF-8, since MicroPython's regular expressions are too weak and its strings are slow to index.
No byte is looked at more than a few times: after a fault, it goes on from the next line.
"""

from collections import namedtuple

from oware_core.records import prose
from oware_core.records.prose import DIGITS, HOUSES, LETTERS, only
from oware_core.records.remarks import Remark

if False:  # for the type checker alone
    from collections.abc import Iterator

# kind      text, and value
# TAG       its name, and its value
# POSITION  the position
# NUMBER    the digits of a move's number, and whether dots after it make it the second player's
# WORD      one or more moves in a notation that is not yet known, and whether an empty cell of a table follows
# TAKEN     the digits of a capture such as +2; TOTAL, those of a running total such as (20)
# RESULT    the result
# BLANK, COMMENT, TITLE   a whole line that is empty, starts with # or is prose
# LIST      the square bracket before a list of moves
# FAULT     the line, and the `Remark` on it; ODD, the same for a line that does not even start as a record's does
# SAID      a comment in braces; REST, one after a semicolon; MARK, one such as ?! or $1
# VARIATION all of one with its brackets, and whether it starts as moves do; OPEN and CLOSE, the brackets inside one
TAG, POSITION, NUMBER, WORD, TAKEN, TOTAL, RESULT, BLANK, COMMENT, TITLE, FAULT, ODD = range(12)
SAID, REST, MARK, VARIATION, OPEN, CLOSE, LIST = range(12, 19)
Token = namedtuple("Token", "kind text value line")

RULED = b"-=_*~:| "  # what a line across a page or a table is made of
_SPACE = b" \t"
_PUNCTUATION = _SPACE + b",.+|-\"'`"
_LEADS = (b">", b">", b"* ", b"moves:")  # of a line: a mail's quoting, a bullet, and a label
_IN_A_WORD = LETTERS + DIGITS + b"_"
_LONGEST_POSITION = 40
_UNBROKEN = bytes([code for code in range(256) if bytes([code]) not in b" \t\n(){;,|]"])


def tokens(text: bytes) -> "Iterator[Token]":
    return _Scanner(text).scan()


def variation_tokens(text: bytes) -> "Iterator[Token]":
    return _Scanner(text.replace(b"\n", b" ")).scan_variation()


class _Scanner:
    def __init__(self, text: bytes) -> None:
        self._text = text
        self._at = self._end = 0  # where it has got to, and where that line ends
        self._line = 1
        self._tag_at = -1  # see `_next_tag`
        self._is_broken = False  # by a bracket that never closed
        self._in_a_list = False

    def scan(self) -> "Iterator[Token]":
        while self._at < len(self._text):
            self._end = self._line_end(self._at)
            first = began = self._at = self._past(self._at, _SPACE)
            try:
                whole = self._whole_line()
                if whole:
                    yield whole
                while self._at < self._end:
                    began = self._at
                    if token := self._token():
                        yield token
            except Remark as fault:
                odd = fault.message in ("reader.not_a_move", "reader.drawing") and began == first
                yield Token(ODD if odd else FAULT, self._text[first : self._end], fault, self._line)
            self._at, self._line = self._end + 1, self._line + 1

    def scan_variation(self) -> "Iterator[Token]":
        self._end = len(self._text)
        try:
            while self._at < self._end:
                letter = self._text[self._at : self._at + 1]
                if letter in b"()":
                    yield self._total() or self._take(OPEN if letter == b"(" else CLOSE, self._at, self._at + 1)
                elif letter in b"[;":  # it would be lost among the moves
                    raise Remark("reader.not_a_move", line=self._line, text=letter)
                elif token := self._token():
                    yield token
        except Remark as fault:
            yield Token(FAULT, b"", fault, self._line)

    def _line_end(self, at: int) -> int:
        end = self._text.find(b"\n", at)
        return end if end >= 0 else len(self._text)

    def _past(self, at: int, letters: bytes, most: int = 1 << 29) -> int:
        """Return where a run of those letters ends."""
        end = min(len(self._text), at + most)
        while at < end and self._text[at : at + 1] in letters:
            at += 1
        return at

    def _take(self, kind: int, start: int, end: int, then: int = 0, value: object = None) -> Token:
        self._at = then or end
        return Token(kind, self._text[start:end], value, self._line)

    def _whole_line(self) -> Token | None:
        """Return a line that holds nothing of a game, or the position that one starts with."""
        line = self._text[self._at : self._end]
        for lead in _LEADS:
            if line[: len(lead)].lower() == lead and (lead != b"* " or prose.are_moves(line)):
                line = line[len(lead) :].lstrip()
                self._at = self._end - len(line)
        if not line.strip(_SPACE):
            return self._take(BLANK, self._at, self._end)
        if line.startswith(b"```") and only(line[3:].strip() or b"`", LETTERS + b"`") and not prose.are_moves(line):
            return self._take(BLANK, self._at, self._end)  # Markdown's fence round some code
        if line[:1] in b"#%;" or (len(line) > 2 and only(line, RULED)):
            return self._take(COMMENT, self._at, self._end)
        if b'"]' not in line and prose.is_of_a_drawing(line):
            raise Remark("reader.drawing", line=self._line)
        for keyword in (b"position ", b"fen "):
            if line.startswith(keyword):
                line = line[len(keyword) :].lstrip()
        words = [] if line[:1] in b"({[" else line.split(None, 5)
        if words and (words[0] == b"startpos" or words[0].count(b"-") > 5 or (b"S," in words[0] and b"/" in words[0])):
            count = 1 if b"/" not in words[0] else 5 if only(b"".join(words[4:5]), DIGITS) else 4
            self._at = self._end - len(b"".join(line.split(None, count)[count:]))
            return Token(POSITION, b" ".join(words[:count]), None, self._line)
        return self._take(TITLE, self._at, self._end) if line[:1] != b"[" and prose.is_prose(line) else None

    def _token(self) -> Token | None:
        text, at = self._text, self._at
        letter, digits = text[at : at + 1], self._past(at + 1, DIGITS)
        if letter == b"[":
            return self._list() or self._tag()
        if letter == b"+" and digits > at + 1:
            return self._take(TAKEN, at + 1, digits)
        if letter in b"({":
            return self._total() or self._aside()
        if letter == b";":
            return self._after_semicolon()
        if letter in b"!?" or (letter == b"$" and digits > at + 1):
            return self._take(MARK, at, digits if letter == b"$" else self._past(at, b"!?"))
        if letter in _PUNCTUATION or (letter == b"]" and self._in_a_list):
            self._at, self._in_a_list = at + 1, self._in_a_list and letter != b"]"
            return None
        if text[at : at + 2] == b"**":  # Markdown's bold
            self._at += 2
            return None
        return self._position() or self._result() or self._word()

    def _position(self) -> Token | None:
        """Take one that comes after moves on their line."""
        if b"-" not in self._text[self._at : self._at + 3]:
            return None
        end = self._past(self._at, DIGITS + b"-", _LONGEST_POSITION)
        is_one = self._text[self._at : end].count(b"-") == 14 and self._text[end : end + 1] in (b"S", b"N")
        return self._take(POSITION, self._at, end + 1) if is_one else None

    def _total(self) -> Token | None:
        text, at = self._text, self._at
        digits = self._past(at + 1, DIGITS, 2)
        is_one = text[at : at + 1] == b"(" and digits > at + 1 and text[digits : digits + 1] == b")"
        return self._take(TOTAL, at + 1, digits, digits + 1) if is_one else None

    def _aside(self) -> Token:
        """Take a comment, or a variation with all that is inside it.

        One that never closes spoils only its own game. After that, none may run on into the next game's tags.
        """
        text, at, depth = self._text, self._at, 0
        end = self._next_tag() if self._is_broken else len(text)
        while depth or at == self._at:
            letter = text[at : at + 1] if at < end else b""
            if letter == b"{":
                opening, at = at, text.find(b"}", at, end)
                if opening < self._next_tag() < at and text.find(b"{", self._next_tag(), at) >= 0:
                    at = -1  # that closes a later game's comment
            if at < 0 or not letter:
                fault = Remark("reader.unclosed", line=self._line, text=b"{" if letter else b"(")
                self._end, self._is_broken = self._next_tag(), True
                self._line += text[self._at : self._end].count(b"\n")
                raise fault
            depth, at = depth + (letter == b"(") - (letter == b")"), at + 1
        whole, line = text[self._at : at], self._line
        self._line += whole.count(b"\n")
        self._at, self._end = at, self._end if at <= self._end else self._line_end(at)
        if whole[:1] == b"{":
            return Token(SAID, whole[1:-1], None, line)
        return Token(VARIATION, whole, prose.starts_as_moves(whole[1:-1]), line)

    def _next_tag(self) -> int:
        """Return the end of the line above the next that is a tag, or else the end of the text."""
        text, at = self._text, self._at
        while self._tag_at < self._at:
            at = text.find(b"\n[", at + 1)
            if at < 0 or text[at : self._line_end(at + 1)].rstrip().endswith(b'"]'):
                self._tag_at = at if at >= 0 else len(text)
        return self._tag_at

    def _after_semicolon(self) -> Token | None:
        following = self._text.find(b";", self._at + 1, self._end)
        rest = self._text[self._at + 1 : following if following >= 0 else self._end]
        if prose.are_moves(rest) or not rest.strip(_SPACE):
            self._at += 1
            return None
        return self._take(REST, self._at + 1, self._end)

    def _list(self) -> Token | None:
        """Square brackets hold moves, and not a tag, if that is what they look like."""
        inside = self._text[self._at + 1 : min(self._end, self._at + prose.ENOUGH)].split(b"]", 1)[0]
        has_a_name = b' "' in inside and only(inside.split(b' "', 1)[0].strip(), _IN_A_WORD)
        is_open = self._at + 1 + len(inside) == self._end and not inside.strip(_SPACE)
        if self._in_a_list or has_a_name or not (is_open or prose.are_moves(inside)):
            return None
        self._in_a_list = True
        return self._take(LIST, self._at, self._at + 1)

    def _tag(self) -> Token:
        """People leave the quotes in a name unescaped, or use single ones, or none."""
        text = self._text
        start = self._past(self._at + 1, _SPACE)
        name_end = self._past(start, _IN_A_WORD)
        opening = self._past(name_end, _SPACE)
        quote = text[opening : opening + 1] if text[opening : opening + 1] in b"\"'" else b""
        end = opening + len(quote)
        while only(text[start : start + 1], LETTERS) and end < self._end:
            closing = self._past(end + 1, _SPACE) if quote and text[end : end + 1] == quote else end
            if text[closing : closing + 1] == b"]" and (closing > end or not quote):
                self._at = closing + 1
                return Token(TAG, text[start:name_end], text[opening + len(quote) : end].strip(), self._line)
            end += 1 + (text[end : end + 1] == b"\\")
        raise Remark("reader.not_a_tag", line=self._line, text=text[self._at : self._end])

    def _result(self) -> Token | None:
        text, at = self._text, self._at
        for result in (b"*", b"1/2-1/2"):
            if text[at : at + len(result)] == result:
                return self._take(RESULT, at, at + len(result))
        south = self._past(at, DIGITS, 2)
        dash = self._past(south, b" ", 1)
        north = self._past(dash + 1, b" ", 1)
        end = self._past(north, DIGITS, 2)
        whole = (
            south > at and text[dash : dash + 1] == b"-" and end > north and self._past(end, DIGITS + b"-", 1) == end
        )
        return self._take(RESULT, at, end) if whole and int(text[at:south]) + int(text[north:end]) <= 48 else None

    def _word(self) -> Token | None:
        text, at = self._text, self._at
        end = self._past(at, _IN_A_WORD)
        word = text[at:end]
        if word == b"moves":
            self._at = end
            return None
        if not only(word, HOUSES + DIGITS) or (only(word, DIGITS) and text[end : end + 1] == b"-" and len(word) > 2):
            raise Remark("reader.not_a_move", line=self._line, text=text[at : max(at + 1, self._past(at, _UNBROKEN))])
        moves = word.rstrip(DIGITS)
        if moves == word or self._past(end, b".):", 1) == end or (moves and not only(moves, HOUSES)):
            cells = text[end : min(self._end, end + 12)].replace(b" ", b"").replace(b'"', b"")
            return self._take(
                WORD, at, end, value=cells[:2] in (b",,", b";;", b"||", b"\t\t") and bool(cells.strip(b",;|\t"))
            )
        if moves:  # with no space before the next number
            return self._take(WORD, at, at + len(moves))
        dots = self._past(end + 1, b". ")
        return self._take(NUMBER, at, end, dots, b"." in text[end + 1 : dots])
