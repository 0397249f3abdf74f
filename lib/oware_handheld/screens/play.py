"""A game in progress, against a friend or the computer."""

from oware_core.levels import EXPERT, LEVELS, Level
from oware_core.rules import NORTH, SOUTH
from oware_handheld.devices.buttons import SELECT, START, A, B
from oware_handheld.display.colours import CYAN, GOLD, PLAIN
from oware_handheld.kernel.app import TICKS_MASK
from oware_handheld.save.profile import TURNING
from oware_handheld.screens.screen import GUARD_MS
from oware_handheld.screens.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App

_SPINNER = "|/-\\"


class Play(Table):
    def __init__(self, app: "App", assistance: str = "") -> None:
        """`assistance` is "Undo" or "Hint" when the pause menu asks for one."""
        assert app.match
        super().__init__(app, app.match.game)
        self.match = app.match
        self.thinking = ""  # the spinner, while a search runs
        self._saved = False
        self.cursors = self.match.cursors
        self.begin(self._turn())
        if assistance:
            self._assist(assistance)

    def leave(self) -> None:
        if self.task:  # a search or a sowing starts from the position again, on return
            self.moving, self.thinking = None, ""
            self.begin(self._turn())

    def press(self, key: str) -> None:
        if self.game.outcome:
            super().press(key)
        elif key == START or (key == B and not self.moving and not self.match.can_undo()):
            self.app.view.heading("Paused")  # at once: the menu takes a moment to load
            self.app.go("pause", "Pause")
        elif key == B and not self.moving:
            self._assist("Undo")
        elif key == SELECT and not self.task:
            self._assist("Hint")
        else:
            super().press(key)

    def sow(self, house: int) -> None:
        self.begin(self._turn(self._move(house)))

    def _move(self, house: int) -> "Iterator[int]":
        """Play and save a move at once, and return the task that shows it."""
        app, game, side = self.app, self.game, self.game.side
        before = bytearray(game.board)
        game.play(house)
        if game.outcome:
            self.match.settle()
            app.save()
        else:
            # Where every move is saved, saying so each time would be noise.
            self._saved = app.storage.save_move(app.profile, self.match) and not app.storage.appends
        return self.animate(before, house, self.match.name(side), self.match.is_computer(side))

    def _turn(self, sowing: "Iterator[int] | None" = None) -> "Iterator[int]":
        """Run until a person is to move."""
        game = self.game
        if sowing:
            yield from sowing
        if not game.outcome and self.match.is_computer(game.side):
            assert self.match.level is not None
            yield from self._think(LEVELS[self.match.level])
            sowing = self._move(self.app.engine.move)
            yield from sowing
        if game.outcome:
            self.app.go("result", "Result", True)
        elif sowing:
            yield GUARD_MS
            self.app.buttons.let_go()  # a house key counts on release, and one pressed by now must not sow

    def _think(self, level: Level) -> "Iterator[int]":
        yield 0  # the board is drawn in one step, and the search is set up in the next
        ticks_ms = self.app.handheld.ticks_ms
        start = ticks_ms()
        for _ in self.app.engine.think(self.game, level, self.app.chance):
            spent_ms = (ticks_ms() - start) & TICKS_MASK
            if spent_ms >= level.most_ms:
                break
            spin = _SPINNER[spent_ms // 250 % 4]
            if spin != self.thinking:
                self.thinking = spin
                self._draw_heading()
            yield 0
        self.thinking, self.stale = "", True

    def _assist(self, assistance: str) -> None:
        if self.match.ranked:
            self.app.go("pause", "Unrank", assistance)
        elif assistance == "Hint":
            self.begin(self._hint())
        else:
            self._undo()

    def _hint(self) -> "Iterator[int]":
        yield from self._think(EXPERT)
        from oware_core.hint import reason  # only now: most games never need it

        self.cursors[self.game.side] = house = self.app.engine.move
        self.say(reason(self.game, house), GOLD)
        yield GUARD_MS

    def _undo(self) -> None:
        self.game.undo()
        if self.match.is_computer(self.game.side):
            self.game.undo()
        if self.app.storage.appends:
            self.app.save()
        self.thinking = ""
        self.begin(None)
        self.say("Move taken back")

    def draw(self) -> None:
        if self.match.level is None and not self.moving and not self.game.outcome:
            self.seat = self.game.side
            self.turned = self.seat == NORTH and bool(self.app.profile.settings[TURNING])
        self._draw_heading()
        if self.moving:
            self.draw_table(self.prompts((A, "skip"), (START, "menu")))
        elif self.game.side != self.seat:
            self.draw_table(self.prompts((START, "menu"), (B, "undo")))
        else:
            self.draw_table(self.prompts((A, "sow"), (START, "menu"), (B, "undo"), (SELECT, "hint")))

    def _draw_heading(self) -> None:
        match, game = self.match, self.game
        side = 1 - game.side if self.moving else game.side
        name, corner = match.name(side), "Saved" if self._saved else "v " + match.name(1 - side)
        if game.outcome and not self.moving:
            heading, corner = "Game over", ""
        elif not match.is_computer(side):
            heading = "Your turn" if name == "You" else name + " to sow"
        else:
            heading = name + ("'s move" if self.moving else " thinks")
            corner = "Saved" if self._saved else ""
        ink = GOLD if side == SOUTH else CYAN if match.level is None else PLAIN
        self.app.view.heading(heading, self.thinking or corner, ink=ink)
