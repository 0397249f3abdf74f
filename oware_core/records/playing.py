"""Playing a game's moves as one notation reads them, and checking all else that the notation says."""

from oware_core import rules
from oware_core.game import Game
from oware_core.notation import format_position
from oware_core.records.notations import Move
from oware_core.records.positions import position_in
from oware_core.records.remarks import Remark
from oware_core.records.tokens import NUMBER, POSITION, TAKEN, WORD, Token
from oware_core.rules import BOWL, LETTERS

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    Notation = Callable[[bytes], list | None]

_REFUSALS = ("", "reader.empty", "reader.no_feeding", "reader.slam")  # by `rules.refusal`
_STRETCH = 64  # plies. A `Game` is slow to find a repetition in a long game, so a new one is begun this often


class Reading:
    def __init__(self, start: Game, steps: list[Token], notation: "Notation", likelihood: int) -> None:
        """Of the ways to read a game, the one whose `likelihood` is 0 is the likeliest."""
        self.moves = bytearray()
        self.notation, self.likelihood = notation, likelihood
        self.plies = [0]  # how many have been played before each step, and after the last
        self.after_end = 0  # moves that follow the end of the game, and are not checked
        self.notes: dict[str, Remark] = {}  # the first of each kind
        self.fault: Remark | None = None
        self._start = start
        self._steps = steps
        self._game = start.ahead()
        self._board = bytearray(start.start[0])  # as the last move left it, before any ending swept it
        self.is_over = bool(start.outcome)
        self._seen = {bytes(start.board) + bytes([start.side])}  # since the last capture
        self._last = ("", 0, 0)  # the last move in words, what it took, and its player's bowl
        self._numbers: list[tuple[int, int, bool]] = []  # each with the plies before it, and whether it has dots
        self._names_sides = True  # whether the moves say whose they are
        try:
            for token in steps:
                self._take(token)
                self.plies.append(len(self.moves))
        except Remark as fault:
            self.fault = fault
        words = [token for token in steps if token.kind == WORD]
        if self.moves or self.after_end or self.fault or not words:
            self._check_numbers()
        else:  # they all passed for numbers
            self.fault = Remark("reader.not_a_move", line=words[0].line, text=words[0].text)

    def rank(self) -> tuple[bool, int, int]:
        """The lowest is the best: a legal one with the fewest notes, or else the one that gets furthest."""
        return bool(self.fault), -len(self.moves) if self.fault else len(self.notes), self.likelihood

    def is_numbered(self) -> bool:
        return len(self._numbers) > 1

    def could_be_meant(self) -> bool:
        """Whether all its words are moves in this notation, legal or not."""
        return all(self.notation(token.text) is not None for token in self._steps if token.kind == WORD)

    def has_reached(self, position: tuple[bytearray, int]) -> bool:
        """At the end of a game, some programs add each row to its bowl, and it is nobody's turn."""
        swept = bytearray(self._board)
        rules.sweep(swept)
        return position[0] == swept or (position[0] == self._board and (self.is_over or position[1] == self._game.side))

    def _note(self, message: str, **values: "int | str | bytes") -> None:
        if message not in self.notes:
            self.notes[message] = Remark(message, **values)

    def _take(self, token: Token) -> None:
        if token.kind == WORD:
            parts = self.notation(token.text)
            if parts is None:
                raise Remark("reader.not_a_move", line=token.line, text=token.text)
            for part in parts:
                self._play(part) if isinstance(part, Move) else self._bare_number(part, token)
        elif token.kind == NUMBER:
            self._number(token.text, token.value)
        elif token.kind == POSITION:
            if not self.has_reached(position_in(token.text, token.line)):
                reached = format_position(self._board, self._game.side)
                self._note("reader.other_position", line=token.line, text=token.text, position=reached)
        elif not self.after_end:
            move, taken, total = self._last
            if not move:
                raise Remark("reader.not_a_move", line=token.line, text=token.text)
            if int(token.text[:9]) != (taken if token.kind == TAKEN else total):
                message = "reader.other_capture" if token.kind == TAKEN else "reader.other_total"
                self._note(message, move=move, text=token.text, count=taken if token.kind == TAKEN else total)

    def _number(self, digits: bytes, has_dots: bool = False) -> None:
        self._numbers.append((int(digits[:9]), len(self.moves) + self.after_end, has_dots))

    def _bare_number(self, digits: bytes, token: Token) -> None:
        """One that numbers no move could itself be a move, in another notation."""
        is_second = self._numbers and self._numbers[-1][1] == len(self.moves) + self.after_end
        if is_second or (token is self._steps[-1] and token.text.endswith(digits) and not self.is_over):
            self._note("reader.unused", line=token.line, text=digits)
        self._number(digits)

    def _play(self, move: Move) -> None:
        if self.is_over:
            self.after_end += 1
            return
        game, plies = self._game, len(self.moves)
        self._names_sides = move.row is not None
        side = game.side if move.row is None else move.row
        house, name = (
            6 * side + move.column,
            "%d%s %s" % (plies // 2 + 1, "..." if plies % 2 else ".", move.text.decode()),
        )
        refusal = _REFUSALS[rules.refusal(game.board, house, game.no_slam)]
        if side != game.side or refusal:
            message = refusal if side == game.side else "reader.north_s_turn" if game.side else "reader.south_s_turn"
            raise Remark(message, ply=plies + 1, move=name, house=LETTERS[house], position=game.position())
        row, column = divmod(lands := rules.landing(house, game.board[house]), 6)
        if move.lands_column not in (None, column) or move.lands_row not in (None, row):
            self._note("reader.other_landing", move=name, house=LETTERS[lands])
        bowl, board = game.board[BOWL + side], bytearray(game.board)
        taken = game.play(house)
        rules.play(board, house)
        self.moves.append(house)
        self._board = board
        self._last, position = (name, taken, bowl + taken), bytes(board) + bytes([game.side])
        self.is_over = bool(game.outcome) or position in self._seen
        self._seen = set() if taken else self._seen
        self._seen.add(position)
        if len(game.moves) == _STRETCH:
            self._game = Game((board, game.side), game.rule_set)

    def _check_numbers(self) -> None:
        """A number counts pairs from the first mover, or from South if North starts, or else every single ply."""
        total = len(self.moves) + self.after_end
        spare = [number for number in self._numbers if number[1] == total]  # the rest of a sheet, not filled in
        numbers = self._numbers[: len(self._numbers) - max(0, len(spare) - 1)]
        if not numbers:
            return
        first = numbers[0][0] if self._start.start != Game().start else 1
        if len(numbers) >= total > 2 and all(number - first == plies for number, plies, _ in numbers):
            return
        ways = [list(self._miscounts(numbers, first, shift)) for shift in (0, self._start.side)]
        for remark in min(ways, key=len)[:1]:
            if remark.message == "reader.misnumbered" or (remark.message == "reader.extra" and self._names_sides):
                self._note(remark.message, **remark.values)
            else:
                self.fault = remark

    def _miscounts(self, numbers: list[tuple[int, int, bool]], first: int, shift: int) -> "Iterator[Remark]":
        """Where the moves do not say whose they are, one too many or too few would swap the sides."""
        for number, plies, has_dots in numbers:
            due, is_second = first + (plies + shift) // 2, (plies + shift) % 2
            if number > due:
                yield Remark("reader.missing", number=due, following=number)
            elif number < due:
                yield Remark("reader.misnumbered", number=due, following=number)
            elif not self._names_sides and has_dots and not is_second:
                yield Remark("reader.no_first_half", number=number)
            elif not self._names_sides and is_second and plies and not has_dots:
                yield Remark("reader.extra", number=number - 1)
        number, plies, _ = numbers[-1]
        is_regular = plies - numbers[-2][1] < 3 if numbers[1:] else not self._names_sides
        if is_regular and len(self.moves) - plies > 2 - (plies + shift) % 2:
            yield Remark("reader.extra", number=number)
