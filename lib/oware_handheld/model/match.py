"""A game with its two seats: who plays it, and what it counts for. `turns` plays it."""

from micropython import const

from oware_core.engine.levels import LEVELS
from oware_core.game import Game
from oware_core.rules import NORTH, SOUTH

if False:  # for the type checker alone
    from collections.abc import Sequence

    from oware_handheld.display.words import Text
    from oware_handheld.model.profile import Player

DATE = const("<HBB")  # a year, a month and a day
SIDES = const(("side.south", "side.north"))


def level_name(level: int) -> str:
    return "level." + LEVELS[level].name.lower()


class Person:
    """A seat whose moves come from the buttons."""

    def __init__(self, player: "Player | None" = None) -> None:
        self.player = player  # None for a guest


class Computer:
    """A seat whose moves come from the engine."""

    player = None

    def __init__(self, level: int) -> None:
        self.level = level  # its place in LEVELS
        self.name = level_name(level)


class Match:
    unknown = b""  # the fields that a later release saved, or that only a window or a browser reads
    date = b""  # when it began, where there is a clock: see DATE
    only_opened = False  # it is a record of a finished game, and so has no place among the past ones
    kept_at = -1  # its place among the past games, if it was opened from there
    best_of = 1  # games, between two people
    pairing = -1  # its place among the tournament's games, if it is one of them
    handicap = b""  # the side that was given seeds, and how many were taken from each row
    clock = b""  # if it has one: South's minutes, the seconds that each of South's moves adds, and then North's
    ratings: "Sequence[tuple[int, int] | None]" = ()  # each side's and its rise, if it has just been counted
    # The person's result by best play, while that is beyond doubt, and the last that they were told: see `pondering`.
    foreseen: int | None = None
    told: int | None = None

    def __init__(self, game: Game, south: Person | Computer, north: Person | Computer) -> None:
        """At least one of the seats is a person's."""
        self.game = game
        self.seats = (south, north)
        self.own_side = NORTH if isinstance(south, Computer) else SOUTH  # the person's, or South if there are two
        other = self.seats[1 - self.own_side]
        self.computer = other if isinstance(other, Computer) else None
        self.ranked = False
        self.series = [0, 0]  # games that each side has won, over rematches
        self.settled = False  # it has been counted, or is not to be
        self.left_ms = [0, 0]  # on each side's clock
        self.unsaved_ms = [0, 0]  # of the time that each has used
        self.cursors = [2, 9]  # the house that each side points at
        self.saved = b""  # the checksum of its moves as they are saved, if they are
        self.verdicts = bytearray()  # on its moves so far, for a review: see `judging.Judge`. They are not saved

    def players(self) -> "list[Player | None]":
        """Return South's and North's. A guest and the computer have none."""
        return [seat.player for seat in self.seats]

    def is_computer(self, side: int) -> bool:
        return self.seats[side] is self.computer

    def can_undo(self) -> bool:
        """Whether a person has made a move, and may take it back."""
        return self.pairing < 0 and len(self.game.moves) > self.is_computer(self.game.start[1])

    def is_you(self, side: int) -> bool:
        """Whether the game speaks to this side as "you": a guest against the computer has no other name."""
        return self.is_computer(1 - side) and not self.seats[side].player

    def name(self, side: int) -> "Text":
        seat = self.seats[side]
        if isinstance(seat, Computer):
            return seat.name
        if seat.player:
            return seat.player
        return "side.you" if self.computer else SIDES[side]

    def names(self) -> "list[Text | None]":
        """Return each side's name for a sentence, or None for "you"."""
        return [None if self.is_you(side) else self.name(side) for side in (SOUTH, NORTH)]

    def points(self) -> int:
        """Return what this game has earned."""
        if self.ranked and self.computer and self.game.outcome and self.game.outcome.winner == self.own_side:
            return LEVELS[self.computer.level].points
        return 0

    def is_past_game(self) -> bool:
        """Whether it was played here to its end."""
        return bool(self.game.outcome and self.game.moves) and not self.only_opened

    def goes_on(self) -> bool:
        """Whether it is a best of three or five that nobody has won yet."""
        return self.best_of > 1 and self.champion() is None

    def increment_ms(self, side: int) -> int:
        return 1000 * self.clock[2 * side + 1] if self.clock else 0

    def champion(self) -> int | None:
        """Return the side that has won the best of three or five, if one has."""
        most = max(self.series)
        return self.series.index(most) if most > self.best_of // 2 > 0 else None
