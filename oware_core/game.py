"""A game: where it started, the moves since, and how it ended.

All else is worked out from those, and takes the same room however long the game is. Each change is prepared on
copies and then made in one statement, so running out of memory leaves the game as it was.
"""

from collections import namedtuple

from oware_core import rules
from oware_core.constant import const
from oware_core.position_keys import position_key
from oware_core.rules import LETTERS, SIDE_NAMES, WHOLE

if False:  # for the type checker alone
    from collections.abc import Iterator

    Position = tuple[bytes | bytearray, int]  # the board, and the side to move
    Capture = tuple[int, bytes, bytes | None]  # the plies played with it, and the board after it and before it

ABAPA = "abapa"
NO_SLAM = "no-slam"
RULE_SETS = (ABAPA, NO_SLAM)
OPENING = const(b"\4\4\4\4\4\4\4\4\4\4\4\4\0\0")

# Why a game ended.
MAJORITY = const("majority")
NO_MOVE = const("no legal move")
TOO_FEW = const("too few seeds")
REPETITION = const("repetition")
AGREEMENT = const("agreement")
RESIGNATION = const("resignation")
TIME = const("time")
DRAW_AGREED = const((0, 0))  # as a `result`

Outcome = namedtuple("Outcome", ("winner", "reason"))  # the winner is a side, or None for a draw

MOST_KEYS = const(100)
_REFUSALS = const(("", "%s is empty", "%s does not feed the empty row", "%s is a grand slam"))  # by `rules.refusal`


class IllegalMoveError(ValueError):
    """Something that the rules do not allow now."""


