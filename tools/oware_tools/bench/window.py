"""How long the window takes to open its save and to save a move, when that is new and when it is full."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from oware_host.saves.archive import MOST_GAMES, MOST_PLAYERS
from oware_host.saves.keeper import Keeper
from oware_tools.bench.figure import Figure
from oware_tools.bench.saves import club, long_game
from oware_tools.saves.folder import Folder

_TIMES = 21


def _median_ms(deed: Callable[[], object]) -> float:
    times = []
    for _ in range(_TIMES):
        began = time.perf_counter()
        deed()
        times.append(time.perf_counter() - began)
    return round(1000 * median(times), 1)


def _figures(folder: Path, players: int, games: int) -> list[Figure]:
    keeper, (profile, match) = Keeper(Folder(folder)), club(players, games)
    moves = iter(long_game(200).moves)
    match.game.rewind(0)

    def move() -> None:
        match.game.play(next(moves))
        keeper.save(profile, match)

    saving, opening = _median_ms(move), _median_ms(lambda: Keeper(Folder(folder)).open())
    return [
        Figure(f"the window opens {players} players and {games:,} games", opening, "ms", 50),
        Figure("and saves a move with those", saving, "ms", 16),
    ]


def saving() -> list[Figure]:
    figures = []
    for players, games in ((2, 0), (MOST_PLAYERS, MOST_GAMES)):
        with tempfile.TemporaryDirectory() as folder:
            figures += _figures(Path(folder), players, games)
    return figures
