"""Reading a game from text. All of it is understood, or is plainly a title or a comment, or gets a `Remark`."""

from oware_core.game import Game
from oware_core.records import links, unicode
from oware_core.records.asides import Asides
from oware_core.records.choosing import choose
from oware_core.records.endings import close
from oware_core.records.games import LONGEST_TAG, Draft
from oware_core.records.remarks import Remark, one_line
from oware_core.records.rule_sets import RULE_TAGS, agrees, first_position, rule_tags
from oware_core.records.separating import games_in
from oware_core.records.tokens import WORD
from oware_core.records.tree import Tree
from oware_core.records.typography import plain
from oware_core.records.unused import note_what_could_matter
from oware_core.rules import SIDE_NAMES

if False:  # for the type checker alone
    from collections.abc import Iterator

MOST_BYTES = 1_000_000  # of a file, which a host checks before it makes text of it

_OPENING_STEPS = 20  # enough to fill a row of a menu
_USUAL_TAGS = {name.lower(): name for name in "Variant Event Site Date Round Result FEN Termination".split()}
_NAME_TAGS = ((b"south", b"p1", b"white"), (b"north", b"p2", b"black"))
_USED_TAGS = RULE_TAGS + [b"fen", b"result", b"termination"]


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

    def __init__(self, draft: Draft, rule_set: str | None, notation: str | None, place: int | None) -> None:
        """Only a link's has a `place` to open at."""
        self._draft, self._rule_set, self._notation, self._place = draft, rule_set, notation, place
        south, north = [one_line(_unescaped(draft.tag(*names))) or "?" for names in _NAME_TAGS]
        opening = b" ".join([step.text for step in draft.steps[:_OPENING_STEPS] if step.kind == WORD]).decode()
        self.names = [opening] if south == north == "?" else [south, north]
        self.result = one_line(draft.tag(b"result") or b"".join(draft.results[:1]).decode()).strip("*?")
        self.date, self.round = [one_line(draft.tag(name)).strip("?.-") for name in (b"date", b"round")]
        self.line = draft.line

    def when(self, games: "list[Entry]") -> str:
        """Return its date or its round, whichever better tells it from the other games between the same players."""
        rematches = [game for game in games if game.names == self.names]
        dates, rounds = len({game.date for game in rematches}), len({game.round for game in rematches})
        if self.round and rounds > dates:
            return "#" + self.round
        return self.date if dates > 1 else ""

    def read(self) -> Record:
        record = _record(self._draft.copy(), self._rule_set, self._notation)
        if self._place is not None:
            record.opens_at, record.is_link = record.tree.node_at(self._place), True
        return record


def entries(text: str, rule_set: str | None = None, notation: str | None = None) -> "Iterator[Entry]":
    """Yield a text's games, of which there must be at least one."""
    if len(text) > MOST_BYTES:
        raise Remark("reader.too_large")
    place, draft = None, None
    if links.is_link(text):
        (text, place), notation = links.unpacked(text), "letters"
    for draft in games_in(plain(text).encode(), rule_set, notation):
        yield Entry(draft, rule_set, notation, place)
    if not draft:
        raise Remark("reader.no_game")


def read(text: str, rule_set: str | None = None, number: int = 0, notation: str | None = None) -> Record:
    """Return the game of that `number`, from 1, or else the first with a note if there are more."""
    count, record = 0, None
    for count, entry in enumerate(entries(text, rule_set, notation), 1):
        if record:
            record.notes.append(Remark("reader.more_games", line=entry.line))
            break
        if count == max(1, number):
            record = entry.read()
            if number:
                break
    if not record:
        raise Remark("reader.few_games", count=count)
    return record


def _record(draft: Draft, rule_set: str | None, notation: str | None) -> Record:
    if draft.fault:
        raise draft.fault
    start = first_position(draft, rule_set)
    reading = choose(draft, start, notation)
    record = Record(Game(start.start, start.rule_set, reading.moves))
    record.moves_after_end = reading.after_end
    close(record.game, draft, reading.after_end > 0)
    for tag in rule_tags(draft):
        if not agrees(tag, start.rule_set):  # and so it must not be written out again
            del draft.tags[tag.text.lower()]
            if not rule_set:
                draft.leave_out_tag(tag)
    _keep_tags(record.tree, draft)
    asides = Asides(record.tree, reading.notation)
    for step in sorted(draft.asides):
        for token in draft.asides[step]:
            asides.place(token, record.tree.main[reading.plies[step]])
    asides.finish()
    note_what_could_matter(draft, asides.as_comments, _USED_TAGS)
    record.notes = (
        draft.notes + list(asides.notes.values()) + [Remark("reader.after_the_end")] * (reading.after_end > 0)
    )
    return record


def _keep_tags(tree: Tree, draft: Draft) -> None:
    """The usual ones are given their usual names, whatever the record calls them."""
    usual = dict(_USUAL_TAGS)
    for side, names in zip(SIDE_NAMES, _NAME_TAGS):
        usual.update([(name.decode(), side) for name in names if name in draft.tags][:1])
    for tag in sorted(draft.tags.values(), key=lambda tag: (tag.line, tag.text)):
        name, value = tag.text.decode(), one_line(_unescaped(tag.value.decode()))
        name = usual.get(name.lower(), name)
        tree.tags.append((name, unicode.normalize("NFC", value[:LONGEST_TAG]) if name in SIDE_NAMES else value))
    if draft.results and not tree.tag("Result"):
        tree.set_tag("Result", draft.results[0].decode())
    if tree.game.outcome and tree.tag("Result") in ("*", "?"):
        tree.tags = [tag for tag in tree.tags if tag[0] != "Result"]


def _unescaped(value: str) -> str:
    return "\\".join([part.replace('\\"', '"') for part in value.split("\\\\")])
