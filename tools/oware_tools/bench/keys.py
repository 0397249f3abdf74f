"""A visit as words, for an emulator that presses each key once the screen has been still for a while.

A word is a key's name, `hold:` and a name, or `wait:` and milliseconds. A MacroPad's keys are `key1` to `key12`, its
knob's switch is `a`, and a direction is a click of the knob.
"""

import shutil
from itertools import pairwise
from pathlib import Path

from oware_core.game import Game
from oware_handheld.devices.boards import BOARDS, Board
from oware_handheld.devices.roles import HOUSE_KEYS, START
from oware_tools.bench import tour
from oware_tools.bench.drives import drive
from oware_tools.bench.recording import NODE_MS, Press, Round, record
from oware_tools.bench.saves import well_used
from oware_tools.bench.visitor import Visitor
from oware_tools.errors import UsageError
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.installing import second_copy
from oware_tools.rig.flash import Flash

# The emulator is taken to press after 900 ms of stillness, or after 15 s in any case. These leave a margin.
_STILL_MS, _MOST_MS = 600, 10_000
_SLOWER = 1.25  # than the estimate, at the most
_LONGEST_MS = 170_000  # or the screen would dim. Only the judging of moves takes longer, and that can be cut short


class _Unhurried(Visitor):
    """They never press while the game is at work, since a list of keys cannot say just when to."""

    def __init__(self, simulator: Simulator) -> None:
        super().__init__(simulator, patient=True)

    def hurry(self, *roles: str) -> None:
        self.press(*roles)

    def sow_and_fidget(self, house: int) -> None:
        self.sow(house)
        self.press(START)


def prepare(board_id: str, out: Path, club_nvm: Path | None) -> list[str]:
    """Write a drive to `out`, and return the tour's words. Given a file for its nvm, start from a club's save."""
    if out.exists() and any(out.iterdir()):
        raise UsageError(f"{out} is not empty")
    shutil.copytree(drive(board_id), out, dirs_exist_ok=True)
    if not club_nvm:
        return keys(board_id, tour.tour)
    flash = well_used(board_id, Game(tour.BUSY), tournament=True)
    club_nvm.write_bytes(bytes(flash.cells))
    with (out / second_copy.NAME).open("r+b") as file:
        file.write(bytes(flash.drive.file))
    return keys(board_id, tour.club_tour, flash)


def keys(board_id: str, round_: Round, flash: Flash | None = None) -> list[str]:
    """Return the words for a round that starts from that save, or from a blank one."""
    words = []
    for press in record("", board_id, flash, round_, _Unhurried).presses:
        if press.role:
            words.append(_word(press, BOARDS[board_id]))
        if ms := _unseen_ms(press) + press.left_ms:
            words.append(f"wait:{ms}")
    return words


def _word(press: Press, board: Board) -> str:
    action, number, _ = press.actions[0]
    if action != "key":
        return press.role
    name = f"key{number + 1}" if board.roles[number] in HOUSE_KEYS else board.roles[number]
    return f"hold:{name}" if any(action == "wait" for action, *_ in press.actions) else name


def _unseen_ms(press: Press) -> int:
    """Return for how long the game may still be at work when the emulator takes it to be done."""
    end = press.rested_ms + NODE_MS * press.nodes
    lulls = [since for since, until in pairwise([0, *press.drawn_ms, end]) if until - since > _STILL_MS]
    if not lulls and end < _MOST_MS:
        return 0
    return min(_LONGEST_MS, round(_SLOWER * end - min([*lulls, _MOST_MS])))
