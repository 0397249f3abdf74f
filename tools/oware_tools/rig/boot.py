"""Power a board on: run the drive's code.py within a heap budget, and work its controls from a script.

The script has a line `STEP ACTION FIRST SECOND` for each thing done, a step being one turn of the game's
loop, which ends in a sleep. What was measured is printed as lines of `@name value`.
"""

import gc
import struct
import sys

from oware_tools.rig.firmware import Firmware
from oware_tools.rig.flash import PowerCut

NAMES = 1270  # what a board's first seven pools hold. The eighth would take 8 KB more
_BYTES_A_NAME = struct.calcsize("P") + 3  # where it is, its length and its hash


class Bench:
    def __init__(self, board_id: str, seed: int, script: str) -> None:
        self.firmware = Firmware(board_id, seed, self._rested)
        self.step = 0
        self.before = self.peak = 0
        self._choking: object = None
        self._script = open(script)
        self._next = self._script.readline().split()

    def _rested(self) -> None:
        self.step += 1
        self._choking = None
        while int(self._next[0]) <= self.step:
            line, self._next = self._next, self._script.readline().split()
            self._do(line[1], int(line[2]), int(line[3]))

    def _do(self, action: str, first: int, second: int) -> None:
        if action == "off":
            raise PowerCut
        elif action == "cut":
            self.firmware.flash.power = first
        elif action == "plug":  # into a PC
            self.firmware.flash.drive.pc = True
        elif action == "charge":
            self.firmware.cell.millivolts = first
        elif action == "look":
            firmware, awake = self.firmware, bool(self.firmware.amplifier and self.firmware.amplifier.value)
            print("@machine", round(100 * firmware.display.brightness), firmware.rest_ms, int(awake))
            print("@colours", *firmware.colours)
        elif action == "interrupt":
            raise KeyboardInterrupt
        elif action == "wait":
            self.firmware.ticks = (self.firmware.ticks + first) % (1 << 29)
        elif action == "weigh":
            gc.collect()
            live = gc.mem_alloc() - self.before  # type: ignore[attr-defined]
            self.peak = max(self.peak, live)
            if first:
                print("@live", live)
        elif action == "choke":  # leave the next step only so many bytes
            try:
                self._choking = _all_but(first)
            except MemoryError:
                pass  # it has no more than that in one piece anyway
        elif action == "read":
            _print_what_is_written()
        elif action == "count":
            self._count_seeds()
        else:
            self.firmware.controls.work(action, first, second)

    def _count_seeds(self) -> None:
        """From now on, check after every step that no seed has been lost or made."""
        from oware_handheld.kernel.app import App

        step = App.step

        def counted(app: App) -> int:
            rest_ms = step(app)
            for holder in (app.match, app.screen):
                game = getattr(holder, "game", None)
                if game and sum(game.board) != 48:
                    raise AssertionError("there are not 48 seeds in " + game.position())
            return rest_ms

        App.step = counted  # type: ignore[method-assign,assignment]


def _print_what_is_written() -> None:
    from oware_handheld.display.view import View

    write = View.text

    def printed(view: View, text: bytes, *place: int) -> int:
        print("@text", *text)
        return write(view, text, *place)

    View.text = printed  # type: ignore[method-assign,assignment]


def _all_but(budget: int) -> object:
    """Take every free block but `budget` bytes in one piece, the gaps among the rig's own objects too."""
    gc.collect()
    spared = [bytearray(budget)]
    ballast: object = None
    for size in (4096, 256, 0):
        try:
            while True:
                ballast = (ballast, bytearray(size) if size else None)
        except MemoryError:
            pass
    spared[0][:] = b""
    spared[0].extend(b".")  # this frees the large block at once, even if the stack still points at the bytearray
    return ballast


def _grow_name_pools() -> int:
    """Return what the interpreter's pools for its first `NAMES` take, having made room for as many again.

    The pools double as they fill. Without that room, the rig's own names would bring on a doubling
    that the game alone does not need. The game is charged for the first pools in full.
    """
    number = grown = 0
    while grown < NAMES * _BYTES_A_NAME:
        gc.collect()
        before = gc.mem_alloc()  # type: ignore[attr-defined]
        for _ in range(10):
            number += 1
            hasattr(gc, "n%d" % number)
        grown = gc.mem_alloc() - before  # type: ignore[attr-defined]
    return NAMES * _BYTES_A_NAME


def prepare(board_id: str, seed: int, budget: int, pieces: int, pc: bool) -> tuple[Bench, object]:
    """Put the firmware in place, and take all of the heap but the budget."""
    bench = Bench(board_id, seed, "script")
    flash = bench.firmware.flash
    flash.drive.pieces, flash.drive.pc = pieces, pc
    with open("flash", "rb") as file:
        file.readinto(flash.cells)
        file.readinto(flash.drive.cells)
    sys.modules.update(bench.firmware.modules)  # type: ignore[arg-type]
    pools = _grow_name_pools() if budget else 0
    ballast = _all_but(budget - pools) if budget else None
    gc.collect()
    bench.before = gc.mem_alloc() - pools  # type: ignore[attr-defined]
    return bench, ballast


def finish(bench: Bench) -> None:
    firmware, drive = bench.firmware, bench.firmware.flash.drive
    for name, value in (
        ("steps", bench.step), ("peak", bench.peak), ("errors", firmware.errors),
        ("erases", firmware.flash.erases), ("tones", firmware.tones), ("darkest", firmware.darkest),
        ("swallowed", firmware.swallowed),
        ("letters", len(getattr(firmware.display.root_group, "text", ""))),  # on a rescue page
        ("risks", drive.risks + (drive.unclosed and drive.pc) + (not drive.readonly)),
    ):  # fmt: skip
        print("@" + name, value)
    for name, cells in (("nvm", firmware.flash.cells), ("drive", drive.cells)):
        for at in range(0, len(cells), 256):
            print("@" + name, *cells[at : at + 256])
