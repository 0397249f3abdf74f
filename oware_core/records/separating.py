"""Telling a file's games apart where its layout cannot, by playing their moves."""

from oware_core.records.choosing import is_a_table, readings
from oware_core.records.games import Draft, drafts
from oware_core.records.notations import A_LINE_EACH
from oware_core.records.positions import position_in
from oware_core.records.remarks import Remark
from oware_core.records.rule_sets import first_position
from oware_core.records.tokens import NUMBER, POSITION, WORD, Token, tokens

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.records.playing import Reading

_PLAINLY_A_GAME = 8  # legal plies from the start, in what follows a finished game


def games_in(text: bytes, rule_set: str | None, notation: str | None) -> "Iterator[Draft]":
    return _Separator(rule_set, notation).games(drafts(tokens(text)))


class _Separator:
    def __init__(self, rule_set: str | None, notation: str | None) -> None:
        self._rule_set, self._notation = rule_set, notation

    def games(self, written: "Iterator[Draft]") -> "Iterator[Draft]":
        """A position that follows moves may be the one that they reach, and not the start of another game."""
        held = latest = None  # a game, and the last piece that was joined to it
        for whole in written:
            self._place_late_position(whole)
            for draft in self._cut(whole):
                if held and latest and held.words and draft.has_bare_position and self._follow(held, latest, draft):
                    latest = draft
                    continue
                if held:
                    yield held
                held = latest = draft
        if held:
            yield held

    def _read(self, draft: Draft) -> "Reading | None":
        try:
            return None if draft.fault else readings(draft, first_position(draft, self._rule_set), self._notation)[0][1]
        except Remark:
            return None

    def _reaches(self, draft: Draft, fen: Token) -> bool:
        reading = self._read(draft)
        try:
            return bool(reading and not reading.fault and reading.has_reached(position_in(fen.value, fen.line)))
        except Remark:
            return False

    def _place_late_position(self, draft: Draft) -> None:
        """A FEN tag after the moves is their start, unless they lead to it from the usual one."""
        fen = draft.tags.get(b"fen")
        if fen and draft.words and fen.line >= draft.steps[-1].line and draft.tags_follow:
            del draft.tags[b"fen"]
            if not self._reaches(draft, fen):
                draft.tags[b"fen"] = fen

    def _follow(self, held: Draft, latest: Draft, draft: Draft) -> bool:
        """Give the held game what belongs to it of a draft that starts with a position. Return whether that is all."""
        fen, first = draft.tags[b"fen"], draft.steps[0] if draft.steps else None
        alone = not (first or draft.fault or len(draft.tags) > 1)
        if not ((alone and latest.words) or (latest.words and self._reaches(latest, fen))):
            return False
        numbered_on = first and first.kind == NUMBER and (first.text != b"1" or first.value)
        goes_on = numbered_on or (first and first.kind == WORD and first.line > fen.line and not draft.is_set_apart)
        if alone or (goes_on and len(draft.tags) == 1 and not held.results):
            held.go_on_with(Token(POSITION, fen.value, None, fen.line), draft)
            draft.tags = dict(list(held.tags.items()) + [(b"fen", fen)])  # so that it can be read by itself
            return True
        if draft.is_set_apart or not first or first.line > fen.line:
            draft.tags = {name: tag for name, tag in draft.tags.items() if name != b"fen"}
            draft.leave_out(Token(POSITION, fen.value, None, fen.line), "reader.end_of_the_last")
        return False

    def _cut(self, draft: Draft) -> "Iterator[Draft]":
        """Lines of bare moves may be one game or several. They are read as one, unless only several are legal."""
        if not draft.seams or draft.fault:
            yield draft
        elif is_a_table(draft) and self._notation != "houses":  # in which a game starts at each row 1
            firsts = [seam for seam in draft.seams if draft.steps[seam].text == b"1" and not draft.steps[seam].value]
            yield from draft.parts(firsts) if firsts else [draft]
        elif self._notation == "letters":
            yield draft
        elif self._notation == A_LINE_EACH:
            yield from draft.parts(draft.seams)
        else:
            whole = self._read(draft)
            for seams in [draft.breaks] * bool(draft.breaks) + [draft.seams] * (draft.breaks != draft.seams):
                if whole and self._are_several(draft, seams, whole):
                    for part in draft.parts(seams):
                        yield from self._cut(part)
                    return
            yield draft

    def _are_several(self, draft: Draft, seams: list[int], whole: "Reading") -> bool:
        """If they could be one game or several, they are one, with a note."""
        parts = [part for _, part in zip(range(2), draft.parts(seams))]
        first, second = [self._read(part) for part in parts]
        if not (first and second) or first.fault:
            return False
        if first.is_over:
            return len(second.moves) >= (_PLAINLY_A_GAME if second.fault else 3)
        if second.fault or len(second.moves) < 3:
            return False
        if whole.fault:  # which may be a slip in a long game, if it comes after both parts
            is_early = len(whole.moves) < len(first.moves) + len(second.moves)
            return is_early or seams == draft.breaks or draft.words == len(seams) + 1
        if not any(note.message == "reader.one_or_two" for note in draft.notes):
            draft.notes.append(Remark("reader.one_or_two", line=parts[1].line))
        return False
