"""The whole game against its budgets: heap, stack, redrawing and response."""

import random
import sys
from bisect import bisect_left
from functools import cache, partial

from oware_core.game import Game
from oware_handheld.devices.boards import BOARDS
from oware_handheld.devices.buttons import LEFT, RIGHT
from oware_handheld.save.match import Match
from oware_handheld.save.profile import MOST_PLAYERS, Player, Profile
from oware_handheld.save.storage import Storage
from oware_tools.bench.board import replay
from oware_tools.bench.figure import Figure, completed
from oware_tools.bench.interpreters import micropython, with_stack
from oware_tools.bench.visitor import Visitor, many_games, tour
from oware_tools.simulator.device import Simulator, board_flash

STACK_BYTES = 1536
LEAK_BYTES = 512  # the key queue and the like differ by a few blocks from game to game
_LAYOUTS = {board.size: board_id for board_id, board in BOARDS.items()}.values()
_FLASHES = ("pybadge", "pajenicko_picopad")
LONGEST_REVIEW = 250
_TIMED_RUNS = 5


def _unseen(board_id: str, flash: object = None) -> Simulator:
    simulator = Simulator(board_id, 1, flash, draws=False)
    simulator.app.handheld.export = lambda lines: "The game is printed on the USB console."
    return simulator


@cache
def toured(board_id: str) -> Simulator:
    simulator = _unseen(board_id)
    tour(Visitor(simulator))
    return simulator


def long_game(plies: int) -> Game:
    """A game that dodges endings and spreads its captures, to last as long as asked."""
    dice, game = random.Random(1), Game()
    while len(game.moves) < plies:
        moves = [house for house in game.legal_moves() if not game.outcome_after(house)]
        if not moves or (len(game.keys) == 1 and game.board[12] + game.board[13] > 25 * len(game.moves) // plies):
            for _ in range(min(len(game.moves), dice.randint(1, 8))):
                game.undo()
        else:
            game.play(dice.choice(moves))
    return game


@cache
def crowded(board_id: str, plies: int = 1000) -> Simulator:
    """The most that a save is likely to hold: every player, and a very long game, which is played out."""
    flash, profile = board_flash(board_id), Profile()
    profile.players = [Player(f"P{number:02}") for number in range(MOST_PLAYERS)]
    Storage(flash, flash.appends).save(profile, Match(long_game(plies), 0, [profile.players[0], None]))
    visitor = Visitor(_unseen(board_id, flash))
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
    visitor = Visitor(_unseen("adafruit_macropad_rp2040"))  # the fewest presses to a game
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


# Neighbouring houses whose previews differ as much as they can.
_BUSY_PREVIEWS = (
    "0-0-0-1-2-5-1-1-2-1-2-6-14-13-S", "1-0-0-0-8-3-1-2-2-1-2-1-14-13-S", "1-0-0-3-0-6-5-1-2-2-1-2-12-13-S",
    "6-0-0-0-0-6-1-5-2-2-1-2-11-12-S", "6-0-0-0-1-6-1-1-2-2-1-2-13-13-S", "0-0-0-1-6-6-4-2-2-2-2-2-16-5-S",
)  # fmt: skip


def redraw() -> list[Figure]:
    worst = 0.0
    for board_id in _LAYOUTS:
        simulator = Simulator(board_id)
        for position in _BUSY_PREVIEWS:
            simulator.open(Game(position), None)
            simulator.settle()
            for key in [RIGHT] * 6 + [LEFT] * 6:
                before = simulator.panel.pixels_sent
                simulator.press(key)
                worst = max(
                    worst, (simulator.panel.pixels_sent - before) / (simulator.board.size[0] * simulator.board.size[1])
                )
    return [Figure("screen redrawn by a cursor move", round(100 * worst, 1), "%", 24.9)]


def _timings(simulator: Simulator) -> tuple[list[float], list[float]]:
    """Return each step's board time, and how much of it was tidying up after the step before.

    Each is the least of several identical runs, since noise only adds.
    """
    runs = [completed(replay(micropython(), simulator, timed=True)) for _ in range(_TIMED_RUNS)]
    ms = 1000 / min(run.number("second") for run in runs)
    least = [min(times) for times in zip(*(run.facts["step"] for run in runs))]
    return [ms * whole for whole, _ in least], [ms * tidying for _, tidying in least]


def response() -> list[Figure]:
    simulator, searching, openings = _unseen("pybadge"), set(), set()

    def note(rest_ms: int) -> None:
        if simulator.app.opening:  # the press takes the next step too
            openings.add(simulator.steps)
        if getattr(simulator.app.screen, "thinking", ""):
            searching.add(simulator.steps - 1)

    simulator.after_step = note
    tour(Visitor(simulator))
    times, tidying = _timings(simulator)
    presses = {step for step, action, _, pressed in simulator.script if action == "key" and pressed}
    answers = {step: times[step] - tidying[step] + times[step + 1] * (step + 1 in openings) for step in presses}
    # A press can come just after the buttons were read, and so wait out a whole slice of search.
    # Its own step shows the answer; for a pause, that is the heading.
    waits = max(times[step] - tidying[step] + tidying[step + 1] for step in searching - presses)
    while_thinking = waits + max(times[step] - tidying[step] for step in presses if step - 1 in searching)
    return [
        Figure("boot to title", round(times[0] / 1000, 2), "board s", 3),
        Figure("boot to title, 1,000 moves saved", round(_timings(crowded("pybadge"))[0][0] / 1000, 2), "board s", 3),
        Figure("slowest press", round(max(answers.values())), "board ms", 100),
        Figure("slowest press while thinking", round(while_thinking), "board ms", 100),
        Figure("slowest step of any kind", round(max(times[1:])), "board ms", 100),
        Figure("collecting the heap after a frame", round(max(tidying[1:])), "board ms"),
        Figure("review of 100 moves", round(_review_s()), "board s", 60),
    ]


def _review_s() -> float:
    flash, game = board_flash("pybadge"), long_game(100)  # most of its moves are not the best, and so take two searches
    game.agree_to_stop()
    Storage(flash, False).save(Profile(), Match(game, None, [None, None]))
    visitor = Visitor(_unseen("pybadge", flash))
    visitor.choose("Last game")
    visitor.point_at("Review")
    began = visitor.simulator.steps
    visitor.press("a")
    return sum(_timings(visitor.simulator)[0][began:]) / 1000
