"""Reading a game from an OGN file or a bare list of moves, as people really keep them."""

import codecs
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from oware_core.game import ABAPA, NO_SLAM, Game, IllegalMoveError
from oware_core.notation import SIDE_NAMES, START, NotationError, parse_move
from oware_tools.errors import UsageError

MOST_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"),
)  # fmt: skip
# What word processors make of dashes and quotes, and the invisible marks that editors leave.
_PLAIN = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212\u201c\u201d\u201e\u2044", '------"""/', "\ufeff\u200b\x1a")
_TAG = r'\[[ \t]*(?P<name>\w+)[ \t]*"(?P<value>(?:[^"\\\n]|\\.|"(?![ \t]*\]))*)"[ \t]*\]'
_TOKEN = re.compile(
    rf"""(?P<skip>[\s,]+|\{{[^}}]*\}}|;.*|^[%\#].*|\$\d+|[!?]+|\.+)
    |(?P<tag>{_TAG})
    |(?P<open>\()|(?P<close>\))
    |(?P<result>\*|\d{{1,2}}[ ]?-[ ]?\d{{1,2}}(?![\d-])|1/2-1/2)
    |(?P<number>\d+)
    |(?P<moves>[A-Fa-f]+)(?![^\W\d])(?:[ ]?\+\d*)?
    |(?P<other>[^\s(){{]+|.)""",
    re.VERBOSE | re.MULTILINE,
)


@dataclass
class Record:
    game: Game
    moves_after_end: int = 0
    notes: list[str] = field(default_factory=list)  # things that the reader should know
    names: tuple[str, str] = ("", "")  # South's and North's


def read_record(path: str, rule_set: str | None = None) -> Record:
    """Read the file at `path`, or standard input for `-`."""
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}")
    if len(content) > MOST_BYTES:
        raise UsageError(f"{path} is over 1 MB, too large to be a game record")
    return parse_record(decode(content), rule_set)


def decode(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and content.count(0) > len(content) // 4:  # UTF-16 without its mark
        encoding = "utf-16-be" if content[::2].count(0) > content[1::2].count(0) else "utf-16-le"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        text = content.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).rstrip("\0").splitlines())


def parse_record(text: str, rule_set: str | None = None) -> Record:
    tags: dict[str, str] = {}
    letters, notes, closed = "", [], False
    for token in _main_line(text):
        if (token["tag"] and (letters or closed)) or (token["moves"] and closed):
            notes.append(f"only the first game was read; another starts on line {_line(token)}")
            break
        if token["tag"]:
            tags[token["name"].lower()] = token["value"].strip()
        elif token["result"]:
            tags.setdefault("result", token["result"])
            closed = True
        else:
            letters += token["moves"]
    if not (tags or letters):
        raise UsageError("there is no game here: no tags and no moves")
    try:
        record = Record(Game(tags.get("fen") or START, rule_set or _rule_set(tags)), notes=notes)
    except NotationError as error:
        raise UsageError(f"the FEN tag is wrong: {error}")
    south, north = (re.sub(r'\\([\\"])', r"\1", tags.get(side.lower(), "")) for side in SIDE_NAMES)
    record.names = (south, north)
    _play(record, letters)
    _close(record, tags)
    return record


def _line(token: re.Match[str]) -> int:
    return token.string.count("\n", 0, token.start()) + 1


def _main_line(text: str) -> Iterator[re.Match[str]]:
    """Yield the tags, moves and results, leaving out any title, comments and variations."""
    first_tag = re.search(rf"^[ \t]*{_TAG}", text, re.MULTILINE)
    opened: list[re.Match[str]] = []
    for token in _TOKEN.finditer(text, first_tag.start() if first_tag else 0):
        if token["other"] == "{":
            raise UsageError(f"line {_line(token)}: a comment opens with {{ and never closes")
        if token["open"]:
            opened.append(token)
        elif token["close"] and opened:
            opened.pop()
        elif token["close"] and text[token.start() - 1 : token.start()].isdigit():
            continue  # a move number written as 1)
        elif opened:
            continue
        elif token["close"] or token["other"]:
            kind = 'a tag like [Name "value"]' if token[0][0] == "[" else "a move (A-F or a-f)"
            raise UsageError(f"line {_line(token)}: {token[0][:20]!r} is not {kind}")
        elif not (token["skip"] or token["number"]):
            yield token
    if opened:
        raise UsageError(f"line {_line(opened[0])}: a variation opens with ( and never closes")


def _rule_set(tags: dict[str, str]) -> str:
    variant = re.sub(r"[\W_]|oware", "", tags.get("variant", "").lower())
    if variant not in ("", "abapa", "noslam"):
        raise UsageError(
            f"the variant {tags['variant']!r} is not Oware Abapa or Oware No Slam; --rules can override it"
        )
    return NO_SLAM if variant == "noslam" else ABAPA


def _play(record: Record, letters: str) -> None:
    game = record.game
    for ply, letter in enumerate(letters):
        if game.outcome:
            record.moves_after_end = len(letters) - ply
            return
        try:
            game.play(parse_move(letter))
        except IllegalMoveError as error:
            numbered = f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {letter}"
            raise UsageError(f"move {ply + 1} ({numbered}) is illegal: {error}, in {game.position()}")


def _close(record: Record, tags: dict[str, str]) -> None:
    """Apply an ending that the moves cannot show, and note a result that the moves do not bear out."""
    game, termination = record.game, tags.get("termination", "").lower()
    if not game.outcome and termination == "agreement":
        game.agree_to_stop()
    for side, name in enumerate(SIDE_NAMES):
        if not game.outcome and termination == f"{name.lower()} resigned":
            game.resign(side)
            return
    if score := re.fullmatch(r"(\d{1,2}) ?- ?(\d{1,2})", tags.get("result", "")):
        south, north = int(score[1]), int(score[2])
        if not game.outcome:
            record.notes.append(f"the record gives {score[0]} as its result, but its moves do not end the game")
        elif game.outcome.winner != (None if south == north else int(north > south)):
            record.notes.append(f"the record gives {score[0]} as its result, which is not how its moves end")
