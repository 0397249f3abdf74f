"""A puzzle, against the best defence. After a wrong move, the best play from there is shown, and fails."""

import struct

from micropython import const

from oware_core.coaching import puzzle_solver
from oware_core.game import Game
from oware_core.rules import BOWL, NORTH, SOUTH
from oware_handheld.devices.roles import SELECT, START, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import ENDANGERED, GAIN, LOSS, RING
from oware_handheld.kernel import tunes
from oware_handheld.screens import to
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.screen import GUARD_MS
from oware_handheld.screens.learn.puzzle_progress import FAILED, HINTED, PER_GRADE, PUZZLE, SOLVED, note

if False:  # for the type checker alone
    from collections.abc import Iterable, Iterator

    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.board_screen import Prompts

_LOOK_MS = const(900)
_KINDS = const(("puzzles.take", "puzzles.guard", "puzzles.finish"))


class Puzzle(BoardScreen):
    def __init__(self, app: "App", place: int, record: bytes, moves: bytes, hinted: bool) -> None:
        """It goes on from any `moves` that have been played."""
        board, self._kind, self._goal, self._moves, self._hint = struct.unpack_from(PUZZLE, record)
        super().__init__(app, Game((board, SOUTH), moves=bytearray(moves)), app.view.layout.board_y)
        self._place = place
        self._solution = record[struct.calcsize(PUZZLE) :]
        self._plies = puzzle_solver.plies_for(self._kind, self._moves)
        self._slip = 0  # which of the player's moves was wrong, from 1, or 0 if none was
        self._heading = app.say(_KINDS[self._kind], goal=self._goal, count=self._moves)
        if hinted:
            self._give_hint()
        if moves:
            self.begin(self._answer(()))

    def shows_preview(self) -> bool:
        return self._moves > 1 and not self.lit and super().shows_preview()  # it would give a single move away

    def press(self, key: str) -> None:
        if key in (B, START) and (self._slip or self._is_over()):
            self._conclude()
        elif key == B and not self.game.moves:
            self.app.go(to.PuzzleGrade(self._place // PER_GRADE, self._place))
        elif key in (B, START):
            self.app.go(to.PuzzleMenu(self._place, bytes(self.game.moves)))
        elif key == SELECT and not self.task:
            self._give_hint()
        else:
            super().press(key)

    def _give_hint(self) -> None:
        mark = ENDANGERED if self._kind == puzzle_solver.GUARD else GAIN
        self.lit = bytes([mark * (self._hint >> slot & 1) for slot in range(14)])
        self.tell(_KINDS[self._kind] + ".hint", mark & RING)
        note(self.app, self._place, HINTED)

    def sow(self, house: int) -> None:
        """A move that is plainly wrong counts at once, so that leaving while its seeds fall saves no streak."""
        self.begin(self._answer(self.play(house)))
        if self.game.moves[0] != self._solution[0] or (self._is_over() and self._worth() < self._goal):
            note(self.app, self._place, FAILED)

    def _taken(self, side: int) -> int:
        return self.game.board[BOWL + side] - self.game.start[0][BOWL + side]

    def _worth(self) -> int:
        """Return what has been done so far, as `hauls` counts it."""
        if self._kind == puzzle_solver.FINISH:
            return int(bool(self.game.outcome and self.game.outcome.winner == SOUTH))
        return self._taken(SOUTH) if self._kind == puzzle_solver.TAKE else -self._taken(NORTH)

    def _is_over(self) -> bool:
        settled = self._worth() < 0 if self._kind == puzzle_solver.GUARD else self._worth() >= self._goal
        return bool(settled or self.game.outcome or len(self.game.moves) == self._plies)

    def _answer(self, sowing: "Iterable[int]") -> "Iterator[int]":
        game = self.game
        yield from sowing
        while not self._is_over():
            if game.side == SOUTH and not self._slip:
                yield GUARD_MS
                return
            self.stale = True
            yield _LOOK_MS if self._slip or game.before_capture() else 0
            if self._solution.startswith(bytes(game.moves)) and len(game.moves) < len(self._solution):
                yield from self.play(self._solution[len(game.moves)])
                continue
            found: dict[int, int] = {}
            plies, need = self._plies - len(game.moves), self._goal - self._worth()
            yield from puzzle_solver.hauls(game.board, game.side, plies, found, self._kind, need)
            house = (
                puzzle_solver.defence(game.board, found)
                if game.side == NORTH
                else max([(found[at], at) for at in found])[1]
            )
            if not self._slip and found[house] < need:
                self._slip = (len(game.moves) + 1) // 2
                self.tell("puzzles.slip", LOSS)
                note(self.app, self._place, FAILED)
                yield _LOOK_MS
            yield from self.play(house)
        self.stale = True
        yield _LOOK_MS
        self._conclude()

    def _conclude(self) -> None:
        app, place, over = self.app, self._place, self._is_over()
        if over and self._worth() >= self._goal:
            app.go(to.PuzzleSolved(place, self.game, note(app, place, SOLVED)))
            return
        fault = app.say("puzzles.slipped", move=self._slip or (len(self.game.moves) + 1) // 2)
        if over:
            fault += b" " + app.say(_KINDS[self._kind] + ".failed", count=abs(self._worth()), goal=self._goal)
        note(app, place, FAILED)
        app.go(to.PuzzleMenu(place, fault=fault))
        app.sound(tunes.REFUSE)

    def status(self) -> "Text":
        game = self.game
        if self._slip or self._is_over():
            return "puzzles.best_play" if self._slip else b""
        if game.side == NORTH:
            return self.app.say("they.think", name="side.north")
        left = "puzzles.guard.left" if self._kind == puzzle_solver.GUARD else "puzzles.left"
        return self.app.say(left, count=self._moves - len(game.moves) // 2)

    def draw(self) -> None:
        widgets.heading(self.app.view, self._heading, band=False)
        took, preview = self.draw_board()
        self.draw_messages(took, preview)

    def list_prompts(self) -> "Prompts":
        return (A, "do.skip" if self.moving else "do.sow"), (START, "do.menu"), (SELECT, "do.hint")
