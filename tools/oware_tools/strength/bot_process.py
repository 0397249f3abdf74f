"""The process that runs a bot. It answers each line of JSON, a game, with a house or with what went wrong."""

import importlib.util
import json
import os
import queue
import random
import reprlib
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from oware_core import Game, IllegalMoveError, analyse


def _is_the_bot_s(name: str | None, path: Path) -> bool:
    """Whether a file is the bot, or one beside it."""
    return Path(name or "").parent == path.parent


def _raised(error: BaseException, path: Path) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if _is_the_bot_s(frame.filename, path)]
    what = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:300]
    return f"raised {what}" + "".join(f" ({Path(frame.filename).name}, line {frame.lineno})" for frame in frames[-1:])


def _load(path: Path) -> Any:
    """It can import the files beside it, as a script can. They come last, since a checkout has a code.py."""
    sys.path.append(str(path.parent))
    spec = importlib.util.spec_from_file_location("bot", path)
    assert spec and spec.loader
    module = sys.modules["bot"] = importlib.util.module_from_spec(spec)
    random.seed(0)
    spec.loader.exec_module(module)
    files = [vars(each).get("__file__") for each in list(sys.modules.values()) if isinstance(each, ModuleType)]
    if any(b"analyse" in Path(name).read_bytes() for name in files if name and _is_the_bot_s(name, path)):
        analyse(Game(), nodes=1)  # the first call loads the compiled search, which should not be on the bot's time
    return getattr(module, "choose", None)


def _move(choose: Callable[[Game], Any], game: Game, path: Path) -> int | str:
    try:
        house = choose(game.copy())
    except BaseException as error:
        return _raised(error, path)
    try:
        game.play(house)
    except IllegalMoveError as error:
        return f"played {reprlib.repr(house)}, but {str(error)[:200]}"
    return game.moves[-1]


def _listen(questions: TextIO, asked: queue.Queue[str]) -> None:
    """When the arena has gone, so must this and any processes that the bot has started, even if it is stuck."""
    for line in questions:
        asked.put(line)
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def main(path: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the arena
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what the bot prints goes to standard error
    sys.stdout, sys.argv = sys.stderr, [str(path)]
    asked: queue.Queue[str] = queue.Queue()
    threading.Thread(target=_listen, args=(questions, asked), daemon=True).start()
    try:
        choose = _load(path)
        fault = None if callable(choose) else "has no function choose(game)"
    except BaseException as error:
        fault = _raised(error, path)
    print(json.dumps(fault), file=answers)
    while True:
        arguments, seed = json.loads(asked.get())
        random.seed(seed)
        print(json.dumps(_move(choose, Game(**arguments), path)), file=answers)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
