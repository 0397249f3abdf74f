"""How soon the screen answers, in board time. docs/budgets.md compares these figures with an emulator's."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from oware_core.captures import capture
from oware_core.engine.levels import EASY, LEVELS, MASTER, Level
from oware_core.game import Game
from oware_handheld.devices.roles import DIRECTIONS, LEFT, RIGHT, A
from oware_handheld.kernel import tunes
from oware_handheld.model.profile import Profile
from oware_handheld.screens.base.sowing import FRAME_MS
from oware_tools.bench.board import replay, unseen
from oware_tools.bench.figure import Figure, completed
from oware_tools.bench.interpreters import micropython
from oware_tools.bench.saves import long_game, match_of, saved, well_used
from oware_tools.bench.tour import BUSY, ready_to_visit, short_tour
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator

# The reference board, and the three that can be emulated, with the most that a change of screen may take on each.
SCREEN_MS = {"pybadge": 200, "pimoroni_picosystem": 200, "pajenicko_picopad": 250, "adafruit_macropad_rp2040": 200}
_RUNS = 9
_NOTICED_MS = 4  # on average, from a press until the scan of the keys and the loop have both seen it
_KNOB_MS = 9  # a click of a knob counts when it is complete
_FIVE_HOUSES = ("6-0-0-0-0-6-1-5-2-2-1-2-11-12-S", "0-0-0-1-6-6-4-2-2-2-2-2-16-5-S")  # the largest previews
_ENDING = "1-0-0-0-0-4-1-4-1-2-5-0-15-15-S"
_WON = "3-2-2-1-0-0-0-1-0-0-0-0-22-17-S"
_PONDERED_STEPS = 90
_TUNES = (tunes.SOW, tunes.CAPTURE, tunes.REFUSE, tunes.WIN, tunes.DRAW, tunes.LOSE)


class Step(NamedTuple):
    """Milliseconds from its start. A step that draws nothing has negative pixels."""

    whole: float
    first_pixel: float
    last_pixel: float


@dataclass
class Diary:
    """What each step of a visit was for, by its number."""

    cursor_moves: list[int] = field(default_factory=list)
    other_presses: list[int] = field(default_factory=list)
    changes: list[range] = field(default_factory=list)  # of screen
    thinking: set[int] = field(default_factory=set)
    musing: set[int] = field(default_factory=set)
    flying: set[int] = field(default_factory=set)


def _watch(simulator: Simulator) -> Diary:
    diary, app = Diary(), simulator.app
    poll, screen, began = app.buttons.poll, app.screen, None

    def watched_poll(elapsed_ms: int, mode: int) -> str | None:
        press = poll(elapsed_ms, mode)
        if press:
            moves_cursor = press in DIRECTIONS and type(app.screen).__name__ not in ("Page", "Stepper", "Hint")
            (diary.cursor_moves if moves_cursor else diary.other_presses).append(simulator.steps)
        return press

    def note(rest_ms: int) -> None:
        nonlocal screen, began
        step = simulator.steps - 1
        if began is None and (app.opening or app.screen is not screen):
            began = step
        if began is not None and not app.opening:
            diary.changes.append(range(began, step + 1))
            screen, began = app.screen, None
        if getattr(app.screen, "thinking", 0):
            diary.thinking.add(step)
        elif app.screen.has_idle_work():
            diary.musing.add(step)
        if getattr(app.screen, "moving", None) and getattr(app.screen, "hand", None):
            diary.flying.add(step)

    app.buttons.poll, simulator.after_step = watched_poll, note  # type: ignore[method-assign]
    return diary


def at_a_board(board_id: str, position: str, seed: int = 1, level: Level | None = None) -> Simulator:
    match = match_of(Game(position), level and LEVELS.index(level))
    return unseen(board_id, saved(board_id, Profile(), match), seed)


def busy_with_master(board_id: str) -> Simulator:
    return at_a_board(board_id, BUSY, level=MASTER)


def while_it_ponders(visitor: Visitor) -> None:
    """Move the cursor and sow without waiting for Master, which is thinking all the while."""
    simulator = visitor.simulator
    visitor.point_at("Continue")
    for role in (A, *[RIGHT] * 5, A):
        simulator.tap(role)
        for _ in range(_PONDERED_STEPS):
            simulator.step()
    visitor.press()


def taking_the_win(visitor: Visitor) -> None:
    visitor.choose("Continue", "Take the win")


def along_the_row(visitor: Visitor) -> None:
    visitor.choose("Continue")
    visitor.press(*[RIGHT] * 6, *[LEFT] * 6)


def every_sound(visitor: Visitor) -> None:
    visitor.choose("Continue")
    visitor.sow(1)  # which is empty
    visitor.play(choose=lambda game: max(game.legal_moves(), key=lambda house: capture(game.board, house)))


def visit(simulator: Simulator, round_: Callable[[Visitor], None]) -> tuple[Simulator, Diary]:
    diary = _watch(simulator)
    round_(Visitor(simulator, patient=True))
    return simulator, diary


def timed(simulator: Simulator) -> list[Step]:
    """Each figure is the lower quartile of several identical runs, since noise mostly adds."""
    roomy = micropython().with_heap("2M")  # or the stopwatch's own litter would bring on collections
    runs = [completed(replay(roomy, simulator, 0, timed=True)).facts["step"] for _ in range(_RUNS)]
    return [Step(*(sorted(us)[_RUNS // 4] / 1000 for us in zip(*step))) for step in zip(*runs)]


def finished(steps: list[Step], span: range) -> float:
    return sum(steps[step].whole for step in span[:-1]) + steps[span[-1]].last_pixel


def _worst(simulator: Simulator, diary: Diary) -> tuple[float, ...]:
    """Return the slowest first pixel, cursor move, change of screen and frame, and the time to the title."""
    steps = timed(simulator)
    pressed = set(diary.cursor_moves + diary.other_presses)
    noticed = dict.fromkeys(pressed, _NOTICED_MS)
    if simulator.board.extra == "knob":
        noticed |= dict.fromkeys(diary.cursor_moves, _NOTICED_MS + _KNOB_MS)
    half_a_slice = median([steps[step].whole for step in diary.thinking - pressed] or [0]) / 2  # of the search
    waits = {step: noticed[step] + half_a_slice * (step - 1 in diary.thinking) for step in pressed}
    for step in pressed & {step + 1 for step in diary.musing}:  # in place of the rest that _NOTICED_MS allows for
        waits[step] += median(steps[step].whole for step in diary.musing - pressed) / 2 - 1
    first_pixel = max(waits[step] + steps[step].first_pixel for step in pressed)
    cursor_move = max([0, *(waits[step] + steps[step].last_pixel for step in diary.cursor_moves)])
    boot, *changes = (finished(steps, span) for span in diary.changes)
    frame = max([FRAME_MS, *(steps[step].whole for step in diary.flying - pressed)])
    return first_pixel, cursor_move, _NOTICED_MS + max(changes), frame, boot


def note_error(board_id: str) -> float:
    """Return the most that a note is out by, in the middle one of several runs."""
    simulator, lengths = visit(at_a_board(board_id, _ENDING), every_sound)[0], defaultdict(set)
    for tune in _TUNES:
        for hertz, ms in zip(tune[::2], tune[1::2]):
            lengths[hertz].add(ms)
    roomy = micropython().with_heap("2M")
    runs = [completed(replay(roomy, simulator, 0, timed=True, listening=True)).facts["note"] for _ in range(_RUNS)]
    return median(max(min(abs(us / 1000 - ms) for ms in lengths[hertz]) for hertz, us in notes) for notes in runs)


def _figures(board_id: str) -> list[Figure]:
    visits = [visit(ready_to_visit(board_id), short_tour)]
    visits += [visit(at_a_board(board_id, position), along_the_row) for position in _FIVE_HOUSES]
    visits += [visit(busy_with_master(board_id), while_it_ponders)]
    visits += [visit(at_a_board(board_id, _WON, level=EASY), taking_the_win)]
    first_pixel, cursor_move, change, frame, boot = map(max, zip(*(_worst(*each) for each in visits)))
    return [
        Figure(f"first pixel of an answer, {board_id}", round(first_pixel), "board ms", 50),
        Figure(f"cursor move, {board_id}", round(cursor_move), "board ms", 60),
        Figure(f"change of screen, {board_id}", round(change), "board ms", SCREEN_MS[board_id]),
        Figure(f"frame of seeds in flight, {board_id}", round(frame), "board ms", 40),
        Figure(f"a note's length is out by, {board_id}", round(note_error(board_id)), "board ms", 30),
        Figure(f"boot to title, {board_id}", round(boot / 1000, 2), "board s", 1.2),
    ]


def response() -> list[Figure]:
    return [figure for board_id in SCREEN_MS for figure in _figures(board_id)]


def long_games() -> list[Figure]:
    boots = []
    for plies, budget in ((200, 1.2), (1000, 3)):
        booting = unseen("pybadge", well_used("pybadge", long_game(plies)))
        booting.settle()
        seconds = round(timed(booting)[0].last_pixel / 1000, 2)
        boots.append(Figure(f"boot to title, 12 players and {plies:,} plies", seconds, "board s", budget))
    game = long_game(100)  # most of its moves are not the best, and so take two searches
    game.agree_to_stop()
    visitor = Visitor(unseen("pybadge", saved("pybadge", Profile(), match_of(game, None))))
    visitor.choose("Last game")
    visitor.press(A)
    visitor.point_at("Review")
    began = visitor.simulator.steps
    visitor.press(A)
    review_ms = sum(step.whole for step in timed(visitor.simulator)[began:])
    return [*boots, Figure("review of 100 plies", round(review_ms / 1000), "board s", 60)]