class Game:
    side: int
    outcome: Outcome | None
    keys: list[int]  # of the latest positions since the last capture: no earlier one can come again
    _older: int  # a Bloom filter of the keys that `keys` has had no room for

    def __init__(
        self, position: "str | Position" = (OPENING, 0), rule_set: str = ABAPA, moves: bytearray | None = None
    ) -> None:
        """Any `moves` count as played already. The game keeps that bytearray, and does not copy it."""
        if rule_set not in RULE_SETS:
            raise ValueError("the rule set is abapa or no-slam, not '%s'" % rule_set)
        if isinstance(position, str):
            from oware_core.notation import parse_position  # not at the top, so that a board can unload it

            position = parse_position(position)
        self.start = (bytes(position[0]), position[1])
        self.rule_set = rule_set
        self.no_slam = rule_set == NO_SLAM
        self.moves = moves or bytearray()
        self.board = bytearray(14)
        self._capture: Capture = (0, self.start[0], None)  # the last, or else the start
        self.rewind(len(self.moves))

    def position(self) -> str:
        from oware_core.notation import format_position

        return format_position(self.board, self.side)

    def legal_moves(self) -> list[int]:
        if self.outcome:
            return []
        row = range(6 * self.side, 6 * self.side + 6)
        return [house for house in row if not rules.refusal(self.board, house, self.no_slam)]

    def before_capture(self) -> bytes | None:
        """Return the board as it was before the last move, if that move captured."""
        return self._capture[2] if self._capture[0] == len(self.moves) else None

    def before_last(self) -> bytearray:
        """Return the board as it was before the last move."""
        board = bytearray(self.before_capture() or self._capture[1])
        for ply in range(self._capture[0], len(self.moves) - 1):
            rules.sow(board, self.moves[ply])
        return board

    def ahead(self) -> "Game":
        """Return a game that starts here, to try moves on. A search of it still knows what would soon repeat."""
        copy = Game((self.board, self.side), self.rule_set)
        copy.keys = self.keys if len(self.keys) <= MOST_KEYS // 2 else self.keys[-MOST_KEYS // 4 :]
        return copy

    def was_stopped(self) -> bool:
        """Whether the players or their clock ended it, and not the rules."""
        return bool(self.outcome and self.outcome.reason in (AGREEMENT, RESIGNATION, TIME))

    def result(self) -> tuple[int, int]:
        """Return the bowls, unless they would mislead: 1-0 or 0-1 after a forfeit, and 0-0 after an agreed draw."""
        if self.outcome == (None, AGREEMENT) and any(self.board[: rules.BOWL]):  # an agreement to stop leaves no seeds
            return DRAW_AGREED
        if self.outcome and self.outcome.reason in (RESIGNATION, TIME):
            return 1 - self.outcome.winner, self.outcome.winner
        return self.board[rules.BOWL], self.board[rules.BOWL + 1]

    def outcome_after(self, house: int) -> Outcome | None:
        """Return how the game would end if `house` were sown, or None if it would go on."""
        board = self._board_after(house)
        return self._judge(board, 1 - self.side, self._has_seen(board, position_key(board, 1 - self.side)))

    def play(self, house: int) -> int:
        """Sow a house (0-11) and return the seeds that it captured."""
        board, side, plies = self._board_after(house), 1 - self.side, len(self.moves)
        key, taken = position_key(board, side), board[rules.BOWL + self.side] - self.board[rules.BOWL + self.side]
        if taken:
            capture, keys, older = (plies + 1, bytes(board), bytes(self.board)), [key], 0
        else:
            capture, keys, older = self._capture, self.keys + [key], self._older  # type: ignore[assignment]
        if len(keys) > MOST_KEYS:
            older |= _bits(keys.pop(0))
        outcome = self._judge(board, side, self._has_seen(board, key))
        self._become(plies, bytes([house]), board, (side, outcome, capture, keys, older))
        return taken

    def undo(self) -> None:
        """Take back the last move, or whatever stopped the game."""
        by_choice = self.was_stopped()
        if not by_choice and not self.moves:
            raise IllegalMoveError("there is no move to undo")
        self.rewind(len(self.moves) - (not by_choice))

    def rewind(self, plies: int) -> None:
        """Go back to after so many plies, by playing them again from the last capture, or else from the start."""
        capture = self._capture if self._capture[0] <= plies else (0, self.start[0], None)
        board, before = bytearray(capture[1]), bytearray(14)
        for ply in range(capture[0], plies):
            house, before[WHOLE] = self.moves[ply], board
            if rules.refusal(board, house, self.no_slam):
                raise IllegalMoveError("ply %d is illegal" % (ply + 1))
            if rules.play(board, house):
                capture = (ply + 1, bytes(board), bytes(before))
        keys, older, times, side = [0] * min(MOST_KEYS, plies - capture[0] + 1), 0, 0, (self.start[1] + plies) % 2
        for at, (earlier, mover) in enumerate(self._since(capture, plies), len(keys) + capture[0] - plies - 1):
            if at < 0:
                older |= _bits(position_key(earlier, mover))
            else:
                keys[at] = position_key(earlier, mover)
            times += mover == side and earlier == board
        self._become(plies, b"", board, (side, self._judge(board, side, times > 1), capture, keys, older))

    def forget(self, plies: int) -> None:
        """Drop the first `plies` moves, with no large allocation. A repetition of a dropped position goes unseen."""
        board, (captured, after, before) = bytearray(self.start[0]), self._capture
        for ply in range(plies):
            rules.play(board, self.moves[ply])
        start = (bytes(board), (self.start[1] + plies) % 2)
        capture = (captured - plies, after, before) if captured > plies else (0, start[0], None)
        self.moves[:plies], self.start, self._capture = b"", start, capture

    def resign(self, side: int) -> None:
        self._forfeit(side, RESIGNATION)

    def lose_on_time(self, side: int) -> None:
        self._forfeit(side, TIME)

    def agree_to_stop(self) -> None:
        """End it with each side taking its own row."""
        self._check_not_over()
        board = bytearray(self.board)
        self.outcome, self.board[WHOLE] = _ending(board, AGREEMENT), board

    def agree_to_draw(self) -> None:
        """End it as a draw, whatever the bowls have. Only other programs' records do this."""
        self._check_not_over()
        self.outcome = Outcome(None, AGREEMENT)

    def _forfeit(self, side: int, reason: str) -> None:
        self._check_not_over()
        if side not in (rules.SOUTH, rules.NORTH):
            raise IllegalMoveError("there is no side %r" % (side,))
        self.outcome = Outcome(1 - side, reason)

    def _become(self, plies: int, more: bytes, board: bytearray, rest: tuple) -> None:
        # Only the first assignment can need memory, so a MemoryError changes nothing.
        self.moves[plies:], self.board[WHOLE], (self.side, self.outcome, self._capture, self.keys, self._older) = (
            more, board, rest,
        )  # fmt: skip

    def _board_after(self, house: int) -> bytearray:
        self._check_not_over()
        if isinstance(house, float) or house not in range(12):
            raise IllegalMoveError("there is no house %r" % (house,))
        house = int(house)  # it may be one of numpy's
        if house // 6 != self.side:
            raise IllegalMoveError("it is %s's turn, and %s is not theirs" % (SIDE_NAMES[self.side], LETTERS[house]))
        if refusal := rules.refusal(self.board, house, self.no_slam):
            raise IllegalMoveError(_REFUSALS[refusal] % LETTERS[house])
        board = bytearray(self.board)
        rules.play(board, house)
        return board

    def _check_not_over(self) -> None:
        if self.outcome:
            raise IllegalMoveError("the game is over (%s)" % self.outcome.reason)

    def _since(self, capture: "Capture", plies: int) -> "Iterator[tuple[bytearray, int]]":
        """Yield each position from a capture to so many plies, on one reused board."""
        board = bytearray(capture[1])
        for ply in range(capture[0], plies + 1):
            yield board, (self.start[1] + ply) % 2
            if ply < plies:
                rules.sow(board, self.moves[ply])

    def _has_seen(self, board: bytearray, key: int) -> bool:
        """Whether the next move would repeat a position. Keys can collide, so a match is checked on the boards."""
        if key in self.keys or (self._older and self._older & _bits(key) == _bits(key)):
            for earlier, mover in self._since(self._capture, len(self.moves)):
                if mover != self.side and earlier == board:
                    return True
        return False

    def _judge(self, board: bytearray, side: int, repeated: bool) -> Outcome | None:
        south, north = board[rules.BOWL], board[rules.BOWL + 1]
        if south >= rules.MAJORITY or north >= rules.MAJORITY:
            return _ending(board, MAJORITY)
        if not rules.can_move(board, side, self.no_slam):
            return _ending(board, NO_MOVE)
        if self.no_slam and rules.SEEDS - south - north <= 2:
            return _ending(board, TOO_FEW)
        return _ending(board, REPETITION) if repeated else None


def _ending(board: bytearray, reason: str) -> Outcome:
    """Sweep the board if this ending does, and say who has won."""
    if reason not in (MAJORITY, TOO_FEW):
        rules.sweep(board)
    south, north = board[rules.BOWL], board[rules.BOWL + 1]
    return Outcome(None if south == north else int(north > south), reason)


def _bits(key: int) -> int:
    return 1 << key % 4093 | 1 << key % 4091 | 1 << key % 4079  # a Bloom filter, of half a kilobyte
