"""Reading a game from text. All of it is understood, or is plainly a title or a comment, or gets a `Remark`."""

from oware_core.game import ABAPA, NO_SLAM, Game
from oware_core.notation import NotationError
from oware_core.ogn import LOST_ON_TIME, RESIGNED
from oware_core.rules import BOWL, LETTERS, NORTH, SIDE_NAMES, SOUTH, row_seeds
from oware_host.records import links, unicode
from oware_host.records.asides import Asides
from oware_host.records.games import Draft, drafts
from oware_host.records.notations import NOTATIONS
from oware_host.records.playing import Reading, with_bare_numbers
from oware_host.records.positions import read_position
from oware_host.records.prose import DIGITS, only
from oware_host.records.remarks import Remark, one_line
from oware_host.records.tokens import WORD, tokens
from oware_host.records.tree import Tree
from oware_host.records.typography import plain

if False:  # for the type checker alone
    from collections.abc import Iterator

MOST_BYTES = 1_000_000  # of a file, which a host checks before it makes text of it
A_LINE_EACH = "suite"  # a notation of letters, in which every line is a game

_LONGEST_TAG = 200  # letters that are looked at
_OPENING_STEPS = 20  # enough to fill a row of a menu
_USUAL_TAGS = {name.lower(): name for name in "Variant Event Site Date Round Result FEN Termination".split()}
_NAME_TAGS = ((b"south", b"p1", b"white"), (b"north", b"p2", b"black"))
_ABAPA_NAMES = "oware abapa awale awele awari warri wari ouril ayo standard fromposition rules".split()
_POINTS = {b"1-0": SOUTH, b"0-1": NORTH, b"1/2-1/2": None}


class Record:
    is_link = False

    def __init__(self, game: Game) -> None:
        self.game = game
        self.moves_after_end = 0
        self.notes: list[Remark] = []
        self.tree = Tree(game)
        self.opens_at = self.tree.main[-1]  # a link may say otherwise

    @property
    def names(self) -> tuple[str, str]:
        return self.tree.tag("South"), self.tree.tag("North")


class Entry:
    """A game in a list of a file's, whose moves have not been checked yet."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        south, north = [one_line(_unescaped(_tag(draft, *names))) or "?" for names in _NAME_TAGS]
        opening = b" ".join([step.text for step in draft.steps[:_OPENING_STEPS] if step.kind == WORD]).decode()
        self.names = [opening] if south == north == "?" else [south, north]
        self.result = one_line(_tag(draft, b"result") or b"".join(draft.results[:1]).decode()).strip("*?")
        self.date, self.round = [one_line(_tag(draft, name)).strip("?.-") for name in (b"date", b"round")]

    def when(self, games: "list[Entry]") -> str:
        """Return its date or its round, whichever better tells it from the other games between the same players."""
        rematches = [game for game in games if game.names == self.names]
        dates, rounds = len({game.date for game in rematches}), len({game.round for game in rematches})
        if self.round and rounds > dates:
            return "#" + self.round
        return self.date if dates > 1 else ""

    def read(self) -> Record:
        return _record(self._draft, None, None)


def read(text: str, rule_set: str | None = None, number: int = 0, notation: str | None = None) -> Record:
    """Return the game of that `number`, from 1, or else the first with a note if there are more."""
    _check_size(text)
    if links.is_link(text):
        text, place = links.unpacked(text)
        linked = _read(text, rule_set, number, "letters")
        linked.opens_at, linked.is_link = linked.tree.node_at(place), True
        return linked
    return _read(text, rule_set, number, notation)


def contents(text: str, most: int) -> list[Entry]:
    """Return a file's first games. A link has none to list."""
    _check_size(text)
    if links.is_link(text):
        return []
    return [Entry(draft) for _, draft in zip(range(most), _games(plain(text).encode(), None, None))]


def _check_size(text: str) -> None:
    if len(text) > MOST_BYTES:
        raise Remark("reader.too_large")


def _read(text: str, rule_set: str | None, number: int, notation: str | None) -> Record:
    count, record = 0, None
    for draft in _games(plain(text).encode(), rule_set, notation):
        count += 1
        if record:
            record.notes.append(Remark("reader.more_games", line=draft.line))
            break
        if count == max(1, number):
            record = _record(draft, rule_set, notation)
            if number:
                break
    if not record:
        raise Remark("reader.few_games", count=count) if count else Remark("reader.no_game")
    return record


def _games(text: bytes, rule_set: str | None, notation: str | None) -> "Iterator[Draft]":
    """Lines of bare moves may be one game or several. They are read as one, unless only several are legal."""
    for draft in drafts(tokens(text)):
        if draft.seams and not draft.fault and notation in (None, A_LINE_EACH):
            parts = draft.parts()
            second = [part for _, part in zip(range(2), parts)][1]
            if notation or (_is_legal(second, rule_set) and not _is_legal(draft, rule_set)):
                yield from draft.parts()
                continue
            if sum([len(step.text) for step in second.steps]) > 2 and _is_legal(second, rule_set):
                draft.notes.append(Remark("reader.one_or_two", line=second.line))
        yield draft


def _is_legal(draft: Draft, rule_set: str | None) -> bool:
    try:
        best = _readings(draft, _start(draft, rule_set), None)[0][1]
    except Remark:
        return False
    return not (best.fault or best.after_end)


def _tag(draft: Draft, *names: bytes) -> str:
    values = [draft.tags[name].value for name in names if name in draft.tags]
    return values[0].decode()[:_LONGEST_TAG] if values else ""


