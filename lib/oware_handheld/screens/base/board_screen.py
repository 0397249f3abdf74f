"""A board to sow on: the cursor, the preview, and what the last move did. Games, lessons and puzzles share it."""

from micropython import const

from oware_core import rules
from oware_core.captures import capture, threats
from oware_core.game import Game
from oware_core.rules import NORTH, SOUTH
from oware_handheld.devices.roles import HOUSE_KEYS, HOUSES, LEFT, RIGHT, A
from oware_handheld.display import widgets
from oware_handheld.display.board import open_board
from oware_handheld.display.style import CHOSEN, DIM, GAIN, LAST_SOWN, LOSS, LOST, PLAIN, THREATENED
from oware_handheld.kernel import tunes
from oware_handheld.model.settings import PREVIEW, THREATS, TURNING
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.display.board import Hand
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match

    Prompts = tuple[tuple[str, str], ...]

_REFUSALS = const(("", "no.seeds", "no.feeding", "no.slams"))  # by `rules.refusal`


class BoardScreen(Screen):
    mode = HOUSES
    has_board = True
    lit = b""  # the marks of any houses that are being spoken of, until the next move

    def __init__(self, app: "App", game: Game, y: int, bowl_counts: bool = True) -> None:
        super().__init__(app)
        self.game = game
        self.seat = SOUTH  # whose row the cursor is on
        self.names: list[Text | None] = [None, "side.north"]  # of the sides, where None is "you"
        self.turned = False
        self.cursors = [2, 9]
        self.note: tuple[Text, int] = (b"", PLAIN)
        self.moving: bytearray | None = None  # the board as shown while seeds move,
        self.marks = bytearray(14)  # its marks,
        self.hand: Hand | None = None  # and the seeds in the air
        self._took: tuple[bytes, int, bytes] | None = None  # the board before a capture, its houses and its words
        self._pointed_on = b""  # the board on which the cursor was last put on a legal house
        self._board = open_board(app.view, y, bowl_counts=bowl_counts)

    def sow(self, house: int) -> None:
        """The player has chosen a legal move."""
        raise NotImplementedError

    def sit_at(self, match: "Match") -> None:
        """Take the person's side of a match, or between two people the mover's."""
        self.seat = match.own_side if match.computer else match.game.side
        self.turned = self.seat == NORTH and bool(match.computer or self.app.profile.settings[TURNING])
        self.portrait = match.computer.level if match.computer else None

    def takes_moves(self) -> bool:
        """Whether houses are being chosen, and not only watched."""
        return self.mode == HOUSES

    def shows_preview(self) -> bool:
        return bool(self.app.profile.settings[PREVIEW])

    def tell(self, text: "Text", face: int = PLAIN) -> None:
        """Put a note under the board, until the cursor moves."""
        self.note, self.stale = (text, face), True

    def point_at(self, house: int) -> None:
        self.cursors[self.seat] = house
        self.tell(b"")

    def press(self, key: str) -> None:
        self.stale = True
        if self.moving:
            self.moving = None  # `_until_skipped` sees this and stops
            self.wait_ms = 0
        elif key in (LEFT, RIGHT):
            # The top row runs right to left.
            step = 1 if (key == RIGHT) == (self.seat == self.turned) else -1
            row = [6 * self.seat + (self.cursors[self.seat] + step * far) % 6 for far in range(1, 7)]
            self.point_at(([house for house in row if self.game.board[house]] or row)[0])
        elif not self.task and (key == A or key in HOUSE_KEYS):
            self._choose(self.cursors[self.seat] if key == A else self._house_under(HOUSE_KEYS.index(key)))

    def _house_under(self, key: int) -> int:
        top = key > 5 if self.app.buttons.two_rows else self.seat != self.turned
        return ((11 - key % 6 if top else key) + 6 * self.turned) % 12

    def _choose(self, house: int) -> None:
        """Sow a house, or say why it cannot be sown."""
        refusal = "no.theirs"
        if house // 6 == self.seat:
            if self.game.board[house]:
                self.cursors[self.seat] = house
            refusal = _REFUSALS[rules.refusal(self.game.board, house, self.game.no_slam)]
        if refusal:
            self.tell(refusal, LOSS)
            self.app.sound(tunes.REFUSE)
        else:
            self.sow(house)

    def play(self, house: int) -> "Iterator[int]":
        """Play a move now, and return a task that shows it. A press cuts that short."""
        before = bytearray(self.game.board)
        self.game.play(house)
        return self.replay(before)

    def replay(self, before: bytearray) -> "Iterator[int]":
        """Return a task that shows the last move, from the board `before` it."""
        house = self.game.moves[-1]
        self.moving, self.marks, self.hand, self.lit = before, bytearray(14), None, b""
        self.marks[house] = CHOSEN + LAST_SOWN
        self.tell(self.deed(house // 6, "you.sow", "they.sow", before[house]))
        return self._until_skipped(before, house)

    def _until_skipped(self, before: bytearray, house: int) -> "Iterator[int]":
        from oware_handheld.screens.base.sowing import Sowing  # not at the top, so that the screen opens sooner

        slam, taken = rules.is_slam(before, house), rules.play(bytearray(before), house)
        yield 0  # so that loading `Sowing` does not come out of the first frame's time
        for wait_ms in Sowing(self, before).frames(house, taken):
            if not self.moving:
                break
            self.stale = True
            yield wait_ms
        self.moving = None
        self.tell("table.slam_took_nothing" if slam else b"", LOSS)

    def took(self, side: int, seeds: int) -> bytes:
        return self.deed(side, "you.took", "they.took", seeds)

    def deed(self, side: int, yours: str, theirs: str, count: int) -> bytes:
        name = self.names[side]
        return self.app.say(theirs, name=name, count=count) if name else self.app.say(yours, count=count)

    def status(self) -> "Text":
        """Return what to say under the board when there is nothing else."""
        return b""

    def list_prompts(self) -> "Prompts":
        """Return each button that does something now, with the id of what that is."""
        raise NotImplementedError

    def draw_board(self) -> "tuple[bytes, Text]":
        """Draw the board, and return the words for what the last move took and for what the next would do."""
        if self.moving:
            self._board.show(self.moving, self.marks, self.turned, self.hand)
            return b"", b""
        self._point_at_a_move()
        marks = bytearray(self.lit or 14)
        words = b"" if self.lit else self._mark_last_move(marks), self._mark_next_move(marks)
        self._board.show(self.game.board, marks, self.turned)
        return words

    def draw_messages(self, took: bytes, preview: "Text", inset: int = 0) -> None:
        """Draw two lines under the board: a message over the prompts, or what the last move took over a message.

        If so many pixels at each end of the prompts' line have another use, the prompts keep that line.
        """
        view, layout = self.app.view, self.app.view.layout
        message, face = self.note if self.note[0] else (self.refusal(), LOSS)
        taker = GAIN + 1 - self.game.side
        if layout.buttons:  # the large layout has room for all three
            widgets.centred(view, layout.message_y - layout.line_pitch, took, taker)
            took = b""
        if not (message or self.moving):
            message, face = (preview, GAIN) if preview else (took, taker) if took and inset else (self.status(), PLAIN)
        if took and not inset:
            widgets.centred(view, layout.message_y, took, taker)
            widgets.centred(view, layout.prompts_y, message, face)
        else:
            widgets.centred(view, layout.message_y, message, face)
            view.prompts(self.named(self.list_prompts()), inset, self.shows_other_prompts())

    def shows_other_prompts(self) -> bool:
        """Whether it is the turn of those that a narrow screen would leave off."""
        return False

    def _point_at_a_move(self) -> None:
        """As a turn begins, put the cursor on the nearest house that can be sown."""
        game, cursor = self.game, self.cursors[self.seat]
        if game.side == self.seat and game.board != self._pointed_on and not game.outcome:
            self._pointed_on = bytes(game.board)
            self.cursors[self.seat] = min([(abs(house - cursor), house) for house in game.legal_moves()])[1]

    def refusal(self) -> str:
        """Return why the seeds under the cursor cannot be sown now, if they cannot."""
        game, cursor = self.game, self.cursors[self.seat]
        if self.moving or game.outcome or game.side != self.seat or self.mode != HOUSES or not game.board[cursor]:
            return ""
        return _REFUSALS[rules.refusal(game.board, cursor, game.no_slam)]

    def _mark_last_move(self, marks: bytearray) -> bytes:
        """Return the words for what it took, if it took anything."""
        moves, before = self.game.moves, self.game.before_capture()
        if moves:
            marks[moves[-1]] = LAST_SOWN
        if not before:
            self._took = None
            return b""
        side = moves[-1] // 6
        if not self._took or self._took[0] != before:  # worked out once, to keep the cursor quick
            taken, houses = capture(before, moves[-1])
            self._took = (before, houses, self.took(side, taken))
        _mark(marks, self._took[1], GAIN + side + LOST * side)
        return self._took[2]

    def _mark_next_move(self, marks: bytearray) -> "Text":
        """Return the words for what the house under the cursor would do, if that is worth saying."""
        game, cursor = self.game, self.cursors[self.seat]
        if game.outcome or self.mode != HOUSES:
            return b""
        marks[cursor] = marks[cursor] & (LAST_SOWN | LOST | THREATENED) | CHOSEN
        if game.side != self.seat:
            return b""
        if self.app.profile.settings[THREATS]:
            _mark(marks, threats(game.board, 1 - self.seat)[1], THREATENED)
        if not self.shows_preview() or rules.refusal(game.board, cursor, game.no_slam):
            return b""
        taken, houses = capture(game.board, cursor)
        lands = rules.landing(cursor, game.board[cursor])
        if taken:
            _mark(marks, houses, GAIN)
        else:
            marks[lands] = marks[lands] & (LAST_SOWN | LOST | THREATENED) | DIM
        return self._preview(cursor, taken)

    def _preview(self, house: int, taken: int) -> "Text":
        slam = not taken and rules.is_slam(self.game.board, house)
        outcome = self.game.outcome_after(house)
        if outcome:
            result = "draws" if outcome.winner is None else "wins" if outcome.winner == self.seat else "loses"
            return self.app.say(
                "preview.%s.%s" % ("takes" if taken else "slam" if slam else "ends", result), count=taken
            )
        return "preview.slam" if slam else self.app.say("preview.captures", count=taken) if taken else b""


def _mark(marks: bytearray, houses: int, mark: int) -> None:
    """Add a mark to each house whose bit is set."""
    for house in range(12):
        if houses >> house & 1:
            marks[house] |= mark
