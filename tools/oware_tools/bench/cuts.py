"""What a power cut in each write of a PyBadge's own firmware would leave of the save, and of the other files."""

from oware_core.game import Game
from oware_handheld.devices.roles import START, B
from oware_host.saves.archive import pack
from oware_tools.bench.board import unseen
from oware_tools.bench.drives import SEED
from oware_tools.bench.figure import Figure
from oware_tools.bench.following import follow
from oware_tools.bench.recording import Visit, record
from oware_tools.bench.saves import well_used
from oware_tools.bench.visitor import Visitor
from oware_tools.bench.visits import BOARD
from oware_tools.emulator.pybadge import PyBadge
from oware_tools.hosts.simulator.device import board_flash
from oware_tools.hosts.simulator.drive import storage_on
from oware_tools.rig.flash import Flash

_SAVED_WITHIN_MS = 2000  # of a person's turn beginning


def _round(visitor: Visitor) -> None:
    visitor.choose("Continue")
    visitor.play(3)
    visitor.press(B, START)
    visitor.choose("Resign", "Yes", "Title", "Players", "P03", "Delete", "Yes", "New player")
    visitor.write("AB")
    visitor.new_game()
    visitor.play(1)


def visit() -> Visit:
    """A few moves, an undo, a game's end, a change of players and a new game, all with a full save."""
    return record("power cuts", BOARD, well_used(BOARD, Game(), None), _round)


def _state(flash: Flash) -> bytes:
    return pack(*storage_on(flash).open())


def _states_saved() -> list[bytes]:
    """Return each state that the simulator saves on that visit, in order."""
    simulator = unseen(BOARD, well_used(BOARD, Game(), None), SEED)
    flash, states, erases = simulator.flash, [_state(simulator.first_flash)], sum(simulator.flash.drive.erases)

    def after_step(rest_ms: int) -> None:
        nonlocal erases
        if erases != (erases := sum(flash.drive.erases)) and (state := _state(flash.copy())) != states[-1]:
            states.append(state)

    simulator.after_step = after_step
    _round(Visitor(simulator))
    return states


def figures(board: PyBadge, made: Visit, file_at: int) -> list[Figure]:
    """Make the visit. No cut is really made, so one run shows them all."""
    flash, left, end = board.flash, list[bytes](), file_at + len(made.file)
    others, harmful = bytes(flash.drive[:file_at] + flash.drive[end:]), 0

    def state_now() -> bytes:
        found = board_flash(BOARD)
        found.cells[:], found.drive.file[:] = flash.nvm, flash.drive[file_at:end]
        return _state(found)

    def cut(cells: bytearray, at: int, half: bytes) -> None:
        nonlocal harmful
        whole, cells[at : at + len(half)] = cells[at : at + len(half)], half
        left.append(state_now())
        harmful += flash.drive[:file_at] + flash.drive[end:] != others
        cells[at : at + len(half)] = whole

    flash.watcher = cut
    follow(board, made)
    board.chip.run(_SAVED_WITHIN_MS)
    states, latest, lossy = _states_saved(), 0, 0
    for state in [*left, state_now()]:  # each must be the last that was saved, or the one that is being saved
        if state in states[latest : latest + 2]:
            latest = states.index(state, latest)
        else:
            lossy += 1
    of_all = f"of {len(left)} cuts"
    return [
        Figure("cuts that lose more than what is being saved", lossy if latest == len(states) - 1 else None, of_all, 0),
        Figure("cuts that change any other part of the drive", harmful, of_all, 0),
    ]
