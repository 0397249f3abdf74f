"""Making a recorded visit again on an emulated PyBadge. Each press waits for the picture that the simulator showed."""

from dataclasses import dataclass
from threading import RLock

from tqdm import tqdm

from oware_tools.bench.recording import NODE_MS, Press, Visit
from oware_tools.emulator.pybadge import PyBadge
from oware_tools.emulator.scales import Scales
from oware_tools.errors import UsageError
from oware_tools.installing.bundle import root_file

_TAP_MS, _APART_MS = 20, 15  # each long enough for the keys' scan to see, on a busy board
_LOOK_MS = 500  # the longest that a person is taken to look at a new screen, while the game loads what may come next
_IDLE_MS = 6  # if the chip sleeps for a part of this, it has nothing to do
_PATIENCE_MS = 10_000  # beyond twice what the game should take
_CHECKING_MS = 40  # after its last write, in which a save reads itself back and tidies up
_START_MS = 20_000

tqdm.set_lock(RLock())  # tqdm's default lock is shared by processes, and is reported as leaked when a pool ends them


@dataclass
class Timing:
    """Milliseconds from a press, or from the start of code.py."""

    visit: str
    number: int
    press: Press
    first_pixel: float | None
    shown: dict[int, float]  # when each picture was first complete
    notes: list[float]  # the length of each
    heap: int  # the most bytes that were live, or 0 if it was not weighed
    waited: bool = False  # whether the flash was being written between the press and its first pixel

    @property
    def where(self) -> str:
        press = self.press
        if not press.role:
            return f"{self.visit}: power-on"
        what = f" to open {press.opens}" if press.opens else " to hurry the seeds" if press.hurries else ""
        return f"{self.visit}: press {self.number}, {press.role} on {press.screen}{what}"


def follow(board: PyBadge, visit: Visit, scales: Scales | None = None) -> list[Timing]:
    """Power the board on, and make every press."""
    chip, screen, notes, timings = board.chip, board.screen, board.transfers.notes, []
    first_line = root_file("code.py").splitlines()[0]
    if not chip.run(_START_MS, lambda: first_line in chip.ram):  # finding its text in RAM needs no symbols
        raise UsageError(f"the firmware did not start code.py: {chip.halted or 'it never read it'}")
    for number, press in enumerate(tqdm(visit.presses, visit.name, disable=None, leave=False)):
        if scales:
            scales.on, scales.most = True, 0
        began = chip.ms
        screen.watch()
        notes.clear()
        if press.role:
            board.pins.held = press.role
            chip.run(_TAP_MS)
            board.pins.held = None
            chip.run(_APART_MS)
        followed = _wait(board, press)
        first_pixel = None if screen.first_pixel_ms is None else screen.first_pixel_ms - began
        shown = {picture: ms - began for picture, ms in screen.shown.items()}
        timings.append(Timing(visit.name, number, press, first_pixel, shown, list(notes), scales.most if scales else 0))
        timings[-1].waited = any(-_CHECKING_MS < ms - began < (first_pixel or 0) for ms in board.flash.times)
        if not followed:
            why = chip.halted or "it did not show the simulator's picture"
            raise UsageError(f"the board went astray in {timings[-1].where}: {why}\n{board.console[-1000:]}".strip())
    return timings


def _wait(board: PyBadge, press: Press) -> bool:
    """Run until it is time for the next press, and return whether the board has got to where the simulator did."""
    chip, screen = board.chip, board.screen
    most_ms = _PATIENCE_MS + 2 * (press.rested_ms + NODE_MS * press.nodes)
    if press.left_ms:  # once the press has had its effect, that time is skipped
        chip.run(_LOOK_MS + press.rested_ms + NODE_MS * press.nodes)
        chip.ms += press.left_ms
        chip.slept_ms += press.left_ms
        chip.run(_LOOK_MS)
    if not chip.run(most_ms, lambda: press.picture in screen.shown):
        return False
    shown_ms = screen.shown[press.picture]
    if press.cut_short:
        chip.run(shown_ms + press.picture_ms + NODE_MS * press.picture_nodes - chip.ms)
        return not chip.halted
    # A search that shows nothing may still decide something, so that is waited for however long it takes.
    _rest(board, shown_ms + _LOOK_MS if press.opens and not press.picture_nodes else chip.ms + most_ms)
    if press.picture_ms > _LOOK_MS:  # a guard, which starts when any save has ended
        _rest(board, chip.ms + most_ms)
    chip.run(max(press.picture_ms, press.thinks_ms))  # in which the game may be ignoring presses
    return chip.run(most_ms, lambda: screen.picture == press.picture) and not chip.halted


def _rest(board: PyBadge, until_ms: float) -> None:
    chip = board.chip
    while chip.ms < until_ms and not chip.halted:
        slept_ms = chip.slept_ms
        chip.run(_IDLE_MS)
        if chip.slept_ms - slept_ms > _IDLE_MS / 2:
            return
