"""Another program's engine, seated in the arena."""

import queue
import random
import shlex
import subprocess
import threading

from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_tools.errors import UsageError


class UciPlayer:
    PATIENCE_S = 120

    def __init__(self, command: str, go: str) -> None:
        self._command, self._go = command, go
        try:
            self._process = subprocess.Popen(
                shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace"
            )
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot start the engine '{command}': {error}")
        self._lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()
        self._game: Game | None = None
        self._ask("uci", "uciok")

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            self._lines.put(line)
        self._lines.put(None)

    def _ask(self, commands: str, answer: str) -> list[str]:
        try:
            print(commands, file=self._process.stdin, flush=True)
            while (line := self._lines.get(timeout=self.PATIENCE_S)) is not None:
                if line.split()[:1] == [answer]:
                    return line.split()[1:]
        except (OSError, queue.Empty):
            pass
        self._process.kill()
        raise UsageError(f"the engine '{self._command}' never answered '{answer}'")

    def __call__(self, game: Game, dice: random.Random) -> int:
        if game is not self._game:
            self._game = game
            variant = "setoption name Rules value no-slam\n" if game.no_slam else ""
            self._ask(variant + "ucinewgame\nisready", "readyok")
        moves = "".join(LETTERS[house] for house in game.moves)
        answer = self._ask(f"position startpos{moves and ' moves ' + moves}\n{self._go}", "bestmove")
        for house in game.legal_moves():
            if answer[:1] == [LETTERS[house]]:
                return house
        raise UsageError(f"the engine '{self._command}' played '{' '.join(answer)}' in {game.position()}")
