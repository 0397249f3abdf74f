"""A board's `Game`, with the conveniences that a board has no room for."""

import operator
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Self, SupportsIndex, TypeVar

from oware_core import game, ogn
from oware_core.game import ABAPA, IllegalMoveError
from oware_core.library import drawing
from oware_core.notation import START, NotationError, format_position, parse_position
from oware_core.records.endings import stop
from oware_core.records.positions import read_position
from oware_core.rules import LETTERS

House = str | SupportsIndex  # a letter, or a number from 0 to 11
_Kind = TypeVar("_Kind", bound=game.Game)

if TYPE_CHECKING:  # a board's namedtuple cannot give its fields types

    class Outcome(NamedTuple):
        winner: int | None
        reason: str


def house_number(house: House) -> int:
    if isinstance(house, str) and house in [*LETTERS]:
        return LETTERS.index(house)
    with suppress(TypeError):
        if 0 <= (number := operator.index(house)) < len(LETTERS):  # type: ignore[arg-type]
            return number
    raise IllegalMoveError(f"there is no house {house!r}: South has A-F, or 0-5, and North has a-f, or 6-11")


class Game(game.Game):
    """A game of Oware, from its first position to its latest move."""

    outcome: "Outcome | None"  # type: ignore[assignment]

    def __init__(
        self,
        position: str | tuple[Iterable[int], int] = START,
        rule_set: str = ABAPA,
        moves: Iterable[House] = "",
        termination: str = "",
    ) -> None:
        """`position` is where it starts. A `termination` such as "South resigned" ends it after the `moves`."""
        if isinstance(position, str) and position.isalpha() and position != "startpos":
            raise NotationError(f"{position!r} is not a position; to play moves, use Game(moves=...)")
        if isinstance(position, str):
            super().__init__(read_position(position), rule_set)
        elif len(position) == 2:  # which is checked as its text would be
            board, side = position
            super().__init__(parse_position("-".join([*map(str, board), {0: "S", 1: "N"}.get(side, "?")])), rule_set)
        else:
            raise TypeError(f"a position is text like {START!r}, or a board and the side to move, as (board, 0)")
        for ply, house in enumerate("".join(moves.split()) if isinstance(moves, str) else moves, 1):
            try:
                self.play(house)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"ply {ply} is illegal: {error}") from None
        if termination and not stop(self, termination):
            raise ValueError(f"{termination!r} is not a way to end this game, such as 'South resigned'")

    def play(self, house: House) -> int:
        """Sow a house, by its letter or its number, and return the seeds that it captured."""
        return super().play(house_number(house))

    def resign(self, side: SupportsIndex) -> None:
        """End it as a loss for South, who is 0, or North, who is 1."""
        super().resign(operator.index(side) if isinstance(side, SupportsIndex) else side)

    def copy(self) -> Self:
        """Return a game with the same past, whose future is its own."""
        return _copied(self, type(self))

    __copy__ = copy

    def __eq__(self, other: object) -> bool:
        return isinstance(other, game.Game) and arguments_of(self) == arguments_of(other)

    def __repr__(self) -> str:
        return f"Game({', '.join(f'{name}={value!r}' for name, value in arguments_of(self).items())})"

    def __str__(self) -> str:
        return drawing.as_text(self)

    def _repr_svg_(self) -> str:
        """A notebook shows this."""
        return drawing.as_svg(self)


def check_game(other: object) -> None:
    if not isinstance(other, game.Game):
        raise TypeError(f"this needs a Game, and not a {type(other).__name__}")


def copy_of(other: game.Game) -> Game:
    """Return a copy that has the conveniences, whether or not the other has."""
    check_game(other)
    return _copied(other, Game)


def _copied(other: game.Game, kind: type[_Kind]) -> _Kind:
    twin = object.__new__(kind)
    vars(twin).update(vars(other), board=other.board[:], moves=other.moves[:], keys=other.keys[:])
    return twin


def arguments_of(other: game.Game) -> dict[str, str]:
    """Return those that make the same game, but for any that are the defaults."""
    given = {
        "position": format_position(*other.start),
        "rule_set": other.rule_set,
        "moves": "".join(LETTERS[house] for house in other.moves),
        "termination": ogn.termination(other),
    }
    return {name: value for name, value in given.items() if value not in (START, ABAPA, "")}
