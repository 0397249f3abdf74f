"""How soon the screen answers, and how full the heap gets, on a PyBadge's own firmware in the emulator."""

from collections.abc import Callable
from multiprocessing import get_context

from oware_handheld.devices.boards import BOARDS
from oware_tools.bench import cuts, thinking, visits
from oware_tools.bench.drives import drive
from oware_tools.bench.figure import Figure
from oware_tools.bench.following import Timing, follow
from oware_tools.bench.interpreters import HEAP_BYTES
from oware_tools.bench.recording import Visit
from oware_tools.emulator.drive import drive_with
from oware_tools.emulator.firmware import Firmware
from oware_tools.emulator.pybadge import PyBadge
from oware_tools.emulator.scales import Scales, can_weigh
from oware_tools.installing import second_copy

_MS = "emulated ms"
_WEIGH_EVERY_MS = 100
_PROCESSES = 2  # the tour takes longer than all the other visits together
_FEWEST_FRAMES = 10  # for a mean


class Trial:
    """Some firmware, with the game on its drive."""

    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        self._drive = drive_with(firmware, drive(visits.BOARD))
        self._file_at = self._drive.index(second_copy.blank(BOARDS[visits.BOARD]))

    def board_for(self, visit: Visit) -> PyBadge:
        image = bytearray(self._drive)
        image[self._file_at : self._file_at + len(visit.file)] = visit.file
        return PyBadge(self.firmware, bytes(image), visit.nvm)

    def make(self, visit: Visit) -> list[Timing]:
        board = self.board_for(visit)
        scales = Scales(board.chip, self.firmware, _WEIGH_EVERY_MS) if can_weigh(self.firmware) else None
        return follow(board, visit, scales)

    def cut(self) -> list[Figure]:
        visit = cuts.visit()
        return cuts.figures(self.board_for(visit), visit, self._file_at)

    def make_all(self, each: list[Visit]) -> list[list[Timing]]:
        """Make them side by side, and stop as soon as one goes astray."""
        with get_context("spawn").Pool(_PROCESSES) as pool:
            made = {timings[0].visit: timings for timings in pool.imap_unordered(self.make, each)}
        return [made[visit.name] for visit in each]


def _first_pixel(timing: Timing) -> float | None:
    return timing.first_pixel if timing.press.role and timing.press.answer and not timing.waited else None


def _first_pixel_during_a_save(timing: Timing) -> float | None:
    return timing.first_pixel if timing.press.role and timing.press.answer and timing.waited else None


def _first_pixel_while_busy(timing: Timing) -> float | None:
    return _first_pixel(timing) if timing.press.engine_busy else None


def _cursor_move(timing: Timing) -> float | None:
    return timing.shown.get(timing.press.answer or 0) if timing.press.moves_cursor and not timing.waited else None


def _change_of_screen(timing: Timing) -> float | None:
    return timing.shown.get(timing.press.answer or 0) if timing.press.opens and not timing.waited else None


def _frame(timing: Timing) -> float | None:
    frames = timing.press.flight
    if len(frames) < _FEWEST_FRAMES or not (frames[0] in timing.shown and frames[-1] in timing.shown):
        return None
    return (timing.shown[frames[-1]] - timing.shown[frames[0]]) / (len(frames) - 1)


def _note_error(timing: Timing) -> float | None:
    """A press that cuts in does so at another note than on the simulator, and then they cannot be paired."""
    if timing.press.cut_short or len(timing.notes) != len(timing.press.notes):
        return None
    return max((abs(heard - meant) for heard, meant in zip(timing.notes, timing.press.notes) if meant), default=None)


def _finished(timing: Timing) -> float:
    return timing.shown[timing.press.picture]


def _worst(
    name: str, timed: list[Timing], measure: Callable[[Timing], float | None], unit: str, budget: int | None
) -> Figure:
    found = [(value, timing.where) for timing in timed if (value := measure(timing)) is not None]
    if not found:
        return Figure(name, None, unit, budget)
    value, where = max(found)
    return Figure(name, round(value), unit, budget, where)


def answers(timed: list[Timing]) -> list[Figure]:
    return [
        _worst("first pixel of an answer", timed, _first_pixel, _MS, 50),
        _worst("the same while the engine thinks or ponders", timed, _first_pixel_while_busy, _MS, 50),
        _worst("cursor move", timed, _cursor_move, _MS, 60),
        _worst("change of screen", timed, _change_of_screen, _MS, 200),
        _worst("frame of seeds in flight, mean over a sowing", timed, _frame, _MS, 40),
        _worst("a note's length is out by", timed, _note_error, _MS, 30),
    ]


def heap(name: str, timed: list[Timing]) -> Figure:
    return _worst(f"most live heap {name}", timed, lambda timing: timing.heap or None, "bytes", HEAP_BYTES)


def measure(firmware: Firmware) -> list[Figure]:
    trial = Trial(firmware)
    toured, played, crowded, club, past, start_200, start_1000, *others = trial.make_all(
        [
            visits.whole_tour(firmware.version),
            visits.review_of_a_game_just_played(100),
            visits.crowded(tournament=False),
            visits.crowded(tournament=True),
            visits.review_of_a_past_game(100),
            visits.switching_on(200),
            visits.switching_on(1000),
            visits.while_master_ponders(),
            *visits.largest_previews(),
        ]
    )
    with_12_players = [
        timing for timings in (played, crowded, club, past, start_200, start_1000, *others) for timing in timings
    ]
    figures = [
        *answers(toured + with_12_players),
        _worst(
            "first pixel, for a press during a save", toured + with_12_players, _first_pixel_during_a_save, _MS, None
        ),
        Figure("code.py to the title", round(_finished(toured[0])), _MS, 1200),
        Figure("the same with 12 players and 200 plies", round(_finished(start_200[0])), _MS, 1200),
        Figure("the same with 12 players and 1,000 plies", round(_finished(start_1000[0])), _MS, 3000),
        Figure("review of 100 plies, just played", round(_finished(played[-1]) / 1000, 1), "emulated s", 20),
        Figure("the same for a past game", round(_finished(past[-1]) / 1000, 1), "emulated s"),
    ]
    if can_weigh(firmware):
        figures += [heap("on the tour", toured), heap("with 12 players", with_12_players)]
    return figures + thinking.figures(firmware) + trial.cut()


def footnote(firmware: Firmware) -> str:
    note = f"On CircuitPython {firmware.version} for the PyBadge, in an emulator. Nothing is from hardware."
    if can_weigh(firmware):
        return note
    return f"{note}\nThe heap was not weighed. That needs the firmware's symbols, which only the .elf of a build has."
