"""Our engine's side of a conversation with a GUI."""

import queue
import random
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator

from oware_core.chance import Chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import DEEPEST, EXPERT, LEVELS, MOST_MS, Level, effort
from oware_core.engine.search_flags import BOOK, DEFENCE, EVERYTHING, MARGINS, PONDERING
from oware_core.game import ABAPA, RULE_SETS, Game, IllegalMoveError
from oware_core.library.engines import level_named
from oware_core.notation import START, format_position, parse_move
from oware_core.rules import LETTERS
from oware_tools.uci.info import info, line_of
from oware_tools.uci.limits import ENDLESS, Limits, read_limits

_AUTO = "Auto"  # no level: Expert for a bare `go`, and otherwise as strong as the limits allow
_QUIT_GRACE_S = 1  # a piped `go` and `quit` still get a real move
_HURRIED_MS = 50  # which leaves no time to fill in the best line
_READY_S = 4  # how long `isready` waits for the strong engine to compile. A GUI waits longer
_END_OF_INPUT = ["\0"]


class Session:
    def __init__(
        self,
        lines: Iterable[str],
        say: Callable[[str], None],
        level: Level | None,
        seed: int | None,
        strong: Engine | None = None,
    ) -> None:
        """A `strong` engine may have to be compiled. Until that is done, the board's own plays in its place."""
        self._say = say
        self._level = level
        self._chance = Chance(random.getrandbits(29) if seed is None else seed)
        self._engine = Engine()
        self._strong: Engine | None = None
        self._game = Game()
        self._rule_set = ABAPA
        self._switches = {"ownbook": True, "ponder": False}
        self._incoming: queue.Queue[list[str]] = queue.Queue()
        self._put_off: deque[list[str]] = deque()  # came during a search, and wait for its end
        self._compiling = threading.Thread(target=self._compile, args=(strong,), daemon=True)
        self._compiling.start()
        threading.Thread(target=self._listen, args=(lines,), daemon=True).start()

    def _compile(self, strong: Engine | None) -> None:
        if strong:
            list(strong.analyse(Game(), effort(1, 1, 10), [0]))
            self._strong = strong

    def _listen(self, lines: Iterable[str]) -> None:
        for line in lines:
            if words := line.lstrip("\ufeff").split():
                self._incoming.put(words)
        self._incoming.put(_END_OF_INPUT)

    def run(self) -> None:
        while (words := self._put_off.popleft() if self._put_off else self._incoming.get()) != _END_OF_INPUT:
            if words[0] == "quit":
                return
            try:
                self._obey(words[0], words[1:])
            except ValueError as error:
                self._remark(f"{words[0][:20]!a} ignored: {error}")
        self._compiling.join()  # so that the compiled search is cached

    def _remark(self, text: str) -> None:
        self._say("info string " + re.sub(r"[^ -~]", "?", text[:240]))

    def _obey(self, command: str, words: list[str]) -> None:
        if command == "uci":
            levels = " var ".join([_AUTO, *(level.name for level in LEVELS)])
            self._say("id name Oware Handheld\nid author The Oware Handheld contributors")
            self._say(f"option name Level type combo default {self._level.name if self._level else _AUTO} var {levels}")
            self._say(f"option name Rules type combo default {ABAPA} var {' var '.join(RULE_SETS)}")
            self._say("option name OwnBook type check default true\noption name Ponder type check default false")
            self._say(f"option name Seed type spin default 0 min 0 max {2**29}\nuciok")
        elif command == "isready":
            self._compiling.join(_READY_S)
            self._say("readyok")
        elif command == "ucinewgame":
            self._game = Game(rule_set=self._rule_set)
        elif command == "setoption":
            self._set_option(" ".join(words))
        elif command == "position":
            self._set_position(" ".join(words))
        elif command == "go":
            self._go(read_limits(words))
        elif command not in ("stop", "ponderhit", "debug"):
            raise ValueError("there is no such command")

    def _set_option(self, text: str) -> None:
        match text.lower().split():
            case ["name", "level", "value", name]:
                self._level = None if name == _AUTO.lower() else level_named(name)
            case ["name", "seed", "value", digits] if re.fullmatch(r"[0-9]{1,15}", digits):
                self._chance = Chance(int(digits))
            case ["name", "ownbook" | "ponder" as switch, "value", "true" | "false" as value]:
                self._switches[switch] = value == "true"
            case ["name", "rules", "value", rule_set]:
                try:
                    self._game = _replayed(format_position(*self._game.start), rule_set, self._game.moves)
                except IllegalMoveError:  # its past does not suit these rules, but its position will
                    self._game = Game(self._game.position(), rule_set)
                self._rule_set = rule_set
            case _:
                raise ValueError("it takes: name Level|Rules|OwnBook|Ponder|Seed value VALUE, as `uci` lists them")

    def _set_position(self, text: str) -> None:
        position = re.fullmatch(r"(?:startpos|fen (\S+))(?: moves\b(.*))?", text)
        if not position:
            raise ValueError("it takes: startpos|fen POSITION [moves MOVES]")
        moves = map(parse_move, (position[2] or "").replace(" ", ""))
        self._game = _replayed(position[1] or START, self._rule_set, moves)

    def _plan(self, limits: Limits) -> tuple[Engine, Level, int]:
        """Return the engine, the level and the milliseconds for a search. Limits can only cut a level short."""
        engine, most_ms = self._engine, limits.most_ms(self._game.side)
        timed = self._strong and limits.clock_ms(self._game.side) < ENDLESS
        if limits.infinite or (not self._level and (limits.sets_the_effort() or timed)):
            engine = self._strong or engine
            level = effort(DEEPEST, ENDLESS, ENDLESS, EVERYTHING | (MARGINS if limits.infinite else 0))
            if self._compiling.is_alive():
                self._remark("the strong search is still being compiled, so the board's own plays this move")
        else:
            level = self._level or EXPERT
            most_ms = min(most_ms, ENDLESS if level.parts & PONDERING else MOST_MS)
        nodes, parts = limits.counts.get("nodes", ENDLESS), level.parts
        if min(level.most_nodes, nodes, most_ms) == ENDLESS:
            parts &= ~DEFENCE  # which takes no shortcuts, and so could take hours to reach a great depth
        level = level._replace(
            most_depth=min(level.most_depth, limits.depth()),
            enough_nodes=min(level.enough_nodes, nodes),
            most_nodes=min(level.most_nodes, nodes),
            parts=parts if self._switches["ownbook"] else parts & ~BOOK,
        )
        return engine, level, ENDLESS if limits.infinite else most_ms

    def _start(self, engine: Engine, level: Level, limits: Limits) -> Iterator[int]:
        game = self._game
        houses = [house for house in game.legal_moves() if house in limits.houses]
        if limits.ignored or len(houses) < len({*limits.houses}):
            self._remark(f"'go' left out: {' '.join(limits.ignored) or 'the moves that are not legal'}")
        if houses or limits.infinite or "mate" in limits.counts:
            return engine.analyse(game, level, houses or game.legal_moves())
        return engine.think(game, level, self._chance)

    def _go(self, limits: Limits) -> None:
        game, began = self._game, time.monotonic()
        self._limits, self._stopped, self._most_ms, self._deadline = limits, False, 0, began
        if game.outcome:
            self._wait_if_held()
            self._say("bestmove 0000")
            return
        engine, level, self._most_ms = self._plan(limits)
        self._deadline = began + (ENDLESS if limits.ponder else self._most_ms) / 1000
        slices, depth = self._start(engine, level, limits), 0
        for _ in slices:
            if engine.depth > depth:
                depth = engine.depth
                self._say(info(engine, game, round(1000 * (time.monotonic() - began)), whole=False))
            if depth and self._interrupted(wait=False):
                break
        if isinstance(slices, Generator):
            slices.close()  # which stops the strong engine's thread
        self._say(info(engine, game, round(1000 * (time.monotonic() - began)), whole=self._most_ms > _HURRIED_MS))
        self._wait_if_held()
        reply = line_of(engine, game, True)[1:2] if self._switches["ponder"] else ""
        self._say(f"bestmove {LETTERS[engine.move]}{reply and ' ponder ' + reply}")

    def _wait_if_held(self) -> None:
        while self._holds() and not self._interrupted(wait=True):
            pass

    def _holds(self) -> bool:
        """Whether the move must wait for a word from the GUI."""
        return self._limits.infinite or self._limits.ponder

    def _interrupted(self, wait: bool) -> bool:
        """Answer what can be answered during a search, and return whether it must stop."""
        # What follows a later `go` is for that search, unless this one could never end without it.
        while not self._stopped and (self._holds() or not any(words[0] == "go" for words in self._put_off)):
            try:
                words = self._incoming.get(wait and self._holds())
            except queue.Empty:
                break
            if words[0] == "isready" and (self._holds() or not self._put_off):
                self._say("readyok")
            elif words[0] == "stop":
                self._stopped = True
            elif words[0] == "ponderhit":  # the search goes on, and its time starts now
                if self._limits.ponder:
                    self._limits.ponder, self._deadline = False, time.monotonic() + self._most_ms / 1000
                    break
            else:
                self._put_off.append(words)
                self._stopped = self._holds() and (words[0] == "quit" or words == _END_OF_INPUT)
                if words[0] == "quit":
                    self._deadline = min(self._deadline, time.monotonic() + _QUIT_GRACE_S)
        return self._stopped or (not wait and time.monotonic() >= self._deadline)


def _replayed(position: str, rule_set: str, moves: Iterable[int]) -> Game:
    game = Game(position, rule_set)
    for house in moves:
        try:
            game.play(house)
        except ValueError as error:
            raise IllegalMoveError(f"ply {len(game.moves) + 1} is illegal: {error}")
    return game
