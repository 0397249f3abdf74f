"""The whole game against its budgets: heap and stack."""

import sys
from bisect import bisect_left
from functools import cache, partial

from oware_handheld.devices.boards import BOARDS
from oware_handheld.save.match import Match
from oware_handheld.save.profile import MOST_PLAYERS, Player, Profile
from oware_handheld.save.storage import Storage
from oware_tools.bench.board import replay, unseen
from oware_tools.bench.figure import Figure, completed
from oware_tools.bench.interpreters import micropython, with_stack
from oware_tools.bench.visitor import Visitor, long_game, many_games, tour
from oware_tools.simulator.device import Simulator, board_flash

STACK_BYTES = 1536
LEAK_BYTES = 512  # the key queue and the like differ by a few blocks from game to game
_LAYOUTS = {board.size: board_id for board_id, board in BOARDS.items()}.values()
_FLASHES = ("pybadge", "pajenicko_picopad")
LONGEST_REVIEW = 250


@cache
def toured(board_id: str) -> Simulator:
    simulator = unseen(board_id)
    tour(Visitor(simulator))
    return simulator


@cache
def crowded(board_id: str, plies: int = 1000) -> Simulator:
    """The most that a save is likely to hold: every player, and a very long game, which is played out."""
    flash, profile = board_flash(board_id), Profile()
    profile.players = [Player(f"P{number:02}") for number in range(MOST_PLAYERS)]
    Storage(flash, flash.appends).save(profile, Match(long_game(plies), 0, [profile.players[0], None]))
    visitor = Visitor(unseen(board_id, flash))
    visitor.choose("Continue")
    visitor.play()
    if plies <= LONGEST_REVIEW:
        visitor.choose("Review")
        visitor.press("down", "a", "right", "b", "b")
    visitor.choose("Title", "Players")
    return visitor.simulator


def heap() -> list[Figure]:
    """Every run has only the budget to use. The figure is the most that was live between presses."""
    interpreter, figures = micropython(), []
    visits = {
        "every screen": [toured(board_id) for board_id in BOARDS],
        "12 players, 1,000 moves": [crowded(board_id) for board_id in _FLASHES],
        f"reviewing {LONGEST_REVIEW} moves": [crowded(board_id, LONGEST_REVIEW) for board_id in _FLASHES],
    }
    for name, simulators in visits.items():
        runs = [replay(interpreter, simulator) for simulator in simulators]
        print(*(run.console[-600:] for run in runs if not run.ok), sep="\n", end="", file=sys.stderr)
        peak = max(run.number("peak") for run in runs) if all(run.ok for run in runs) else None
        figures.append(Figure(f"heap in use, {name}", peak, "bytes", interpreter.heap_budget))
    return figures


def leak() -> list[Figure]:
    visitor = Visitor(unseen("adafruit_macropad_rp2040"))  # the fewest presses to a game
    many_games(visitor, 100)
    visitor.simulator.script = [line for line in visitor.simulator.script if line[1:3] != ("weigh", 0)]
    live = [weight for (weight,) in completed(replay(micropython(), visitor.simulator)).facts["live"]]
    return [Figure("heap growth over 100 games", max(0, min(live[-10:]) - min(live[2:12])), "bytes", LEAK_BYTES)]


def fits_stack(board_id: str, size: int) -> bool:
    return replay(with_stack(size), toured(board_id), budget=0).ok


def stack() -> list[Figure]:
    """Find the least that the PyBadge needs, and go up from there if a board with other controls needs more."""
    sizes, least = range(STACK_BYTES - 768, STACK_BYTES + 257, 64), 0
    for board_id in ("pybadge", "adafruit_macropad_rp2040"):
        if least < len(sizes) and not (least and fits_stack(board_id, sizes[least])):
            least = bisect_left(sizes, True, least, key=partial(fits_stack, board_id))
    return [Figure("Python stack", sizes[least] if least < len(sizes) else None, "bytes", STACK_BYTES)]
