"""A game in progress, against a friend or the computer. It shows the match's `Turns`, and passes on the presses."""

from micropython import const

from oware_core.rules import NORTH, SOUTH
from oware_handheld.devices.roles import SELECT, START, UP, A, B
from oware_handheld.display.scores import scores, thinking_dots
from oware_handheld.display.style import PLAIN
from oware_handheld.model.settings import FORCED
from oware_handheld.model.turns import Turns
from oware_handheld.save.storage import MOVE, TURN
from oware_handheld.screens import to
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.screen import GUARD_MS

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.board_screen import Prompts

_LOOK_MS = const(1200)  # the least that a capture stays up before the computer replies
_CROWDING_BYTES = const(600)  # of a tournament's moves, beside which a board has no room to ponder or to judge
_DOT_MS = const(300)
_FORCED_MS = const(700)  # to see a forced move coming


class Play(BoardScreen):
    def __init__(self, app: "App", press: str = "") -> None:
        """It may open with a `press`: that is how a menu undoes or shows a move, and how a hint sows its house."""
        assert app.match
        super().__init__(app, app.match.game, app.view.layout.board_y, False)
        self.match = app.match
        crowded = app.profile.tournament_bytes() > _CROWDING_BYTES
        self.turns = Turns(app.match, app.engine, app.handheld, app.luck, roomy=not crowded or app.handheld.effort > 1)
        self.thinking = 0  # how many dots show, while the computer thinks
        self.cursors, self.names = self.match.cursors, self.match.names()
        self.clocks = None
        if self.match.clock:
            from oware_handheld.screens.play import clocks  # not at the top, since most games have none

            self.clocks = clocks.Clocks(self.match, app.view)
        self.sit_at(self.match)
        if press:
            self.press(press)
        else:
            self.begin(self._next_turn())

    def leave(self) -> None:
        self.turns.stop_judging()
        if self.task:  # a search or a sowing starts from the position again, on return
            self.moving, self.thinking = None, 0
            self.tell(b"")
            self.begin(self._next_turn())

    def make_room(self) -> None:
        self.turns.stop_pondering()
        self.leave()

    def press(self, key: str) -> None:
        if self.game.outcome:
            super().press(key)
        elif key == START or (key == B and not self.moving and not self.match.can_undo()):
            self.app.go(to.Pause())
        elif key == B and not self.moving and self.match.ranked:
            self.app.go(to.Unrank("unrank.undo", to.Play(press=B), to.Play()))
        elif key == B and not self.moving:
            self._undo()
        elif key == SELECT and not self.task:
            self._hint()
        elif key == UP and not self.task and self.game.moves:
            self.turns.stop_pondering()
            self._run_clock(True)  # or this would be a way to think for nothing
            self.begin(self._after(self.replay(self.game.before_last())))
        else:
            super().press(key)

    def _hint(self) -> None:
        if self.match.pairing >= 0:
            self.tell("no.hints")
        else:
            self.app.go(to.Unrank("unrank.hint", to.Hint(), to.Play()) if self.match.ranked else to.Hint())

    def is_timed(self) -> bool:
        return bool(self.clocks and self.clocks.running)

    def pass_time(self, elapsed_ms: int) -> None:
        if self.clocks and self.clocks.running:
            is_time_to_save = self.clocks.spend(elapsed_ms)
            if not self.match.left_ms[self.game.side]:
                self.clocks.running = False
                self.game.lose_on_time(self.game.side)
                self.app.go(to.Result(just_ended=True))
            elif is_time_to_save and not self.task:
                self._save_turn()

    def _run_clock(self, running: bool) -> None:
        if self.clocks:
            self.clocks.running, self.stale = running, True

    def _save_turn(self) -> None:
        if self.app.storage.lacks(self.match):
            self.turns.put_off_pondering()  # a snapshot and a search together would be the heap's fullest moment
            self.app.save_soon(TURN)

    def sow(self, house: int) -> None:
        before = bytearray(self.game.board)
        self._run_clock(False)
        self.turns.play(house)
        self.begin(self._after(self.replay(before)))
        self.app.save_soon(MOVE)

    def has_idle_work(self) -> bool:
        return self.turns.has_idle_work()

    def do_idle_work(self) -> None:
        self.turns.do_idle_work(hurry=self.thinking > 0 or not self.task)
        if self.turns.pondering and self.turns.pondering.has_offer:
            self.app.go(to.Offer())
            self.app.save_soon(TURN)  # which may not have been reached yet

    def _after(self, sowing: "Iterator[int]") -> "Iterator[int]":
        yield from sowing
        self.begin(self._next_turn(GUARD_MS))

    def _next_turn(self, guard_ms: int = 0) -> "Iterator[int]":
        if self.game.outcome:
            self.app.save_soon()  # now that the seeds have landed, and before the result is shown
            yield 0
            self.app.go(to.Result(just_ended=True))
        elif self.app.too_long():
            self.app.go(to.Shortened(to.Play()))
        elif search := self.turns.begin():
            yield from self._watch(search)
        else:
            yield from self._invite(guard_ms)

    def _watch(self, search: "Iterator[int]") -> "Iterator[int]":
        """Show dots while the computer thinks, and then its move."""
        view, turns = self.app.view, self.turns
        self.thinking, self.stale = 1, True
        self._run_clock(True)
        for _ in search:
            dots = turns.elapsed_ms() // _DOT_MS % 3 + 1
            if self.thinking != dots:
                self.thinking = dots
                thinking_dots(view, dots)  # only the dots, since a whole frame would slow the search
                view.finish()
            yield 0
        self.thinking, self.stale = 0, True
        self._run_clock(False)
        if self.game.before_capture() or self.note[0]:
            yield max(0, _LOOK_MS - turns.elapsed_ms())
        self.sow(turns.choice)

    def _invite(self, guard_ms: int) -> "Iterator[int]":
        """Hand the board to a person, or make their only move for them if they have asked for that."""
        if guard_ms:
            yield guard_ms
            self.app.buttons.let_go()  # a house key counts on release, and one pressed by now must not sow
        self._save_turn()  # after that guard, so that a press during the write is not thrown away
        if self.app.profile.settings[FORCED] and len(moves := self.game.legal_moves()) == 1:
            self.cursors[self.game.side] = moves[0]
            self.tell("move.forced")
            yield _FORCED_MS
            self.sow(moves[0])
        else:
            self._run_clock(True)

    def _undo(self) -> None:
        self.turns.undo()
        self.app.save_soon(TURN)
        self.thinking = 0
        self.begin(None)
        self._run_clock(True)
        self.tell("move.back")

    def draw(self) -> None:
        if not (self.moving or self.game.outcome):  # between two people, the board passes to whoever is to move
            self.sit_at(self.match)
        self._draw_scores()
        took, preview = self.draw_board()
        self.draw_messages(took, preview, self.clocks.inset if self.clocks else 0)
        if self.clocks:
            self.clocks.draw(self.turned)

    def _draw_scores(self) -> None:
        view, game, match = self.app.view, self.game, self.match
        board, mover = (self.moving, 1 - game.side) if self.moving else (game.board, game.side)
        series = match.series if match.best_of > 1 else []
        scores(view, board, [match.name(SOUTH), match.name(NORTH)], mover, self.turned, series)
        thinking_dots(view, self.thinking)

    def list_prompts(self) -> "Prompts":
        if self.moving or self.game.outcome:
            return (A, "do.skip"), (START, "do.pause")
        pause = ((START, "do.pause"), (B, "do.undo"))[: 1 + self.match.can_undo()]  # with nothing to undo, B pauses too
        if self.game.side != self.seat:
            return pause
        sow, hint = ((A, "do.sow"),), ((SELECT, "do.hint"),) * (self.match.pairing < 0)
        return pause[:1] + sow + pause[1:] + hint if self.clocks else sow + pause + hint  # clocks leave room for few

    def shows_other_prompts(self) -> bool:
        return len(self.game.moves) // 2 % 2 == 1 and self.game.side == self.seat and not self.moving

    def status(self) -> "Text":
        say, name = self.app.say, self.names[self.game.side]
        if self.game.outcome:
            return b""
        if not name:
            turn: Text = "you.move"
        else:
            turn = say("they.move" if self.game.side == self.seat else "they.think", name=name)
        storage = self.app.storage
        if storage.keeps_every_turn() or self.game.side != self.seat or not self.game.moves:
            return turn
        message, view = "move.saved" if storage.holds(self.match) else "move.unsaved", self.app.view
        text = say(message, turn=turn)
        fits = view.art.width(text, PLAIN) <= view.layout.width - 2 * view.layout.margin
        return text if fits else say(message, turn="you.move")
