"""Power a board on: run the drive's code.py within a heap budget, and work its controls from a script.

The script has a line `STEP ACTION FIRST SECOND` for each thing done, a step being one refresh of the
screen. What was measured is printed as lines of `@name value`.
"""

import gc
import sys
import time

from oware_tools.rig import graphics, yardstick
from oware_tools.rig.firmware import Firmware
from oware_tools.rig.flash import PowerCut


class Bench:
    def __init__(self, board_id: str, seed: int, script: str, timed: bool) -> None:
        self.firmware = Firmware(board_id, seed, self._refresh)
        self.step = 0
        self.before = self.peak = 0
        self._script = open(script)
        self._next = self._script.readline().split()
        self._timed = timed
        self.began = self._woke = 0
        if timed:
            self.firmware.modules["supervisor"].ticks_ms = self._ticks_ms  # type: ignore[attr-defined]

    def _ticks_ms(self) -> int:
        """A step starts by reading the clock. What comes before, since the last refresh, is tidying up."""
        self._woke = self._woke or time.time_ns()
        return self.firmware.ticks

    def _refresh(self) -> None:
        if self._timed:
            now = time.time_ns()
            print("@step", now - self.began, (self._woke or now) - self.began)
            self._woke = 0
        self.step += 1
        while int(self._next[0]) <= self.step:
            self._do(self._next[1], int(self._next[2]), int(self._next[3]))
            self._next = self._script.readline().split()
        if self._timed:
            self.began = time.time_ns()

    def _do(self, action: str, first: int, second: int) -> None:
        if action == "off":
            raise PowerCut
        elif action == "cut":
            self.firmware.flash.power = first
        elif action == "wait":
            self.firmware.ticks = (self.firmware.ticks + first) % (1 << 29)
        elif action == "weigh":
            gc.collect()
            live = gc.mem_alloc() - self.before  # type: ignore[attr-defined]
            self.peak = max(self.peak, live)
            if first:
                print("@live", live)
        elif action == "count":
            self._count_seeds()
        else:
            self.firmware.controls.work(action, first, second)

    def _count_seeds(self) -> None:
        """From now on, check after every step that no seed has been lost or made."""
        app_class = sys.modules["oware_handheld.kernel.app"].App
        step = app_class.step

        def counted(app: object) -> int:
            rest_ms = step(app)
            for holder in (app.match, app.screen):  # type: ignore[attr-defined]
                game = getattr(holder, "game", None)
                if game and sum(game.board) != 48:
                    raise AssertionError("there are not 48 seeds in " + game.position())
            return rest_ms

        app_class.step = counted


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
    spared[0].extend(b".")  # which gives its block back at once, whatever the stack still points at
    return ballast


def prepare(board_id: str, seed: int, budget: int, timed: bool) -> tuple[Bench, object]:
    """Put the firmware in place, and take all of the heap but the budget."""
    bench = Bench(board_id, seed, "script", timed)
    with open("nvm", "rb") as file:
        file.readinto(bench.firmware.flash.cells)
    if timed:
        print("@second", yardstick.board_second_ns())
        # The firmware draws in C, so our checks in Python must not count as the game's time.
        tools = bench.firmware.modules["bitmaptools"]
        tools.blit = tools.fill_region = lambda *arguments, **options: None  # type: ignore[attr-defined]
        graphics.TileGrid.__setitem__ = lambda grid, index, tile: None  # type: ignore[method-assign]
    sys.modules.update(bench.firmware.modules)  # type: ignore[arg-type]
    ballast = _all_but(budget) if budget else None
    gc.collect()
    bench.before = gc.mem_alloc()  # type: ignore[attr-defined]
    bench.began = time.time_ns()
    return bench, ballast


def finish(bench: Bench) -> None:
    firmware = bench.firmware
    for name, value in (
        ("steps", bench.step), ("peak", bench.peak), ("errors", firmware.errors),
        ("erases", firmware.flash.erases), ("tones", firmware.tones),
    ):  # fmt: skip
        print("@" + name, value)
    for at in range(0, len(firmware.flash), 256):
        print("@nvm", *firmware.flash[at : at + 256])
