"""Seating a Python file that has `choose(game)`. It runs in a process of its own, so that it can be stopped."""

import json
import random
import sys
from pathlib import Path

from oware_core.game import Game
from oware_core.library.game import arguments_of
from oware_tools.conversation import Conversation
from oware_tools.errors import UsageError

PATIENCE_S = 5  # for a move, unless told
_LOADING_S = 180  # for its imports, and for compiling the search if it uses that


class Forfeit(Exception):
    """A bot has not given a legal move. The message says what it did."""


class Bot:
    def __init__(self, path: str, seconds: float) -> None:
        if not Path(path).is_file():
            raise UsageError(f"there is no file {path}")
        self._path, self._seconds = path, seconds
        self._talk: Conversation | None = self._start()

    def _start(self) -> Conversation:
        talk = Conversation(
            [sys.executable, "-P", "-m", "oware_tools.strength.bot_process", self._path], as_a_group=True
        )
        try:
            _answer(talk, _LOADING_S)
        except Forfeit as why:
            talk.end()
            raise UsageError(f"cannot load {self._path}: it {why}")
        return talk

    def __call__(self, game: Game, dice: random.Random) -> int:
        talk = self._talk = self._talk if self._talk and self._talk.is_open else self._start()
        talk.say(json.dumps([arguments_of(game), dice.getrandbits(32)]))
        return _answer(talk, self._seconds)


def _answer(talk: Conversation, seconds: float) -> int:
    """It is a house, or words that say what went wrong."""
    try:
        answer = json.loads(talk.hear(seconds))
    except TimeoutError:
        raise Forfeit(f"took over {seconds:g} s")
    except EOFError:
        raise Forfeit("ended its process")
    if isinstance(answer, str):
        raise Forfeit(answer)
    return answer
