"""The engine behind the UCI dialect of Auale and Aalina."""

import queue
import random
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable

from oware_core.chance import Chance
from oware_core.engine import Engine
from oware_core.game import ABAPA, RULE_SETS, Game
from oware_core.levels import DEEPEST, LEVELS, MOST_MS, PONDERING, Level
from oware_core.notation import LETTERS, START, format_position, parse_move
from oware_core.search import PROVEN, SEED, WIN
from oware_tools.errors import UsageError
from oware_tools.players import level_named

_ENDLESS = 1 << 60
_COUNTED = ("depth", "nodes", "movetime", "wtime", "btime", "winc", "binc", "movestogo")
_QUIT_GRACE_S = 1  # a piped `go` and `quit` still get a real move
_END_OF_INPUT = ["\0"]


class Session:
    def __init__(self, lines: Iterable[str], say: Callable[[str], None], level: Level, seed: int | None) -> None:
        self._say = say
        self._level = level
        self._chance = Chance(random.getrandbits(29) if seed is None else seed)
        self._engine = Engine()
        self._game = Game()
        self._rule_set = ABAPA
        self._incoming: queue.Queue[list[str]] = queue.Queue()
        self._put_off: deque[list[str]] = deque()  # came during a search, and wait for its end
        threading.Thread(target=self._listen, args=(lines,), daemon=True).start()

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
            except (ValueError, UsageError) as error:
                self._say(
                    f"info string {words[0][:20]!a} ignored: {str(error)[:200].encode('ascii', 'replace').decode()}"
                )

    def _obey(self, command: str, words: list[str]) -> None:
        if command == "uci":
            levels = " var ".join(level.name for level in LEVELS)
            self._say("id name Oware Handheld\nid author The Oware Handheld contributors")
            self._say(f"option name Level type combo default {self._level.name} var {levels}")
            self._say(f"option name Rules type combo default {ABAPA} var {' var '.join(RULE_SETS)}")
            self._say(f"option name Seed type spin default 0 min 0 max {2**29}\nuciok")
        elif command == "isready":
            self._say("readyok")
        elif command == "ucinewgame":
            self._game = Game(rule_set=self._rule_set)
        elif command == "setoption":
            self._set_option(" ".join(words))
        elif command == "position":
            self._set_position(" ".join(words))
        elif command == "go":
            self._go(_limits(words))
        elif command not in ("stop", "ponderhit", "debug"):
            raise ValueError("there is no such command")

    def _set_option(self, text: str) -> None:
        option = re.fullmatch(r"name (level|rules|seed) value (\S+)", text.lower())
        if not option:
            raise ValueError("it takes: name Level|Rules|Seed value VALUE")
        if option[1] == "level":
            self._level = level_named(option[2])
        elif option[1] == "seed":
            self._chance = Chance(_number("Seed", option[2]))
        else:
            self._game = _replayed(format_position(*self._game.start), option[2], self._game.moves)
            self._rule_set = option[2]

    def _set_position(self, text: str) -> None:
        position = re.fullmatch(r"(?:startpos|fen (\S+))(?: moves\b(.*))?", text)
        if not position:
            raise ValueError("it takes: startpos|fen POSITION [moves MOVES]")
        moves = map(parse_move, (position[2] or "").replace(" ", ""))
        self._game = _replayed(position[1] or START, self._rule_set, moves)

    def _go(self, limits: dict[str, int]) -> None:
        game, engine, level = self._game, self._engine, self._level
        began, endless = time.monotonic(), "infinite" in limits
        self._stopped = False
        self._deadline = began + limits.get("movetime", _ENDLESS) / 1000
        if game.outcome:
            self._say("bestmove 0000")
            return
        if endless or limits.keys() & {"depth", "nodes", "movetime"}:
            nodes = limits.get("nodes", _ENDLESS)
            level = level._replace(
                most_depth=min(DEEPEST, limits.get("depth", DEEPEST)), enough_nodes=nodes, most_nodes=nodes
            )
            slices = engine.analyse(game, level, game.legal_moves())
        else:
            clock_ms = limits.get(("wtime", "btime")[game.side], _ENDLESS)
            self._deadline = began + min(_ENDLESS if level.parts & PONDERING else MOST_MS, clock_ms // 20) / 1000
            slices = engine.think(game, level, self._chance)
        depth = 0
        for _ in slices:
            if engine.depth > depth:
                depth = engine.depth
                self._inform(began)
            if depth and self._interrupted(endless, wait=False):
                break
        self._inform(began)
        while endless and not self._interrupted(endless, wait=True):
            pass
        self._say(f"bestmove {LETTERS[engine.move]}")

    def _interrupted(self, endless: bool, wait: bool) -> bool:
        """Answer what can be answered during a search, and return whether it must stop."""
        # What follows a later `go` is for that search, unless this one could never end without it.
        while not self._stopped and (endless or not any(words[0] == "go" for words in self._put_off)):
            try:
                words = self._incoming.get(wait)
            except queue.Empty:
                break
            if words[0] == "isready" and (endless or not self._put_off):
                self._say("readyok")
            elif words[0] in ("stop", "ponderhit"):
                self._stopped = True
            else:
                self._put_off.append(words)
                self._stopped = endless and (words[0] == "quit" or words == _END_OF_INPUT)
                if words[0] == "quit":
                    self._deadline = min(self._deadline, time.monotonic() + _QUIT_GRACE_S)
        return self._stopped or (not wait and time.monotonic() >= self._deadline)

    def _inform(self, began: float) -> None:
        engine = self._engine
        score = f"cp {round(100 * engine.score / SEED)}"
        if abs(engine.score) >= PROVEN:
            moves = (WIN - abs(engine.score)) // 2 + 1
            score = f"mate {moves if engine.score > 0 else -moves}"
        facts = f"depth {engine.depth} {f'score {score} ' if engine.depth else ''}nodes {engine.nodes}"
        self._say(f"info {facts} time {round(1000 * (time.monotonic() - began))} pv {LETTERS[engine.move]}")


def _replayed(position: str, rule_set: str, moves: Iterable[int]) -> Game:
    game = Game(position, rule_set)
    for house in moves:
        try:
            game.play(house)
        except ValueError as error:
            raise ValueError(f"move {len(game.moves) + 1} is illegal: {error}")
    return game


def _number(name: str, word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,15}", word):
        raise ValueError(f"{name} takes a whole number, not '{word}'")
    return int(word)


def _limits(words: list[str]) -> dict[str, int]:
    limits, rest = {}, iter(words)
    for word in rest:
        if word in ("infinite", "ponder"):
            limits["infinite"] = 1
        elif word in _COUNTED:
            limits[word] = max(1, _number(word, next(rest, "")))
        else:
            raise ValueError(f"it does not take '{word}'")
    return limits
