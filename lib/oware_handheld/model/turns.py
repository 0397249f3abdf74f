"""Taking turns in a match: asking the seat whose turn it is for a move, playing it, and taking it back.

Every turn starts in `begin` and ends in `play`, and is timed between the two. The play screen shows what happens here,
and passes on the moves that a person chooses.
"""

from micropython import const

from oware_core.chance import Chance
from oware_core.coaching.verdicts import FIRST_LOOK, MOST_KEPT
from oware_core.engine.engine import IDLE_NODES, SLICE_NODES
from oware_core.engine.levels import LEVELS, MOST_MS, Level
from oware_core.engine.search_flags import PONDERING
from oware_core.game import Game
from oware_core.rules import BOWL
from oware_handheld.kernel.sound import TICKS_MASK
from oware_handheld.model.match import Computer

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.judging import Judge
    from oware_core.engine.engine import Engine
    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.model.match import Match
    from oware_handheld.model.pondering import Pondering

_SHARE = const(16)  # the computer spends no more than this part of its clock on a move
_PONDERS_WITH_MS = const(128_000)  # on its clock: a reply that was begun on a person's time cannot be cut short
_UNDECIDED = const(26)  # with more seeds in play, no result is ever beyond doubt
_SETTLING_MS = const(600)  # into a person's turn, by when it is saved and a quick player has pressed something


