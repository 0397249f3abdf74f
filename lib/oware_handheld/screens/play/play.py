"""A game in progress, against a friend or the computer."""

from micropython import const

from oware_core.chance import Chance
from oware_core.engine.levels import LEVELS, MOST_MS, Level
from oware_core.engine.search_flags import PONDERING
from oware_core.rules import BOWL, NORTH, SOUTH
from oware_handheld.devices.roles import SELECT, START, UP, A, B
from oware_handheld.display.scores import scores, thinking_dots
from oware_handheld.display.style import PLAIN
from oware_handheld.kernel.sound import TICKS_MASK
from oware_handheld.model.settings import FORCED, TURNING
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.screen import GUARD_MS

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App

_LOOK_MS = const(1200)  # the least that a capture stays up before the computer replies
_DOT_MS = const(300)
_FORCED_MS = const(700)  # to see a forced move coming
_BRIEF_QUIET = const(48)  # plies with no capture
_BRIEF_GAME = const(1000)
_UNDECIDED = const(26)  # with more seeds in play, no result is ever beyond doubt


class Play(BoardScreen):
    def __init__(self, app: "App", key: str = "") -> None:
        """The `key` is taken as pressed: that is how a menu undoes or shows a move, and how a hint sows its house."""
        assert app.match
        super().__init__(app, app.match.game, app.view.layout.board_y, False)
        self.match = app.match
        self.level = None if self.match.level is None else LEVELS[self.match.level]
        self.thinking = 0  # how many dots show, while a search runs
        self.replies: dict[int, int] = {}  # to each of the player's moves, as far as `musing` has got
        self._move = 0  # the search's best so far
        # As it was, since the game is counted before its last seeds land.
        self._series = self.match.series if self.match.best_of > 1 else []
        self.cursors, self.names = self.match.cursors, self.match.names()
        self._seat_the_mover()
        if key:
            self.press(key)
        else:
            self.begin(self._turn())

    def leave(self) -> None:
        if self.task:  # a search or a sowing starts from the position again, on return
            self.moving, self.thinking = None, 0
            self.tell(b"")
            self.begin(self._turn())

    def press(self, key: str) -> None:
        if self.game.outcome:
            super().press(key)
        elif key == START or (key == B and not self.moving and not self.match.can_undo()):
            self.app.go("Pause")
        elif self.match.ranked and ((key == B and not self.moving) or (key == SELECT and not self.task)):
            self.app.go("Unrank", key)
        elif key == B and not self.moving:
            self._undo()
        elif key == SELECT and not self.task:
            self.app.go("Hint")
        elif key == UP and not self.task and self.game.moves:
            self._stop_musing()
            self.begin(self._after(self.replay(self.game.before_last())))
        else:
            super().press(key)

    def sow(self, house: int) -> None:
        self.match.foreseen = None
        if not self.ponders():
            self._stop_musing()
        self.begin(self._after(self.play(house)))
        app = self.app
        app.soon(app.save if self.game.outcome else lambda: app.storage.save_move(app.profile, self.match))

    def _after(self, sowing: "Iterator[int]") -> "Iterator[int]":
        yield from sowing
        self.begin(self._turn(GUARD_MS))  # a task of its own, so that the sowing's code can go before a search

    def _turn(self, guard_ms: int = 0) -> "Iterator[int]":
        """Do whatever comes next that is not a person's to do."""
        game, app = self.game, self.app
        if game.outcome:
            app.go("Result", True)
        elif app.too_long():
            app.go("Shortened", "Play")
        elif self.level and game.side == NORTH:
            began = app.handheld.ticks_ms()
            yield from self._think(self.level)
            if game.before_capture() or self.note[0]:
                yield max(0, _LOOK_MS - self.since(began))
            self.sow(self._move)
        else:
            self.replies, self.musing = {}, self._muse()
            if guard_ms:
                yield guard_ms
                app.buttons.let_go()  # a house key counts on release, and one pressed by now must not sow
            if app.profile.settings[FORCED] and len(moves := game.legal_moves()) == 1:
                self.cursors[game.side] = moves[0]
                self.tell("move.forced")
                yield _FORCED_MS
                self.sow(moves[0])

    def ponders(self) -> bool:
        """Whether the computer thinks on the player's time. A long history leaves the heap no room for that."""
        brief = len(self.game.keys) <= _BRIEF_QUIET and len(self.game.moves) <= _BRIEF_GAME
        return bool(brief and self.level and self.level.parts & PONDERING)

    def _muse(self) -> "Iterator[int]":
        if self.ponders() or (self.level and sum(self.game.board[:BOWL]) <= _UNDECIDED):
            plies = len(self.game.moves)
            yield 0  # until the last screen and the sowing have gone from the heap
            from oware_handheld.model.pondering import muse  # only now: see `memory`

            yield 0
            if len(self.game.moves) == plies:
                yield from muse(self)

    def since(self, ticks: int) -> int:
        return (self.app.handheld.ticks_ms() - ticks) & TICKS_MASK

    def chance(self, plies: int) -> Chance:
        return Chance(self.app.luck + plies)

    def _search(self, level: Level) -> "Iterator[int]":
        """Find `_move`. A reply that was begun on the player's time is only finished."""
        game, engine = self.game, self.app.engine
        self._move = game.legal_moves()[0]
        while self.musing:
            self.muse()
            yield 0
        if self.replies and game.moves[-1] in self.replies:
            self._move = self.replies[game.moves[-1]]
            return
        engine.wake()
        yield 0
        for _ in engine.think(game, level, self.chance(len(game.moves))):
            self._move = engine.move
            yield 0
        self._move = engine.move

    def _think(self, level: Level) -> "Iterator[int]":
        self.thinking, self.stale = 1, True
        yield 0  # the board is drawn in one step, the engine woken in the next, and the search set up in the third
        began = resumed = self.app.handheld.ticks_ms()
        spent_ms = 0  # in the search itself: presses hold it up, and must not use up its time
        for _ in self._search(level):
            spent_ms += self.since(resumed)
            if spent_ms >= MOST_MS and not level.parts & PONDERING:
                break
            dots = self.since(began) // _DOT_MS % 3 + 1
            if self.thinking != dots:
                self.thinking = dots
                thinking_dots(self.app.view, dots)  # alone: the whole frame would slow the search
                self.app.view.finish()
            yield 0
            resumed = self.app.handheld.ticks_ms()
        self.app.engine.rest()
        self.thinking, self.stale = 0, True

    def _stop_musing(self) -> None:
        """Do this first, for the engine's room."""
        self.replies, self.musing = {}, None
        self.app.engine.rest()

    def _undo(self) -> None:
        self._stop_musing()
        self.match.foreseen = None
        self.game.rewind(len(self.game.moves) - 1 - self.match.is_computer(1 - self.game.side))
        if self.app.storage.appends:
            self.app.soon(self.app.save)
        self.thinking = 0
        self.begin(None)
        self.tell("move.back")

    def _seat_the_mover(self) -> None:
        if not (self.level or self.moving or self.game.outcome):
            self.seat = self.game.side
            self.turned = self.seat == NORTH and bool(self.app.profile.settings[TURNING])

    def draw(self) -> None:
        view, game, match = self.app.view, self.game, self.match
        self._seat_the_mover()
        board, mover = (self.moving, 1 - game.side) if self.moving else (game.board, game.side)
        scores(view, board, [match.name(SOUTH), match.name(NORTH)], mover, self.turned, self._series)
        thinking_dots(view, self.thinking)
        pause = ((START, "do.pause"), (B, "do.undo"))[: 1 + match.can_undo()]  # with nothing to undo, B pauses too
        if self.moving or game.outcome:
            self.draw_table((A, "do.skip"), pause[0])
        elif game.side != self.seat:
            self.draw_table(*pause)
        else:
            self.draw_table((A, "do.sow"), *pause, (SELECT, "do.hint"))

    def status(self) -> "Text":
        say, name = self.app.say, self.names[self.game.side]
        if self.game.outcome:
            return b""
        if not name:
            turn: Text = "you.move"
        else:
            turn = say("they.move" if self.game.side == self.seat else "they.think", name=name)
        storage = self.app.storage
        if storage.appends or self.game.side != self.seat:  # where every move is saved, saying so would be noise
            return turn
        if not storage.holds(self.match) and storage.saves_when_idle():
            return turn
        message, view = "move.saved" if storage.holds(self.match) else "move.unsaved", self.app.view
        text = say(message, turn=turn)
        fits = view.art.width(text, PLAIN) <= view.layout.width - 2 * view.layout.margin
        return text if fits else say(message, turn="you.move")
