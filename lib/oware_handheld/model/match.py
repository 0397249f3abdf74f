"""A game with its people: who plays it, and what it counts for."""

from oware_core.engine.levels import LEVELS
from oware_core.rules import NORTH, SOUTH

if False:  # for the type checker alone
    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.model.profile import Player, Profile

SIDES = ("side.south", "side.north")


def level_name(level: int) -> str:
    return "level." + LEVELS[level].name.lower()


class Match:
    """Against the computer, the person is South."""

    unknown = b""  # the fields that a later release saved
    best_of = 1  # games, between two players
    # The person's result by best play, while that is beyond doubt, and the last that they were told: see `prospects`.
    foreseen: int | None = None
    told: int | None = None

    def __init__(self, game: "Game", level: int | None, players: "list[Player | None]") -> None:
        self.game = game
        self.level = level  # None for two players
        self.players = players  # South's and North's; None is a guest or the computer
        self.ranked = False
        self.series = [0, 0]  # games that each side has won, over rematches
        self.settled = False  # it has been counted, or is not to be
        self.rise = 0  # of the person's rating, when it was counted
        self._computer = "" if level is None else level_name(level)
        self.cursors = [2, 9]  # the house that each side points at
        self.saved = b""  # the checksum of its moves as the flash has them, if it has them

    def is_computer(self, side: int) -> bool:
        return side == NORTH and self.level is not None

    def can_undo(self) -> bool:
        """Whether a person has made a move."""
        return len(self.game.moves) > self.is_computer(self.game.start[1])

    def is_you(self, side: int) -> bool:
        """Whether the game speaks to this side as "you": a guest against the computer has no other name."""
        return side == SOUTH and self.level is not None and not self.players[SOUTH]

    def name(self, side: int) -> "Text":
        player = self.players[side]
        if player:
            return player.name
        if self.level is None:
            return SIDES[side]
        return "side.you" if side == SOUTH else self._computer

    def names(self) -> "list[Text | None]":
        """Return each side's name for a sentence, or None for "you"."""
        return [None if self.is_you(side) else self.name(side) for side in (SOUTH, NORTH)]

    def points(self) -> int:
        """Return what this game has earned."""
        if self.ranked and self.level is not None and self.game.outcome and self.game.outcome.winner == SOUTH:
            return LEVELS[self.level].points
        return 0

    def champion(self) -> int | None:
        """Return the side that has won the best of three or five, if one has."""
        most = max(self.series)
        return self.series.index(most) if most > self.best_of // 2 > 0 else None


def new_match(game: "Game", level: int | None, profile: "Profile") -> Match:
    """Seat whoever is signed in. Against the computer, they play for points."""
    match = Match(game, level, [profile.player, profile.rival if level is None else None])
    match.ranked = level is not None and profile.player is not None
    return match
