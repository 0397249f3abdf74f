"""The whole game against its budgets: heap and stack."""

import sys
from bisect import bisect_left
from functools import cache, partial

from oware_core.engine.levels import LEVELS, MASTER
from oware_handheld.devices.boards import BOARDS
from oware_handheld.devices.roles import DOWN, RIGHT, SELECT, START, A, B
from oware_handheld.save.storage import Storage
from oware_tools.bench.board import replay, unseen
from oware_tools.bench.figure import Figure, completed
from oware_tools.bench.interpreters import HEAP_BYTES, Interpreter, micropython, with_stack
from oware_tools.bench.saves import long_game, quiet_game, well_used
from oware_tools.bench.tour import many_games, tour
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator

STACK_BYTES = 1536  # CircuitPython 9's. Version 10 has 2,048
_STACK_SPARE = 128  # for a home-built board's code.py, and for the paths that the tour does not take
LEAK_BYTES = 512  # the key queue and the like differ by a few blocks from game to game
_FLASHES = ("pybadge", "pajenicko_picopad")
_REVIEW_STEPS = 2000
_PYBADGE_BYTES = 143 * 1024  # that are free when code.py starts


@cache
def toured(board_id: str) -> Simulator:
    simulator = unseen(board_id)
    tour(Visitor(simulator))
    return simulator


@cache
def crowded(board_id: str, plies: int, quiet: bool = False, tournament: bool = False) -> Simulator:
    """The most that a save can hold: every player, and a long game, which is ended and reviewed."""
    game = (quiet_game if quiet else long_game)(plies)
    visitor = Visitor(unseen(board_id, well_used(board_id, game, LEVELS.index(MASTER), tournament)))
    visitor.choose("Continue")
    visitor.press(*[RIGHT] * 6, SELECT, B, B, START)
    visitor.choose("Export")
    visitor.read()
    visitor.choose("Resign", "Yes")
    visitor.press(A)
    visitor.point_at("Review")
    visitor.simulator.tap(A)
    for _ in range(_REVIEW_STEPS):  # a review has taken all its heap by then
        visitor.simulator.step()
    visitor.simulator.do("weigh")
    visitor.press(A, RIGHT, DOWN, A)
    visitor.choose("Every move")
    visitor.press(A, B, B)
    visitor.choose("Play from here")
    if visitor.screen == "Page":  # which says that a long game is kept without its first moves
        visitor.read()
    visitor.press(START)
    visitor.choose("Quit", "Learn", "Lessons")
    visitor.take_lesson("lesson.sowing")
    visitor.press(B, B)
    if visitor.app.profile.tournament:
        visitor.choose("Tournament", "Standings")
        visitor.read()
        visitor.choose("Export the games")
        visitor.read()
        visitor.press(B)
    visitor.choose("Players", "P01", "Record")
    return visitor.simulator


def pybadge_heap(interpreter: Interpreter) -> int:
    """Return the cap that stands for all the heap which a PyBadge has."""
    return interpreter.heap_budget * _PYBADGE_BYTES // HEAP_BYTES


def most_live(interpreter: Interpreter, simulator: Simulator, cap: int) -> int | None:
    """Return the most heap that is live in a replay, or None if it meets an error or cannot keep in step.

    A game with no large gap in its heap gives up judging the moves, and its replay then presses at the wrong moments.
    That is no error, but it leaves the rest of the visit unweighed, so that is done again with a PyBadge's heap.
    """
    peak = 0
    for budget in dict.fromkeys((cap, pybadge_heap(interpreter))):
        run = replay(interpreter, simulator, budget)
        if not run.ok:
            print(run.console[-600:], file=sys.stderr)
            return None
        peak = max(peak, run.number("peak"))
        if run.saved_as(simulator):
            return peak
    print(f"a replay on {simulator.board_id} fell out of step", file=sys.stderr)
    return None


def heap() -> list[Figure]:
    """The figure is the most that was live between presses."""
    interpreter = micropython()

    def figure(name: str, simulators: list[Simulator], cap: int = interpreter.heap_budget) -> Figure:
        peaks = [peak for simulator in simulators if (peak := most_live(interpreter, simulator, cap))]
        peak = max(peaks) if len(peaks) == len(simulators) else None
        return Figure(f"heap in use, {name}", peak, "bytes", interpreter.heap_budget)

    clubs = [crowded(board, plies, quiet=plies > 200, tournament=True) for board in _FLASHES for plies in (200, 600)]
    return [
        figure("every screen", [toured(board) for board in BOARDS]),
        figure("12 players, 200 plies", [crowded(board, 200) for board in _FLASHES]),
        figure("12 players, 600 plies with no capture", [crowded(board, 600, quiet=True) for board in _FLASHES]),
        figure("12 players, the longest game", [crowded(board, 2990) for board in _FLASHES]),
        # What is live keeps to the budget, but leaves too few large gaps in it.
        figure("12 players and a tournament", clubs, pybadge_heap(interpreter)),
    ]


def leak() -> list[Figure]:
    visitor = Visitor(unseen("adafruit_macropad_rp2040"))  # the fewest presses to a game
    many_games(visitor, 100)
    visitor.simulator.script = [line for line in visitor.simulator.script if line[1:3] != ("weigh", 0)]
    live = [weight for (weight,) in completed(replay(micropython(), visitor.simulator)).facts["live"]]
    early = live[Storage.most_games + 1 :][:10]  # until then, the past games are filling up
    return [Figure("heap growth over 100 games", max(0, min(live[-10:]) - min(early)), "bytes", LEAK_BYTES)]


def fits_stack(board_id: str, size: int) -> bool:
    return replay(with_stack(size), toured(board_id), budget=0).ok


def stack() -> list[Figure]:
    """Find the least that the MacroPad needs, and go up from there if a board with another panel needs more."""
    budget = STACK_BYTES - _STACK_SPARE
    sizes, least = range(budget - 64, budget + 129, 32), 0
    for board_id in ("adafruit_macropad_rp2040", "pybadge"):
        if least < len(sizes) and not (least and fits_stack(board_id, sizes[least])):
            least = bisect_left(sizes, True, least, key=partial(fits_stack, board_id))
    return [Figure("Python stack", sizes[least] if least < len(sizes) else None, "bytes", budget)]