def _start(draft: Draft, rule_set: str | None) -> Game:
    variant = _tag(draft, b"variant")
    word = "".join(
        [
            letter
            for letter in unicode.normalize("NFD", variant.lower())
            if letter.isalpha() or letter.isdigit() or letter > "\u036f"
        ]
    )
    for name in _ABAPA_NAMES:
        word = word.replace(name, "")
    if not rule_set and word not in ("", "noslam", "nograndslam"):
        raise Remark("reader.other_variant", text=variant.encode())
    fen = _tag(draft, b"fen")
    try:
        position = read_position(fen or "startpos")
    except NotationError:
        raise Remark("reader.not_a_position", line=draft.tags[b"fen"].line, text=fen.encode())
    return Game(position, rule_set or (NO_SLAM if word else ABAPA))


def _readings(draft: Draft, start: Game, wanted: str | None) -> list[tuple[str, Reading]]:
    """Return each way to read the moves, by its name: the legal ones first, and then those that get furthest."""
    found, bare = [], with_bare_numbers(draft.steps)
    for name, notation in NOTATIONS:
        tries = [(name, draft.steps)] + (
            [("numbered" if name == "houses" else name, bare)] if bare and name in ("sheet", "houses") else []
        )
        for name, steps in tries:
            if wanted in (None, name) or (wanted == A_LINE_EACH and name == "letters"):
                found.append((name, Reading(start, steps, notation)))
    ranks = [
        (
            bool(reading.fault),
            -len(reading.moves) if reading.fault else len(reading.notes),
            at,
        )
        for at, (_, reading) in enumerate(found)
    ]
    return [found[rank[-1]] for rank in sorted(ranks)]


def _record(draft: Draft, rule_set: str | None, notation: str | None) -> Record:
    if draft.fault:
        raise draft.fault
    start = _start(draft, rule_set)
    (name, reading), *others = _readings(draft, start, notation)
    if reading.fault:
        raise reading.fault
    record = Record(Game(start.start, start.rule_set, reading.moves))
    record.moves_after_end, record.notes = reading.after_end, draft.notes + list(reading.notes.values())
    for other, rival in others:
        if not rival.fault and rival.moves and rival.moves != reading.moves:
            ours, theirs = ["".join([LETTERS[house] for house in each.moves[:12]]) for each in (reading, rival)]
            record.notes.append(Remark("reader.two_ways", moves=ours, notation=name, other=theirs, rival=other))
            break
    _close(record, draft)
    _keep_tags(record.tree, draft)
    asides = Asides(record.tree, reading.notation)
    for step in sorted(draft.asides):
        for token in draft.asides[step]:
            asides.place(token, record.tree.main[reading.plies[step]])
    asides.finish()
    record.notes.extend(asides.notes.values())
    return record


def _keep_tags(tree: Tree, draft: Draft) -> None:
    """The usual ones are given their usual names, whatever the record calls them."""
    usual = dict(_USUAL_TAGS)
    for side, names in zip(SIDE_NAMES, _NAME_TAGS):
        usual.update([(name.decode(), side) for name in names if name in draft.tags][:1])
    for tag in sorted(draft.tags.values(), key=lambda tag: (tag.line, tag.text)):
        name, value = tag.text.decode(), one_line(_unescaped(tag.value.decode()))
        name = usual.get(name.lower(), name)
        tree.tags.append((name, unicode.normalize("NFC", value[:_LONGEST_TAG]) if name in SIDE_NAMES else value))
    if draft.results and not tree.tag("Result"):
        tree.set_tag("Result", draft.results[0].decode())
    if tree.game.outcome and tree.tag("Result") in ("*", "?"):
        tree.tags = [tag for tag in tree.tags if tag[0] != "Result"]


def _unescaped(value: str) -> str:
    return "\\".join([part.replace('\\"', '"') for part in value.split("\\\\")])


def _close(record: Record, draft: Draft) -> None:
    """Apply an ending that the moves cannot show, and note a result that the moves do not bear out."""
    game, termination = record.game, _tag(draft, b"termination").lower()
    if not game.outcome and termination == "agreement":
        game.agree_to_stop()
    for side, name in enumerate(SIDE_NAMES):
        if not game.outcome and termination == name.lower() + RESIGNED:
            game.resign(side)
        if not game.outcome and termination == name.lower() + LOST_ON_TIME:
            game.lose_on_time(side)
    for result in [_tag(draft, b"result").encode()] + draft.results:
        result = result.replace(b" ", b"")
        if result not in (b"", b"*", b"?") and not (game.outcome and _bears_out(record, result)):
            message = "reader.other_result" if game.outcome else "reader.unfinished"
            record.notes.append(Remark(message, text=result, south=game.board[BOWL], north=game.board[BOWL + 1]))
            return


def _bears_out(record: Record, result: bytes) -> bool:
    """Other programs add each row to its bowl at the end, and some play on past 25."""
    game, bowls = record.game, result.split(b"-")
    assert game.outcome
    if result in _POINTS:
        return _POINTS[result] == game.outcome.winner
    if len(bowls) != 2 or not all(only(bowl, DIGITS) and len(bowl) < 3 for bowl in bowls):
        return False
    given, ours = [int(bowl) for bowl in bowls], list(game.board[BOWL:])
    if record.moves_after_end and given[SOUTH] != given[NORTH]:
        return game.outcome.winner == int(given[NORTH] > given[SOUTH])
    return given in (ours, [ours[side] + row_seeds(game.board, side) for side in (SOUTH, NORTH)])