class Turns:
    def __init__(self, match: "Match", engine: "Engine", handheld: "Handheld", luck: int, roomy: bool = True) -> None:
        """With the ply, `luck` seeds the computer's choice of a move. Unless `roomy`, it does not think ahead."""
        self._roomy = roomy
        self._match, self._engine, self._handheld, self._luck = match, engine, handheld, luck
        self._began = handheld.ticks_ms()
        self.choice = 0  # the computer's best house so far
        self.pondering: Pondering | None = None  # what the computer is doing on the person's time
        self._reply: Iterator[int] | None = None  # its search, if that was begun while the person's seeds fell,
        self._replying = False  # and whether that still needs idle time
        self._judge: Judge | None = None  # of the moves so far, so that a review will be quick,
        self._judging: Iterator[int] | None = None  # and its work on this turn

    def begin(self) -> "Iterator[int] | None":
        """Start a turn. The computer's is a search to step through, which leaves its `choice`. A person's is None."""
        match, self._began = self._match, self._handheld.ticks_ms()
        seat = match.seats[match.game.side]
        if isinstance(seat, Computer):
            search, self._reply, self._replying = self._reply or self._think(LEVELS[seat.level]), None, False
            self._engine.pace(SLICE_NODES)
            return search
        self._ponder()
        return None

    def elapsed_ms(self) -> int:
        """Return how long this turn has lasted."""
        return self._since(self._began)

    def play(self, house: int) -> None:
        """End the turn with a move, whoever chose it."""
        match, game = self._match, self._match.game
        match.foreseen = self._judging = None
        if not (self.pondering and self.pondering.finds_replies) and not match.is_computer(game.side):
            self.stop_pondering()
        game.play(house)
        match.left_ms[house // 6] += match.increment_ms(house // 6)
        seat = match.seats[game.side]
        if isinstance(seat, Computer) and not (game.outcome or self.pondering):
            if self._has_room():
                self._reply, self._replying = self._think(LEVELS[seat.level]), True

    def has_idle_work(self) -> bool:
        return self._replying or bool(self.pondering and not self.pondering.done) or self._is_time_to_judge()

    def do_idle_work(self, hurry: bool) -> None:
        """Think for a few milliseconds, or in a `hurry` for a whole slice of a search."""
        if self._judging and self._is_time_to_judge():
            try:
                next(self._judging)
            except (StopIteration, MemoryError):  # it is optional, so a full heap just ends it
                self._judging = None
                if not self.has_idle_work():
                    self._engine.rest()
        elif self.pondering:
            self.pondering.step(hurry)
        elif self._reply:
            self._engine.pace(IDLE_NODES)
            try:
                next(self._reply)
            except StopIteration:
                self._replying = False
            except MemoryError:  # it can begin again when the seeds have landed
                self.stop_pondering()

    def undo(self) -> None:
        """Go back to the last turn that was a person's."""
        match, game = self._match, self._match.game
        self.stop_judging()
        self.stop_pondering()
        match.foreseen = None
        undone = game.moves[-1 - match.is_computer(1 - game.side) :]
        game.rewind(len(game.moves) - len(undone))
        for house in undone:  # the time that a move took stays spent, and what it added goes
            match.left_ms[house // 6] = max(1, match.left_ms[house // 6] - match.increment_ms(house // 6))

    def stop_pondering(self) -> None:
        """This frees the engine's share of the heap, so do it before anything that needs room."""
        self.pondering = self._judging = self._reply = None
        self._replying = False
        self._engine.rest()

    def stop_judging(self) -> None:
        """This lets go of the judge's code. The verdicts are kept, and the next turn goes on from them."""
        self._judge = self._judging = None

    def put_off_pondering(self) -> None:
        """Free the engine's share of the heap until the next idle step, when any pondering starts again."""
        if self.has_idle_work():
            self.stop_pondering()
            self._ponder()

    def _has_room(self) -> bool:
        return self._roomy and self._handheld.has_room(len(self._match.game.moves))

    def _ponder(self) -> None:
        match, self.pondering = self._match, None
        is_full = match.clock and match.computer  # a board has no room for the clocks, pondering and the judge too
        if len(match.game.moves) <= MOST_KEPT and self._has_room() and not is_full:
            self._judging = self._judge_moves()
        if match.computer:
            level = LEVELS[match.computer.level]
            has_time = not match.clock or match.left_ms[1 - match.own_side] > _PONDERS_WITH_MS
            finds_replies = bool(level.parts & PONDERING) and has_time and self._has_room()
            if finds_replies or sum(match.game.board[:BOWL]) <= _UNDECIDED:
                from oware_handheld.model.pondering import Pondering  # not at the top, so that a game opens sooner

                seed = self._luck + len(match.game.moves) + 1 if finds_replies else None
                self.pondering = Pondering(match, self._engine, level, seed, self._handheld.ticks_ms)

    def _is_time_to_judge(self) -> bool:
        if self.pondering and not self.pondering.done:
            return bool(self._judging) and self.pondering.has_glanced
        return bool(self._judging) and self.elapsed_ms() > _SETTLING_MS

    def _judge_moves(self) -> "Iterator[int]":
        game = self._match.game
        if not self._judge or self._judge.start is not game.start:  # which changes if the first moves are dropped
            # Not at the top, so that a game opens sooner, and in two steps, so that a press need not wait for it all.
            from oware_core.coaching import weighing

            del weighing
            yield 0
            from oware_core.coaching.judging import Judge

            yield 0
            nodes, start = self._handheld.effort * FIRST_LOOK, Game(game.start, game.rule_set)
            self._judge = Judge(self._engine, game, nodes, self._match.verdicts, start, 0)
            yield 0
        self._engine.wake()
        yield 0
        while self._judge.ply < len(game.moves) and self._judge.start is game.start:
            yield from self._judge.judge_next()
            yield 0

    def _since(self, ticks: int) -> int:
        return (self._handheld.ticks_ms() - ticks) & TICKS_MASK

    def _think(self, level: Level) -> "Iterator[int]":
        yield 0  # the board is drawn in one step, the engine woken in the next, and the search set up in the third
        spent_ms, resumed = 0, self._handheld.ticks_ms()  # only the search's own time counts: presses hold it up
        match = self._match
        share_ms = match.left_ms[match.game.side] // _SHARE
        is_timed = match.clock and not (self.pondering and self.pondering.finds_replies)
        for _ in self._search(level):
            spent_ms += self._since(resumed)
            if (spent_ms >= MOST_MS and not level.parts & PONDERING) or (is_timed and spent_ms > share_ms):
                break
            yield 0
            resumed = self._handheld.ticks_ms()
        self.pondering = None
        self._engine.rest()

    def _search(self, level: Level) -> "Iterator[int]":
        """Find the computer's move. A search that began on the person's time is finished, and not begun again."""
        game, engine, pondering = self._match.game, self._engine, self.pondering
        self.choice = game.legal_moves()[0]
        while pondering and not pondering.done:
            pondering.step(hurry=True)
            yield 0
        if pondering and game.moves[-1] in pondering.replies:
            self.choice = pondering.replies[game.moves[-1]]
            return
        engine.wake()
        yield 0
        for _ in engine.think(game, level, Chance(self._luck + len(game.moves))):
            self.choice = engine.move
            yield 0
        self.choice = engine.move
