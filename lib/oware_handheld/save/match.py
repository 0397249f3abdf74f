"""A game with its people: who plays it, and what it counts for."""

from oware_core.game import MAJORITY, NO_MOVE, OPENING, REPETITION, TOO_FEW, Game
from oware_core.rules import BOWL, NORTH, SOUTH
from oware_handheld.save.profile import DRAWN, LOST, POINTS, WON, Player

if False:  # for the type checker alone
    from oware_handheld.display.words import Text

LEVEL_NAMES = ("level.easy", "level.normal", "level.expert")
SIDES = ("side.south", "side.north")
ENDINGS = {
    MAJORITY: "ending.majority",
    NO_MOVE: "ending.no_move",
    TOO_FEW: "ending.too_few",
    REPETITION: "ending.repetition",
}
UNDO, HINT = 1, 2  # the kinds of assistance, which a ranked game does not allow


def new_game(first: int, rule_set: str) -> Game:
    return Game((OPENING, first), rule_set)


class Match:
    """Against the computer, the person is South."""

    def __init__(self, game: Game, level: int | None, players: list[Player | None]) -> None:
        self.game = game
        self.level = level  # None for two players
        self.players = players  # South's and North's; None is a guest or the computer
        self.ranked = False
        self.series = [0, 0]  # games that each side has won, over rematches
        self.settled = False
        self.cursors = [2, 9]  # the house that each side points at

    def is_computer(self, side: int) -> bool:
        return side == NORTH and self.level is not None

    def can_undo(self) -> bool:
        """Whether a person has made a move."""
        moves = self.game.moves
        return len(moves) > 1 or (len(moves) == 1 and not self.is_computer(moves[0] // 6))

    def is_you(self, side: int) -> bool:
        """Whether the game speaks to this side as "you": a guest against the computer has no other name."""
        return side == SOUTH and self.level is not None and not self.players[SOUTH]

    def name(self, side: int) -> "Text":
        player = self.players[side]
        if player:
            return player.name.encode()
        if self.level is None:
            return SIDES[side]
        return "side.you" if side == SOUTH else LEVEL_NAMES[self.level]

    def points(self) -> int:
        """Return what this game has earned."""
        if self.ranked and self.level is not None and self.game.outcome and self.game.outcome.winner == SOUTH:
            return POINTS[self.level]
        return 0

    def settle(self) -> None:
        """Count a finished game, once."""
        if self.settled or not self.game.outcome:
            return
        self.settled = True
        winner, player = self.game.outcome.winner, self.players[SOUTH]
        if winner is not None:
            self.series[winner] = min(99, self.series[winner] + 1)
        if self.ranked and player and self.level is not None:
            result = DRAWN if winner is None else WON if winner == SOUTH else LOST
            player.record(self.level, result, self.game.board[BOWL], self.game.board[BOWL + 1])

    def follow(self, game: Game, ranked: bool) -> "Match":
        """Return another game between the same players."""
        match = Match(game, self.level, list(self.players))
        match.ranked = ranked and self.level is not None and self.players[SOUTH] is not None
        return match
