"""Finding where one game of a file ends and the next begins."""

from oware_core.records import prose
from oware_core.records.remarks import Remark
from oware_core.records.tokens import (
    BLANK,
    COMMENT,
    FAULT,
    LIST,
    MARK,
    NUMBER,
    ODD,
    POSITION,
    REST,
    RESULT,
    RULED,
    SAID,
    TAG,
    TITLE,
    VARIATION,
    WORD,
    Token,
)
from oware_core.records.unused import could_matter

if False:  # for the type checker alone
    from collections.abc import Iterator

LONGEST_TAG = 200  # letters that are looked at
_MOST_NOTES = 5
_MOST_LINES = 50  # between two tokens, after which only the odd ones are kept


class Draft:
    """A game as it is written, before its moves are understood."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.tags: dict[bytes, Token] = {}  # by their names in lower case
        self.results: list[bytes] = []
        self.steps: list[Token] = []  # its numbers, moves and captures, and any positions that it reaches
        self.asides: dict[int, list[Token]] = {}  # its comments, marks and variations, by the steps before them
        self.seams: list[int] = []  # the steps that start a line of bare moves, where another game might begin
        self.breaks: list[int] = []  # those of them that have other lines between them and the moves above
        self.notes: list[Remark] = []
        self.fault: Remark | None = None
        self.headed = False  # by a comment
        self.is_a_list = False  # in square brackets
        self.has_bare_position = False  # that is in no tag
        self.is_set_apart = False  # from that position, by a gap
        self.tags_follow = False  # its moves
        self.words = self.numbers = self._pairs = 0

    def copy(self) -> "Draft":
        """Return one whose tags and notes are its own."""
        twin = Draft(self.line)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        twin.tags, twin.notes = dict(self.tags), list(self.notes)
        return twin

    def tag(self, *names: bytes) -> str:
        """Return the value of the first of those that it has."""
        values = [self.tags[name].value for name in names if name in self.tags]
        return values[0].decode()[:LONGEST_TAG] if values else ""

    def has_room_for_a_note(self) -> bool:
        return len(self.notes) < _MOST_NOTES

    def leave_out(self, token: Token, message: str = "reader.left_out") -> None:
        note = Remark(message, line=token.line, text=token.text.strip())
        if self.has_room_for_a_note() and note.values not in [other.values for other in self.notes]:
            self.notes.append(note)

    def leave_out_tag(self, tag: Token) -> None:
        self.leave_out(Token(TAG, b"[" + tag.text + b' "' + tag.value + b'"]', None, tag.line), "reader.unused")

    def set_aside(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.kind == MARK and self.steps and self.steps[-1].kind == NUMBER:  # it stands for a forgotten move
                self.fault = self.fault or Remark("reader.not_a_move", line=token.line, text=token.text)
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
        if token.kind == LIST:
            return self.is_a_list and self.words > 2 and token.line > self.steps[-1].line
        if token.kind == NUMBER:
            again = token.text == b"1" and not token.value
            return again and (
                self.words > 1 or bool(self.fault) or (self.words > 0 and token.line > self.steps[-1].line)
            )
        headed = TITLE in kinds or (COMMENT in kinds and (BLANK in kinds or self.headed) and not self.numbers)
        return token.kind == WORD and bool(self.words or self.fault) and headed

    def add(self, token: Token, gap: list[Token]) -> None:
        if self.has_bare_position and not self.steps:
            self.is_set_apart = self.is_set_apart or bool(gap)
        if token.kind in (TAG, POSITION):
            self.has_bare_position = self.has_bare_position or token.kind == POSITION
            self.tags[_name(token)] = Token(
                TAG, b"FEN" if token.kind == POSITION else token.text, _value(token), token.line
            )
        elif token.kind == RESULT and self._is_a_pair_of_moves(token.text.replace(b" ", b"")):
            self._pairs += 1
            self.add(Token(WORD, token.text[:1], None, token.line), gap)
            self.add(Token(WORD, token.text[-1:], None, token.line), [])
        elif token.kind == RESULT:
            self.results.append(token.text)
        elif token.kind == LIST:
            self.is_a_list = True
        elif token.kind == FAULT:
            self.fault = self.fault or token.value
        else:
            if token.kind == WORD and not self.numbers and self.steps and token.line > self.steps[-1].line:
                self.seams.append(len(self.steps))
                self.breaks += [len(self.steps)] * bool(gap)
            self.steps.append(token)
            self.words, self.numbers = self.words + (token.kind == WORD), self.numbers + (token.kind == NUMBER)

    def _is_a_pair_of_moves(self, text: bytes) -> bool:
        """6-6 could also be the bowls after a resignation, which come after a move."""
        if self.results or not prose.is_pair(text):
            return False
        if self.steps and self.steps[-1].kind == NUMBER:
            return True
        after_digits = all(prose.only(step.text, prose.DIGITS) for step in self.steps[-1:])
        return (
            after_digits
            and not self.numbers
            and (self._pairs > 0 or self.words < 2)
            and text.decode() != self.tag(b"result")
        )

    def go_on_with(self, position: Token, other: "Draft") -> None:
        """Add a position that the moves have reached, and all that follows it."""
        self.steps.append(position)
        for step, tokens in other.asides.items():
            self.asides.setdefault(len(self.steps) + step, []).extend(tokens)
        self.steps += other.steps
        self.results, self.notes = self.results + other.results, (self.notes + other.notes)[:_MOST_NOTES]
        self.words, self.numbers = self.words + other.words, self.numbers + other.numbers
        self.fault = self.fault or other.fault

    def parts(self, seams: list[int]) -> "Iterator[Draft]":
        """Yield it as so many games, cut at some of its seams."""
        for start, end in zip([0] + seams, seams + [len(self.steps)]):
            part = Draft(self.steps[start].line if start else self.line)
            part.tags, part.is_a_list = self.tags, self.is_a_list
            for token in self.steps[start:end]:
                part.add(token, [])
            if not start:
                part.notes, part.has_bare_position = list(self.notes), self.has_bare_position
            part.results = self.results if end == len(self.steps) else []
            part.asides = {
                at - start: self.asides[at] for at in range(start + bool(start), end + 1) if at in self.asides
            }
            yield part


def _name(token: Token) -> bytes:
    return b"fen" if token.kind == POSITION else token.text.lower()


def _value(token: Token) -> bytes:
    return token.text if token.kind == POSITION else token.value


def _account_for(gap: list[Token], last: Draft, draft: Draft, tagged: bool) -> None:
    """Turn the lines between two tokens into notes and faults.

    A title gets a note here if it interrupts a game. An ODD line is a fault, unless it is apart from any unfinished
    game's moves and is `tagged`: above a tag, or after the file's last result. Then it gets a note.
    """
    touches = last.words > 0 and not last.results
    for line in gap:
        touches = touches and (last is draft or line.kind != BLANK)
        if line.kind == ODD and (touches or not tagged):
            (last if touches else draft).fault = (last if touches else draft).fault or line.value
        elif line.kind == TITLE and touches:
            last.leave_out(line)
        elif line.kind == ODD:
            draft.leave_out(line)


def _drafts(tokens: "Iterator[Token]") -> "Iterator[Draft]":
    draft: Draft | None = None
    gap: list[Token] = []
    asides: list[Token] = []  # those since a gap began, which may belong to the next game
    for token in tokens:
        if token.kind in (SAID, REST, MARK, VARIATION):
            if draft and not gap:
                draft.set_aside([token])
            else:
                asides.append(token)
            continue
        if token.kind in (COMMENT, TITLE) and token.text.strip(b"#%;" + RULED):
            asides.append(Token(token.kind, token.text.lstrip(b"#%;"), None, token.line))
        if token.kind in (BLANK, COMMENT, TITLE, ODD):
            if len(gap) < _MOST_LINES or (len(gap) < 2 * _MOST_LINES and token.kind == ODD):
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
    for token in [] if draft else asides:
        if token.kind != MARK and could_matter(token, False):
            last.fault = last.fault or Remark("reader.only_words", line=token.line, text=token.text.strip())
            break
    if draft or last.fault:
        yield last


def _belongs_above(draft: Draft, above: Draft) -> bool:
    """Tags with no moves are of the game above, unless it has the same ones, or they could be a game's position."""
    if draft.steps or draft.fault:
        return False
    return not above.tags or not (b"fen" in draft.tags or any(name in above.tags for name in draft.tags))


def drafts(tokens: "Iterator[Token]") -> "Iterator[Draft]":
    held = None
    for draft in _drafts(tokens):
        if held and _belongs_above(draft, held):
            held.tags_follow = not held.tags
            held.tags.update(draft.tags)
            held.notes, held.results = held.notes + draft.notes, held.results + draft.results
            held.set_aside(draft.asides.get(0, []))
            if not draft.has_bare_position:  # which only the moves can place
                continue
            draft.tags, draft.notes, draft.results, draft.asides = {b"fen": held.tags.pop(b"fen")}, [], [], {}
        if held:
            yield held
        held = draft
    if held:
        yield held
