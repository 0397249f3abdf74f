"""A game: a position, the moves that led to it, and how it ended."""

from collections import namedtuple

from oware_core import rules
from oware_core.keys import position_key
from oware_core.notation import LETTERS, SIDE_NAMES, START, format_position, parse_position
from oware_core.rules import BOWL, NORTH, SOUTH

if False:  # for the type checker alone
    from collections.abc import Iterator

ABAPA = "abapa"
NO_SLAM = "no-slam"
RULE_SETS = (ABAPA, NO_SLAM)

# Why a game ended.
MAJORITY = "majority"
NO_MOVE = "no legal move"
TOO_FEW = "too few seeds"
REPETITION = "repetition"
AGREEMENT = "agreement"
RESIGNATION = "resignation"

Outcome = namedtuple("Outcome", ("winner", "reason"))  # the winner is a side, or None for a draw

_REFUSALS = ("", "%s is empty", "%s does not feed the empty row", "%s is a grand slam")


class IllegalMoveError(ValueError):
    """Something that the rules do not allow now."""


class Game:
    def __init__(self, position: str = START, rule_set: str = ABAPA) -> None:
        if rule_set not in RULE_SETS:
            raise ValueError("the rule set is abapa or no-slam, not '%s'" % rule_set)
        self.board, self.side = parse_position(position)
        self.start = format_position(self.board, self.side)
        self.rule_set = rule_set
        self.no_slam = rule_set == NO_SLAM
        self.moves = bytearray()
        self.outcome: Outcome | None = None
        # Positions since the last capture: no earlier one can come again.
        self.keys = [position_key(self.board, self.side)]
        # A quiet move is undone by unsowing it, so only captures and endings keep a board.
        self._lifted = bytearray()  # the seeds of each move, or 0 for a capture
        self._before_captures = bytearray()
        self._before_end = b""
        self._judge(False)

    def position(self) -> str:
        return format_position(self.board, self.side)

    def legal_moves(self) -> list[int]:
        if self.outcome:
            return []
        row = range(6 * self.side, 6 * self.side + 6)
        return [house for house in row if not rules.refusal(self.board, house, self.no_slam)]

    def play(self, house: int) -> int:
        """Sow a house (0-11) and return the seeds that it captured."""
        self._require_play()
        if not isinstance(house, int) or not 0 <= house < 12:
            raise IllegalMoveError("there is no house %r" % (house,))
        if house // 6 != self.side:
            raise IllegalMoveError("it is %s's turn, and %s is not theirs" % (SIDE_NAMES[self.side], LETTERS[house]))
        refusal = rules.refusal(self.board, house, self.no_slam)
        if refusal:
            raise IllegalMoveError(_REFUSALS[refusal] % LETTERS[house])
        before = bytes(self.board)
        taken = rules.play(self.board, house)
        self.moves.append(house)
        self._lifted.append(0 if taken else before[house])
        self.side = 1 - self.side
        if taken:
            self._before_captures.extend(before)
            self.keys = []
        key = position_key(self.board, self.side)
        # Two positions can share a key, so a match is only a reason to look.
        repeated = key in self.keys and self._seen_before()
        self.keys.append(key)
        self._judge(repeated)
        return taken

    def outcome_after(self, house: int) -> Outcome | None:
        """Return how the game would end if `house` were sown, or None if it would go on."""
        keys = self.keys
        self.play(house)
        outcome = self.outcome
        self._take_back()
        self.keys = keys
        return outcome

    def before_capture(self) -> bytearray | None:
        """Return the board as it was before the last move, if that move captured."""
        return self._before_captures[-14:] if self.moves and not self._lifted[-1] else None

    def undo(self) -> None:
        """Take back the last move, or a resignation or an agreement to stop."""
        if self.outcome and self.outcome.reason in (AGREEMENT, RESIGNATION):
            self._reopen()
        elif not self.moves:
            raise IllegalMoveError("there is no move to undo")
        elif self._take_back():
            self.keys = [position_key(board, side) for board, side in self._back_to_capture()]
            self.keys.reverse()

    def resign(self, side: int) -> None:
        self._require_play()
        if side not in (SOUTH, NORTH):
            raise IllegalMoveError("there is no side %r" % (side,))
        self._before_end = bytes(self.board)
        self.outcome = Outcome(1 - side, RESIGNATION)

    def agree_to_stop(self) -> None:
        self._require_play()
        self._end(AGREEMENT)

    def _require_play(self) -> None:
        if self.outcome:
            raise IllegalMoveError("the game is over (%s)" % self.outcome.reason)

    def _reopen(self) -> None:
        self.board[:] = self._before_end
        self.outcome = None

    def _take_back(self) -> bool:
        """Unplay the last move. Return whether it captured, for then `keys` must be found again."""
        if self.outcome:
            self._reopen()
        captured = not self._lifted[-1]
        if captured:
            self.board[:] = self._before_captures[-14:]
            self._before_captures[-14:] = b""
        else:
            rules.unsow(self.board, self.moves[-1], self._lifted[-1])
            self.keys.pop()
        self.moves[-1:] = self._lifted[-1:] = b""  # a board's bytearray has no pop
        self.side = 1 - self.side
        return captured

    def _back_to_capture(self) -> "Iterator[tuple[bytearray, int]]":
        """Yield this position, then each earlier one since the last capture, on one reused board."""
        board, side, ply = bytearray(self.board), self.side, len(self.moves)
        yield board, side
        while ply and self._lifted[ply - 1]:
            ply -= 1
            side = 1 - side
            rules.unsow(board, self.moves[ply], self._lifted[ply])
            yield board, side

    def _seen_before(self) -> bool:
        return sum(side == self.side and board == self.board for board, side in self._back_to_capture()) > 1

    def _judge(self, repeated: bool) -> None:
        south, north = self.board[BOWL], self.board[BOWL + 1]
        if south >= rules.MAJORITY or north >= rules.MAJORITY:
            self._end(MAJORITY)
        elif not rules.can_move(self.board, self.side, self.no_slam):
            self._end(NO_MOVE)
        elif self.no_slam and rules.SEEDS - south - north <= 2:
            self._end(TOO_FEW)
        elif repeated:
            self._end(REPETITION)

    def _end(self, reason: str) -> None:
        self._before_end = bytes(self.board)
        if reason not in (MAJORITY, TOO_FEW):
            rules.sweep(self.board)
        south, north = self.board[BOWL], self.board[BOWL + 1]
        self.outcome = Outcome(None if south == north else SOUTH if south > north else NORTH, reason)
