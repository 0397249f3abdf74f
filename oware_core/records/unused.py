"""The rule that keeps the reader honest: unused text that could be moves, a position or a rule gets a note.

Every title, comment and tag of a game comes through here. The less plainly it is marked off, the less it takes.
"""

from collections import namedtuple

from oware_core.records.prose import DIGITS, HOUSES, LETTERS, all_words, alternates, is_a_date, is_move, only
from oware_core.records.tokens import REST, SAID, TITLE

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.records.games import Draft
    from oware_core.records.tokens import Token

# Moves that follow one another among other words. `start` and `end` are places in those.
_Run = namedtuple("_Run", "plies numbered lettered start end")

# How the words or phrases start that speak of the rules, of an ending, or of who moves first.
_OF_RULES = (
    "slam|noslam|grandslam|chelem|rule|r\xe8gle|regla|regra|variant|handicap|per house|per pit|"
    "kalah|ouri|ayoayo|awari|nam nam|termination|result|winner|resign|forfeit|north south"
).split("|")
_OF_GOING_FIRST = "first|start|begin|began|open|to move|to play".split("|")
_TAGS_OF_PLAY = b"move history action position start first turn side seed stone house pits capture".split()
_TAGS_OF_NAMES = b"south north p1 p2 white black annotator".split()
_TAGS_OF_WORDS = _TAGS_OF_NAMES + b"event site round".split()
_LIKE_WORDS = (b"a", b"A", b"e", b"E")  # in one language or another


def _plies(word: bytes) -> int:
    """Two letters or three digits may well be a name or a number, so they count as one."""
    if only(word, b"123456"):
        return len(word) if len(word) > 3 else 1
    if is_move(word):
        return len(word) if len(word) > 2 and only(word, HOUSES) else 1
    fours = [word[at : at + 4] for at in range(len(word) - 3)]  # of moves that have run into something else
    return 4 * any(only(four, HOUSES) and alternates(four) for four in fours)


def _runs(words: list[bytes]) -> "Iterator[_Run]":
    plies, numbered, lettered, start = 0, False, False, 0
    for at, word in enumerate(words + [b""]):
        is_number = only(word, DIGITS) and words[at + 1 : at + 2] == [b"."] and at + 2 < len(words)
        if is_number or word == b".":
            numbered = numbered or is_number
            continue
        more, both = _plies(word), words[at - 1] + word if plies else b""
        if not more or (len(both) == 2 and only(both, HOUSES) and not alternates(both)):  # the same side twice
            if plies:
                yield _Run(plies, numbered, lettered, start, at)
            plies, numbered, lettered, start = 0, False, False, at + (not more)
        plies, lettered = plies + more, lettered or (more > 0 and not only(word, DIGITS + b"-"))


def _could_be_a_position_or_a_rule(text: bytes, words: list[bytes]) -> bool:
    lower = " " + " ".join(b" ".join(words).decode().lower().split()) + " "
    return (
        any(word.count(b"-") > 3 for word in words)
        or (b"S," in text and b"/" in text)
        or any(" " + phrase in lower for phrase in _OF_RULES)
        or (" north " in lower and any(" " + phrase in lower for phrase in _OF_GOING_FIRST))
    )


def _starts_with_a_number(words: list[bytes]) -> bool:
    """Whether they start as a row of moves may: with a move's number, or a house's."""
    return only(words[0], DIGITS) and (len(words[0]) < 3 or words[1:2] == [b"."])


def _in_a_title(run: _Run, words: list[bytes]) -> bool:
    """Even one house counts, unless its letter could be a word there."""
    if run.plies > 1 or run.numbered or (run.start > 0 and _starts_with_a_number(words)):
        return True
    word = [word for word in words[run.start : run.end] if word != b"."][0]
    if not run.lettered:
        return len(word) == 1 and words[max(0, run.start - 1)].lower() in (b"south", b"north", b"plays", b"played")
    return len(word) != 2 and (word not in _LIKE_WORDS or run.end == len(words))


def _in_a_comment(run: _Run, words: list[bytes]) -> bool:
    """One move counts too, unless a sentence goes on to speak of it, as in "4. D was better"."""
    stands_out = (
        run.numbered
        or _starts_with_a_number(words)
        or (run.lettered and run.start == 0 and words[0] not in _LIKE_WORDS[:2])
    )
    return run.plies > 1 or (stands_out and len(words) - run.end < 2)


def _in_a_tag(run: _Run) -> bool:
    """Dates, times and ratings have digits in plenty."""
    return (run.plies > 1 or run.numbered) if run.lettered else run.plies > 4


def could_matter(token: "Token", has_moves: bool) -> bool:
    text = token.text
    if token.kind == SAID and has_moves and b"{" not in text:  # with that, an earlier brace may never have closed
        return False
    words = all_words(text)
    runs = list(_runs(words))
    if token.kind == SAID:
        return any(_in_a_comment(run, words) if has_moves else run.plies > 1 for run in runs)
    if not words or is_a_date(text.strip()):
        return False
    if b'"]' in text or _could_be_a_position_or_a_rule(text, words):
        return True
    if token.kind == REST and words[0][:1] in DIGITS + HOUSES and (text[:1] != b" " or len(text.strip()) < 3):
        return True  # a cell of a table, or a mistyped move
    if token.kind == TITLE and any(word.lower() in (b"seeds", b"stones") for word in words):
        return True
    if not runs:
        return words[1:2] == [b"."] and _starts_with_a_number(words) and token.kind == REST
    return not has_moves or any((_in_a_title if token.kind == TITLE else _in_a_comment)(run, words) for run in runs)


def _tag_could_matter(name: bytes, value: bytes, has_moves: bool) -> bool:
    """One that has lost its end may have swallowed the next tag, or all the moves."""
    if not value.strip(b"?-* "):
        return is_move(name)
    is_of_play = any(part in name.lower() for part in _TAGS_OF_PLAY) and name.lower()[-4:] not in (b"time", b"date")
    has_a_tag = any(only(inner.split(b' "')[0], LETTERS) for inner in value.split(b"[")[1:] if b' "' in inner)
    text = name + b" " + value
    words = all_words(text)
    if is_of_play or is_move(name) or has_a_tag:
        return True
    if name.lower() not in _TAGS_OF_NAMES and _could_be_a_position_or_a_rule(text, words):
        return True
    if name.lower() in _TAGS_OF_WORDS:
        return not has_moves and any(run.plies > 3 for run in _runs(words))
    return any(map(_in_a_tag, _runs(words)))


def note_what_could_matter(draft: "Draft", asides: "list[Token]", used_tags: list[bytes]) -> None:
    """`asides` are those of the game's that have become comments. The `used_tags` are named in lower case."""
    for token in asides:
        if draft.has_room_for_a_note() and could_matter(token, draft.words > 0):
            draft.leave_out(token, "reader.left_out" if token.kind == TITLE else "reader.unused")
    for tag in sorted(draft.tags.values(), key=lambda tag: (tag.line, tag.text)):
        if tag.text.lower() not in used_tags and _tag_could_matter(tag.text, tag.value, draft.words > 0):
            draft.leave_out_tag(tag)
