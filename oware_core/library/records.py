"""Reading and writing records, with their tags, comments and variations."""

import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from oware_core import game as lean
from oware_core.library.english import in_english
from oware_core.library.game import Game, House, copy_of, house_number
from oware_core.notation import NotationError
from oware_core.records import reading, tree, writing
from oware_core.records.notations import NAMES
from oware_core.records.remarks import Remark, one_line

_ADVICE = {
    "reader.more_games": "; read_records gives them all",
    "reader.one_or_two": "; notation='suite' reads a game to a line, and notation='letters' reads one game",
    "reader.no_game": "; give a record's text, and not its file's name",
    "reader.other_variant": "; rule_set can override it",
    "reader.two_ways": "; notation='{notation}' or notation='{rival}' says which",
    "reader.second_choice": "; notation='{notation}' says that this is right",
}
_MARK = re.compile(r"(?:[!?]+|\$[0-9]+)(?: (?:[!?]+|\$[0-9]+)){0,4}|")
_ENDING = ("Result", "Termination")


class RecordWarning(UserWarning):
    """A record was read, but something in it was odd or was not used."""


class Node:
    """A position of a record, and the move that led to it."""

    __slots__ = ("_tree", "_node")

    def __init__(self, whole: tree.Tree, node: tree.Node) -> None:
        self._tree, self._node = whole, node

    @property
    def house(self) -> int | None:
        """The starting position has none."""
        return self._node.house if self._node.parent else None

    @property
    def comment(self) -> str:
        return self._node.comment

    @comment.setter
    def comment(self, text: str) -> None:
        self._node.comment = one_line("" if text is None else str(text))

    @property
    def mark(self) -> str:
        return self._node.mark

    @mark.setter
    def mark(self, text: str) -> None:
        if not (isinstance(text, str) and _MARK.fullmatch(text)):
            raise ValueError(f"a mark is like '!', '?!' or '$1', or '' for none; this is {text!r}")
        if text and not self._node.parent:
            raise ValueError("a mark goes on a move, and the start has none")
        self._node.mark = text

    @property
    def children(self) -> "tuple[Node, ...]":
        """The moves from here, with the one that goes on along this line first."""
        return tuple(Node(self._tree, child) for child in self._tree.choices(self._node))

    def add(self, house: House) -> "Node":
        """Return the position after a move from here. If that is new, it becomes a variation."""
        self._tree.game_at(self._node).play(house_number(house))  # which raises if it is illegal
        return Node(self._tree, self._node.after(house_number(house)))

    def game(self) -> Game:
        """Return a new game that has got as far as this."""
        return copy_of(self._tree.game_to(self._node))

    def __repr__(self) -> str:
        return f"<Node {self._node.numbered() + self.mark if self._node.parent else 'at the start'}>"


class Record:
    """A game with its tags, comments and variations. It follows the `game` as that goes on."""

    def __init__(self, game: lean.Game, tags: Mapping[str, str] | None = None) -> None:
        self._game = game if isinstance(game, Game) else copy_of(game)
        self._tree = tree.Tree(copy_of(game))
        self.tags = dict(tags or {})
        self.notes: list[str] = []  # what the reader had to say
        self._at_first = copy_of(game), dict(self.tags)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def nodes(self) -> tuple[Node, ...]:
        """The main line: `nodes[0]` is the start, and `nodes[n]` is the position after n plies."""
        return tuple(Node(self._tree, node) for node in self._followed().main)

    def _followed(self) -> tree.Tree:
        if self._game != self._tree.game:
            self._tree.follow(self._game.copy())
        return self._tree

    def __repr__(self) -> str:
        return f"Record({self._game!r}, {self.tags!r})"


def read_record(text: str, *, rule_set: str | None = None, notation: str | None = None) -> Record:
    """Return the first game of a text. A fault raises NotationError, and each note is a RecordWarning."""
    with _reading(text, rule_set, notation):
        return _public(reading.read(text, rule_set, 0, notation), "")


def read_records(
    text: str, *, rule_set: str | None = None, notation: str | None = None, strict: bool = True
) -> list[Record]:
    """Return every game of a text. Unless it is `strict`, a game with a fault gets a warning and is left out."""
    records: list[Record] = []
    with _reading(text, rule_set, notation):
        for number, entry in enumerate(reading.entries(text, rule_set, notation), 1):
            try:
                records.append(_public(entry.read(), f"game {number}: "))
            except Remark as fault:
                why = f"game {number}: {in_english(fault, _ADVICE)}"
                if strict:
                    raise NotationError(why) from None
                warnings.warn(f"{why}; it was left out", RecordWarning, stacklevel=2)
    return records


def write_record(record: Record | lean.Game) -> str:
    """Return a record, or a bare game, as OGN."""
    record = record if isinstance(record, Record) else Record(record)
    whole, (first_game, first_tags) = record._followed(), record._at_first
    outdated = [(name, first_tags.get(name)) for name in _ENDING if record.game != first_game]
    whole.tags = [(name, one_line(str(value))) for name, value in record.tags.items() if (name, value) not in outdated]
    for name, _ in whole.tags:
        if not re.fullmatch(r"\w+", name):
            raise ValueError(f"a tag's name has only letters, digits and _; this is {name!r}")
    _check_tags(whole)
    return writing.written(whole)


def _check_tags(whole: tree.Tree) -> None:
    """Tags must not make it read back as another game."""
    bare = tree.Tree(whole.game)
    bare.tags = whole.tags
    try:
        again = reading.read(writing.written(bare))
    except Remark as fault:
        raise ValueError(f"the tags do not suit the game: {in_english(fault, {})}") from None
    if copy_of(again.game) != whole.game:
        raise ValueError(f"with these tags it would read back as {copy_of(again.game)!r}; change the game itself")
    for note in again.notes:
        if note.message in ("reader.other_result", "reader.unfinished"):
            warnings.warn(in_english(note, {}), RecordWarning, stacklevel=3)


@contextmanager
def _reading(text: str, rule_set: str | None, notation: str | None) -> Iterator[None]:
    if not isinstance(text, str):
        raise TypeError(
            f"a record is read from a str, such as Path(name).read_text('utf-8'), not {type(text).__name__}"
        )
    if notation not in (None, *NAMES):
        raise ValueError(f"there is no notation {notation!r}; there are {', '.join(NAMES)}")
    Game(rule_set=rule_set or lean.ABAPA)  # which checks it
    try:
        yield
    except Remark as fault:
        raise NotationError(in_english(fault, _ADVICE)) from None


def _public(read: reading.Record, prefix: str) -> Record:
    record = Record(read.game, dict(read.tree.tags))
    record._tree, record.notes = read.tree, [in_english(note, _ADVICE) for note in read.notes]
    for note in record.notes:
        warnings.warn(prefix + note, RecordWarning, stacklevel=3)
    return record
