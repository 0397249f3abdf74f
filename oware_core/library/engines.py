"""The engine as a PC can have it: with a large memory, and compiled if numba is installed."""

from importlib.util import find_spec

from oware_core.engine import search
from oware_core.engine.engine import Engine
from oware_core.engine.levels import LEVELS, Level, effort
from oware_core.engine.search_constants import FRAME_SIZE, PAGE_SIZE
from oware_core.game import Game
from oware_core.library.game import copy_of
from oware_core.rules import LETTERS

_FILLING_NODES = 120
_LONGEST_LINE = 21  # plies. A greater depth is mostly spent on lines with few choices


class RoomyEngine(Engine):
    """It has a large memory, and looks down longer lines."""

    _MOST_PLIES = 62  # a score from the endgame table has room to count so many
    _PAGES = 1 << 11

    def __init__(self, folder: str = "") -> None:
        super().__init__(folder)
        sizes = [(self._MOST_PLIES, 12), (self._MOST_PLIES, FRAME_SIZE)] + [(self._PAGES, PAGE_SIZE)] * 2
        rooms = [[[0] * width for _ in range(rows)] for rows, width in sizes]
        self._buffers = (*rooms, *self._buffers[len(sizes) :])


def can_compile() -> bool:
    return find_spec("numba") is not None


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level.name.lower() == str(name).lower():
            return level
    raise ValueError(f"there is no level {name!r}; the levels are {', '.join(each.name.lower() for each in LEVELS)}")


def _remembered(engine: Engine, game: Game) -> int | None:
    """Return the move that the last search's memory has for a position, as `search` lays that out."""
    checks, notes = getattr(engine, "_scratch", engine._buffers)[2:4]
    key = game.keys[-1]
    page, at = divmod(key % (len(notes) * PAGE_SIZE), PAGE_SIZE)
    house = 6 * game.side + int(notes[page][at]) % 8 - 1
    return house if checks[page][at] == key >> search._CHECK_SHIFT and house in game.legal_moves() else None


def best_line(engine: Engine, game: Game, helper: Engine | None) -> str:
    """Return the line that the last search found. Its memory loses some, and a `helper` fills those gaps."""
    ahead, line = copy_of(game), [engine.move]
    ahead.play(engine.move)
    while not ahead.outcome and (left := min(engine.depth, _LONGEST_LINE) - len(line)) > 0:
        house = _remembered(engine, ahead)
        if house is None and helper:
            list(helper.analyse(ahead, effort(min(left, 8), _FILLING_NODES, _FILLING_NODES), ahead.legal_moves()))
            house = helper.move
        if house is None:
            break
        ahead.play(house)
        line.append(house)
    return "".join(LETTERS[house] for house in line)
