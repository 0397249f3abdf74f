"""Finding where one game of a file ends and the next begins."""

from oware_host.records import prose
from oware_host.records.remarks import Remark
from oware_host.records.tokens import (
    BLANK,
    COMMENT,
    FAULT,
    MARK,
    NUMBER,
    ODD,
    POSITION,
    RESULT,
    SAID,
    TAG,
    TITLE,
    VARIATION,
    WORD,
    Token,
)

if False:  # for the type checker alone
    from collections.abc import Iterator

_MOST_NOTES = 5
_MOST_LINES = 50  # between two tokens, after which only those that matter are kept


class Draft:
    """A game as it is written, before its moves are understood."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.tags: dict[bytes, Token] = {}  # by their names in lower case
        self.results: list[bytes] = []
        self.steps: list[Token] = []  # its numbers, moves and captures
        self.asides: dict[int, list[Token]] = {}  # its comments, marks and variations, by the steps before them
        self.seams: list[int] = []  # the places among those where another game might begin
        self.notes: list[Remark] = []
        self.fault: Remark | None = None
        self.headed = False  # by a comment
        self.words = self.numbers = 0

    def leave_out(self, title: Token) -> None:
        if len(self.notes) < _MOST_NOTES:
            self.notes.append(Remark("reader.left_out", line=title.line, text=title.text))

    def set_aside(self, tokens: list[Token]) -> None:
        if tokens:
            self.asides.setdefault(len(self.steps), []).extend(tokens)

    def is_ended_by(self, token: Token, gap: list[Token]) -> bool:
        """`gap` has the lines since the draft's last token."""
        kinds = [line.kind for line in gap]
        if token.kind in (TAG, POSITION):
            earlier = self.tags.get(_name(token))
            return bool(self.words or self.fault or self.results or (earlier and _value(earlier) != _value(token)))
        if self.results:
            return token.kind != RESULT
        if token.kind == NUMBER:
            again = token.text == b"1" and not token.value
            return again and (
                self.words > 1 or bool(self.fault) or (self.words > 0 and token.line > self.steps[-1].line)
            )
        headed = TITLE in kinds or (COMMENT in kinds and (BLANK in kinds or self.headed) and not self.numbers)
        return token.kind == WORD and bool(self.words or self.fault) and headed

    def add(self, token: Token, gap: list[Token]) -> None:
        if token.kind in (TAG, POSITION):
            self.tags[_name(token)] = Token(
                TAG, b"FEN" if token.kind == POSITION else token.text, _value(token), token.line
            )
        elif token.kind == RESULT:
            self.results.append(token.text)
        elif token.kind == FAULT:
            self.fault = self.fault or token.value
        else:
            last = self.steps[-1] if self.steps else token
            lone_words = len(last.text) > 2 and len(token.text) > 2 and self.words == len(self.seams) + 1
            if token.kind == WORD and not self.numbers and token.line > last.line and (gap or lone_words):
                self.seams.append(len(self.steps))
            self.steps.append(token)
            self.words, self.numbers = self.words + (token.kind == WORD), self.numbers + (token.kind == NUMBER)

    def parts(self) -> "Iterator[Draft]":
        """Yield it as so many games, cut at the seams."""
        for start, end in zip([0] + self.seams, self.seams + [len(self.steps)]):
            part = Draft(self.steps[start].line if start else self.line)
            part.tags, part.steps, part.words = self.tags, self.steps[start:end], 1
            part.notes, part.results = [] if start else self.notes, self.results if end == len(self.steps) else []
            part.asides = {
                at - start: self.asides[at] for at in range(start + bool(start), end + 1) if at in self.asides
            }
            yield part


def _name(token: Token) -> bytes:
    return b"fen" if token.kind == POSITION else token.text.lower()


def _value(token: Token) -> bytes:
    return token.text if token.kind == POSITION else token.value


def _matters(line: Token) -> bool:
    return line.kind == ODD or (line.kind == TITLE and prose.may_matter(line.text))


def _account_for(gap: list[Token], last: Draft, draft: Draft, tagged: bool) -> None:
    """Turn the lines between two tokens into notes and faults.

    A title gets a note only if it interrupts a game or seems to matter. An ODD line is a fault, unless it is apart from
    any unfinished game's moves and is `tagged`: above a tag, or after the file's last result. Then it gets a note.
    """
    touches = last.words > 0 and not last.results
    for line in gap:
        touches = touches and (last is draft or line.kind != BLANK)
        if line.kind == ODD and (touches or not tagged):
            (last if touches else draft).fault = (last if touches else draft).fault or line.value
        elif line.kind == TITLE and touches:
            last.leave_out(line)
        elif _matters(line):
            draft.leave_out(line)


def _drafts(tokens: "Iterator[Token]") -> "Iterator[Draft]":
    draft: Draft | None = None
    gap: list[Token] = []
    asides: list[Token] = []  # those since a gap began, which may belong to the next game
    for token in tokens:
        if token.kind in (SAID, MARK, VARIATION):
            if draft and not gap:
                draft.set_aside([token])
            else:
                asides.append(token)
            continue
        if token.kind in (COMMENT, TITLE) and token.text.strip(b"#%;-=_*~ "):
            asides.append(Token(SAID, token.text.lstrip(b"#%;"), None, token.line))
        if token.kind in (BLANK, COMMENT, TITLE, ODD):
            if len(gap) < _MOST_LINES or (len(gap) < 2 * _MOST_LINES and _matters(token)):
                gap.append(token)
            continue
        last = draft
        if not draft or draft.is_ended_by(token, gap):
            draft = Draft(token.line)
            draft.headed = any(line.kind == COMMENT for line in gap)
        _account_for(gap, last or draft, draft, token.kind == TAG)
        if last and last is not draft:
            yield last
        draft.set_aside(asides)
        draft.add(token, gap)
        gap, asides = [], []
    last = draft or Draft(1)
    last.set_aside(asides)
    _account_for(gap, last, last, bool(last.results))
    if draft or last.fault:
        yield last


def drafts(tokens: "Iterator[Token]") -> "Iterator[Draft]":
    """Tags with no moves belong to the moves above them, if those have none of their own."""
    held = None
    for draft in _drafts(tokens):
        if held and not (held.tags or draft.steps or draft.fault):
            held.tags, held.notes = draft.tags, held.notes + draft.notes
            held.set_aside(draft.asides.get(0, []))
            continue
        if held:
            yield held
        held = draft
    if held:
        yield held
