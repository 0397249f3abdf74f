"""A lesson: steps that each say something about the board, and then show a move or ask for one.

A step has the same name in the course as its words have in the catalogue. `assets/lessons.toml` is their source.
"""

import struct

from micropython import const

from oware_core.game import Game
from oware_handheld.devices.roles import HOUSES, RIGHT, ROW, START, A
from oware_handheld.display.caption import UNLETTERED
from oware_handheld.display.style import LOSS
from oware_handheld.kernel import tunes
from oware_handheld.model.profile import BEGINNER
from oware_handheld.model.settings import CLOCK, FIRST, HANDICAP, LEVEL, OPPONENT, RULES
from oware_handheld.model.ticks import ticked
from oware_handheld.screens import to
from oware_handheld.screens.base.coach_screen import LOOK_MS, CoachScreen
from oware_handheld.screens.learn.course import look_up

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.board_screen import Prompts

# A step: its board and mover, or zeros to go on with the last one; each house's marks; what follows the step;
# whether it asks for a move; and for each of the player's houses its place in MISTAKES and that message's count.
# Then come the moves to show.
STEP = const("<14sB12s2B6s6s")
MORE = const(0)
THE_LIST = const(1)
A_GAME = const(2)
MISTAKES = (
    "", "mistake.own_row", "mistake.makes", "mistake.captures", "mistake.slam", "mistake.danger", "mistake.in_hand",
    "mistake.plain",
)  # fmt: skip


class Lesson(CoachScreen):
    def __init__(self, app: "App", number: int, name: str, step: bytes) -> None:
        super().__init__(app, Game(), name + ".title", to.LessonList(number), UNLETTERED)
        self._number, self._name = number, name
        self._trail: list[tuple[tuple[bytes, int], bytes]] = []  # the game's start and moves, as each step began
        self._enter(step)

    def _enter(self, step: bytes) -> None:
        board, side = struct.unpack_from(STEP, step)[:2]
        self._trail.append(((board, side), b"") if any(board) else (self.game.start, bytes(self.game.moves)))
        self._take(step)

    def _take(self, step: bytes, part: str = "") -> None:
        """Show the last step of the trail from its beginning."""
        marks, self._then, asks, self._mistakes, self._counts = struct.unpack_from(STEP, step)[2:]
        start, moves = self._trail[-1]
        self._step, self._erred, self.game = step, False, Game(start, moves=bytearray(moves))
        self.lit, self.mode = marks + bytes(2) if any(marks) else b"", HOUSES if asks else ROW
        self.explain("%s.%d%s" % (self._name, len(self._trail), part))

    def press(self, key: str) -> None:
        """Back returns to the start of a step that is under way, or else to the step before. START leaves."""
        if key != self.back_button():
            super().press(key)
        elif self.task or self._erred:
            self.begin(None)
            self.moving = None
            self._take(self._step)
        elif len(self._trail) > 1 and (step := look_up(self.app, "%s.%d" % (self._name, len(self._trail) - 1))):
            self._trail.pop()
            self._take(step)
        else:
            self.app.go(self.back)

    def ways_back(self) -> "Prompts":
        leaves = len(self._trail) > 1 and self.back_button() != START
        return super().ways_back() + ((START, "do.leave"),) * leaves

    def go_on(self, key: str) -> None:
        if key in (A, RIGHT) and self._erred:
            self._take(self._step, ".tip")
        elif key in (A, RIGHT):
            self.begin(self._finish())

    def sow(self, house: int) -> None:
        self.mode = ROW
        self.begin(self._answer(house, self.play(house)))

    def _answer(self, house: int, sowing: "Iterator[int]") -> "Iterator[int]":
        yield from sowing
        self.stale = True
        yield LOOK_MS // 2
        self.app.guard()
        self._erred = self._mistakes[house] > 0
        self.app.sound(tunes.REFUSE if self._erred else tunes.WIN)
        if self._erred:
            self.explain(self.app.say(MISTAKES[self._mistakes[house]], count=self._counts[house]), LOSS)
        else:
            yield from self._finish()

    def _finish(self) -> "Iterator[int]":
        app = self.app
        yield from self.play_line(self._step[struct.calcsize(STEP) :])
        if self._then == MORE:
            if step := look_up(app, "%s.%d" % (self._name, len(self._trail) + 1)):
                self._enter(step)
            else:
                app.go(self.back)
            return
        learner = app.profile.player or app.profile
        learner.learned = ticked(learner.learned, self._number)
        if self._then == A_GAME:
            for setting in (
                OPPONENT,
                LEVEL,
                FIRST,
                RULES,
                CLOCK,
                HANDICAP,
            ):  # the gentlest computer, and the plain game
                app.profile.settings[setting] = 0
            if app.profile.is_new():
                app.profile.set_experience(BEGINNER)
            app.go(to.NewGame())
        else:
            app.go(to.LessonList(self._number + 1))
        app.save_soon()
