"""Reading a game from an OGN file or a bare list of moves, as people really keep them."""

from oware_core.game import ABAPA, NO_SLAM, Game, IllegalMoveError
from oware_core.notation import SIDE_NAMES, START, NotationError, parse_move
from oware_host.records import unicode
from oware_host.records.tokens import MOVES, RESULT, TAG, line_of, main_line

MOST_BYTES = 1_000_000

_MARKS = (
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
)
# What word processors make of dashes and quotes, the invisible marks that editors leave, and the ways to end a line.
_PLAIN = (
    ("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    ("\u201c\u201d\u201e", '"'),
    ("\u2044", "/"),
    ("\ufeff\u200b\x1a", ""),
    (["\r\n"], "\n"),
    ("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
)


class Record:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.moves_after_end = 0
        self.notes: list[str] = []  # things that the reader should know
        self.names = ("", "")  # South's and North's


def read(content: bytes, name: str, rule_set: str | None = None) -> Record:
    """`content` need be no more than one byte over MOST_BYTES of the file."""
    if len(content) > MOST_BYTES:
        raise NotationError("%s is over 1 MB, too large to be a game record" % name)
    return parse_record(decode(content), rule_set)


def decode(content: bytes) -> str:
    encoding = ([name for mark, name in _MARKS if content.startswith(mark)] + ["utf-8"])[0]
    if encoding == "utf-8" and content.count(b"\0") > len(content) // 4:  # UTF-16 without its mark
        zeros_first = sum([1 if at % 2 == 0 else -1 for at, code in enumerate(content[:4096]) if not code])
        encoding = "utf-16-be" if zeros_first > 0 else "utf-16-le"
    try:
        text = unicode.decode(content, encoding, "strict")
    except UnicodeError:
        text = unicode.decode(content, "cp1252" if encoding == "utf-8" else encoding, "replace")
    text = unicode.normalize("NFKC", text)
    for letters, plain in _PLAIN:
        for letter in letters:
            text = text.replace(letter, plain)
    return text.rstrip("\0")


def parse_record(text: str, rule_set: str | None = None) -> Record:
    tags: dict[str, str] = {}
    moves: list[str] = []
    notes, closed, content = [], False, text.encode()
    for token in main_line(content):
        if (token.kind == TAG and (moves or closed)) or (token.kind == MOVES and closed):
            notes.append("only the first game was read; another starts on line %d" % line_of(content, token.at))
            break
        if token.kind == TAG:
            tags[token.text.lower()] = token.value.strip()
        elif token.kind == RESULT:
            tags.setdefault("result", token.text)
            closed = True
        else:
            moves.append(token.text)
    if not (tags or moves):
        raise NotationError("there is no game here: no tags and no moves")
    rule_set = rule_set or _rule_set(tags.get("variant", ""))
    try:
        record = Record(Game(tags.get("fen") or START, rule_set))
    except NotationError as error:
        raise NotationError("the FEN tag is wrong: %s" % error)
    south, north = [_unescaped(tags.get(side.lower(), "")) for side in SIDE_NAMES]
    record.names, record.notes = (south, north), notes
    _play(record, "".join(moves))
    _close(record, tags)
    return record


def _unescaped(value: str) -> str:
    return "\\".join([part.replace('\\"', '"') for part in value.split("\\\\")])


def _rule_set(variant: str) -> str:
    word = "".join([letter for letter in variant.lower() if letter.isalpha() or letter.isdigit() or letter > "~"])
    if word.replace("oware", "") not in ("", "abapa", "noslam"):
        raise NotationError("the variant %r is not Oware Abapa or Oware No Slam; --rules can override it" % variant)
    return NO_SLAM if "noslam" in word else ABAPA


def _play(record: Record, letters: str) -> None:
    game = record.game
    for ply, letter in enumerate(letters):
        if game.outcome:
            record.moves_after_end = len(letters) - ply
            return
        try:
            game.play(parse_move(letter))
        except IllegalMoveError as error:
            numbered = "%d%s %s" % (ply // 2 + 1, "..." if ply % 2 else ".", letter)
            raise NotationError("move %d (%s) is illegal: %s, in %s" % (ply + 1, numbered, error, game.position()))


def _close(record: Record, tags: dict[str, str]) -> None:
    """Apply an ending that the moves cannot show, and note a result that the moves do not bear out."""
    game, termination, result = record.game, tags.get("termination", "").lower(), tags.get("result", "")
    if not game.outcome and termination == "agreement":
        game.agree_to_stop()
    for side, name in enumerate(SIDE_NAMES):
        if not game.outcome and termination == name.lower() + " resigned":
            game.resign(side)
            return
    bowls = [bowl.strip().encode() for bowl in result.split("-")]
    if len(bowls) == 2 and all(bowl.isdigit() and len(bowl) < 3 for bowl in bowls):
        south, north = map(int, bowls)
        if not game.outcome:
            record.notes.append("the record gives %s as its result, but its moves do not end the game" % result)
        elif game.outcome.winner != (None if south == north else int(north > south)):
            record.notes.append("the record gives %s as its result, which is not how its moves end" % result)
