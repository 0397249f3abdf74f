"""Another program's engine, seated in the arena."""

import random
import shlex

from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_tools.conversation import Conversation
from oware_tools.errors import UsageError


class UciPlayer:
    PATIENCE_S = 120

    def __init__(self, command: str, go: str) -> None:
        self._command, self._go = command, go
        try:
            self._talk = Conversation(shlex.split(command))
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot start the engine '{command}': {error}")
        self._game: Game | None = None
        self._ask("uci", "uciok")

    def _ask(self, commands: str, answer: str) -> list[str]:
        self._talk.say(commands)
        try:
            while (words := self._talk.hear(self.PATIENCE_S).split())[:1] != [answer]:
                pass
        except (TimeoutError, EOFError):
            raise UsageError(f"the engine '{self._command}' never answered '{answer}'")
        return words[1:]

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
