"""The players that the arena can seat, by the names used on its command line."""

import random
import re
from collections.abc import Callable
from functools import cache

from oware_core import rules
from oware_core.chance import Chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import LEVELS, Level
from oware_core.engine.search_flags import (
    ATTACKING,
    BOOK,
    DEFENCE,
    ENDGAME,
    HOARDING,
    LEARNED,
    MEMORY,
    ORDERING,
    PRUNING,
    REDUCTIONS,
    SPECIALISTS,
    STARVING,
    THRIFT,
    TRADING,
)
from oware_core.game import Game
from oware_core.library.engines import can_compile, level_named
from oware_tools.errors import UsageError, need_extra
from oware_tools.installing.cutting import DATA
from oware_tools.strength.bots import PATIENCE_S, Bot
from oware_tools.uci.player import UciPlayer

Player = Callable[[Game, random.Random], int]

PARTS = {
    "memory": MEMORY,
    "ordering": ORDERING,
    "reductions": REDUCTIONS,
    "pruning": PRUNING,
    "endgame": ENDGAME,
    "learned": LEARNED,
    "specialists": SPECIALISTS,
    "trading": TRADING,
    "thrift": THRIFT,
    "book": BOOK,
    "defence": DEFENCE,
    "style": HOARDING | ATTACKING | STARVING,
}
_NAMES = [level.name.lower() for level in LEVELS]
_OURS = re.compile(rf"({'|'.join(_NAMES)})((?:-(?:{'|'.join(PARTS)}))*)(?:@([1-9]\d{{0,6}}))?(?:/(\w+))?")
HELP = f"""players:
  {", ".join(_NAMES)}
                         our levels; expert-book-memory drops parts, expert@150 has 150% of the nodes
                         (parts: {", ".join(PARTS)})
                         and expert/pybadge has only the data that fits on that board
  FILE.py                your bot: a Python file with a function choose(game)
  random, greedy         any legal move; the biggest capture
  baseline:PLIES         conventional alpha-beta (needs the train extra)
  mcts[:SIMULATIONS]     OpenSpiel's MCTS bot, with 2 to 99,999,999 simulations, or else 1000 (needs open-spiel)
  uci:COMMAND            a UCI engine, by its command line"""


@cache
def fastest_engine(folder: str = "") -> Engine:
    """The compiled search plays the same moves as the plain one, so use it where numba is installed."""
    if not can_compile():
        return Engine(folder)
    from oware_core.library.compiled import CompiledEngine

    return CompiledEngine(folder)


def strong_engine() -> Engine:
    try:
        from oware_core.library.compiled import StrongEngine
    except ImportError as error:
        raise need_extra("train", error)
    return StrongEngine()


def make_player(name: str, go: str = "go", seconds: float = PATIENCE_S) -> Player:
    kind, colon, detail = name.partition(":")
    if kind == "uci" and detail.strip():
        return UciPlayer(detail, go)
    if name.endswith(".py"):
        return Bot(name, seconds)
    if kind == "baseline" and detail.isdecimal() and len(detail) < 3 and 1 <= int(detail) <= 30:
        return _baseline(int(detail))
    if kind == "mcts" and (not colon or (detail.isdecimal() and len(detail) < 9 and int(detail) > 1)):
        return _mcts(int(detail or 1000))
    if name == "random":
        return lambda game, dice: dice.choice(game.legal_moves())
    if name == "greedy":
        return _greedy
    if ours := _OURS.fullmatch(name.lower()):
        level, percent = level_named(ours[1]), int(ours[3] or 100)
        level = level._replace(
            parts=level.parts & ~sum({PARTS[part] for part in ours[2].split("-")[1:]}),
            enough_nodes=level.enough_nodes * percent // 100,
            most_nodes=level.most_nodes * percent // 100,
        )
        return level_player(level, data_on(ours[4]) if ours[4] else "")
    raise UsageError(f"there is no player '{name}'\n{HELP}")


def data_on(board_id: str) -> str:
    from oware_tools.bench.drives import drive

    return f"{drive(board_id)}/{DATA}"


def level_player(level: Level, folder: str = "") -> Player:
    def choose(game: Game, dice: random.Random) -> int:
        engine = fastest_engine(folder)
        for _ in engine.think(game, level, Chance(dice.getrandbits(30))):
            pass
        return engine.move

    return choose


def _shuffled_moves(game: Game, dice: random.Random) -> list[int]:
    moves = game.legal_moves()
    dice.shuffle(moves)
    return moves


def _greedy(game: Game, dice: random.Random) -> int:
    return max(_shuffled_moves(game, dice), key=lambda house: rules.play(bytearray(game.board), house))


def _baseline(depth: int) -> Player:
    try:
        from oware_tools.lab.baseline import best_move
    except ImportError as error:
        raise need_extra("train", error)
    return lambda game, dice: best_move(game, _shuffled_moves(game, dice), depth)[0]


def _mcts(simulations: int) -> Player:
    try:
        import pyspiel
    except ImportError:
        raise UsageError("the mcts player needs OpenSpiel: pip install open-spiel")
    oware = pyspiel.load_game("oware")

    def choose(game: Game, dice: random.Random) -> int:
        if game.no_slam or game.start != Game().start:
            raise UsageError("OpenSpiel plays only Abapa, from the usual start")
        if len(game.moves) > 900:  # it stops with an error at 1,000 moves, in its playouts too
            return _greedy(game, dice)
        state = oware.new_initial_state()
        for house in game.moves:
            state.apply_action(house % 6)
        playouts = pyspiel.RandomRolloutEvaluator(1, dice.getrandbits(30))
        bot = pyspiel.MCTSBot(oware, playouts, 2.0, simulations, 1000, True, dice.getrandbits(30), False)
        try:
            return 6 * game.side + bot.step(state)
        except pyspiel.SpielError:  # a playout ran into that limit
            return _greedy(game, dice)

    return choose
