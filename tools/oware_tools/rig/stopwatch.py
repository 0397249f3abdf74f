"""Board time for each step of the game's loop.

The game's own Python is timed on this interpreter, and scaled by the yardstick. What a board does in its firmware is
not timed but charged, at the prices below. They were measured on real RP2040 firmware in an emulator.
"""

import builtins
import gc
import os
import sys
import time

from oware_tools.rig import yardstick
from oware_tools.rig.firmware import Firmware, Module

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

# All in microseconds.
COMMAND = 40  # a window and its pixels take three
BYTE_SENT = 0.3
SEEK = 90
BYTE_READ = 0.16
PIXEL_BLITTED = 2.2
PIXEL_COPIED = 1.1  # by fill_region or arrayblit
PIXEL_REFRESHED = 5.0  # by displayio, from one bitmap that is mostly see-through
COLLECTION = 8000
OPEN = 1000
MODULE, MODULE_BYTE = 12000, 6.0  # most of it is looking up the module's names among all the others,
MODULE_AT_BOOT, MODULE_BYTE_AT_BOOT = 7000, 5.0  # of which there are fewer at first
PAGE_PROGRAMMED = 400
ERASE = 45000
DRAWING = 0.75  # what a step that draws takes of its Python's time by the yardstick, fitted to the emulator's presses
RP2_SPEED = 1.1  # against a PyBadge: the emulated RP2040 runs the yardstick at 5,500 nodes a second


class _File:
    def __init__(self, file: "Any", watch: "Stopwatch") -> None:
        self.close = file.close
        self.seek = watch.priced(file.seek, lambda place: SEEK)
        self.read = watch.priced(file.read, lambda data: BYTE_READ * len(data))
        self.readline = watch.priced(file.readline, lambda data: BYTE_READ * len(data))
        self.readinto = watch.priced(file.readinto, lambda count: BYTE_READ * count)

    def __enter__(self) -> "_File":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class Stopwatch:
    """For each step it prints `@step`, then the microseconds to its end, and to its first and last pixels (or -1).

    The game's clock moves only as it sleeps, so that a run repeats step for step. With `listen` it moves with the
    game's work too, and each note is printed as `@note`, with its pitch and its microseconds.
    """

    def __init__(self, firmware: Firmware) -> None:
        self._firmware = firmware
        self._scale = 1e6 / min([yardstick.board_second_ns() for _ in range(5)])
        if firmware.flash.appends:
            self._scale /= RP2_SPEED
        self._steps = 0
        self._overhead = 0.0
        self._now = self._first = self._last = self._worked = self._began = 0.0
        self._python = 0.0  # of `_now`
        self._since = self._pitch = 0
        self._attach(firmware.modules)
        self._overhead = self._time_a_call()

    def _attach(self, modules: "Any") -> None:
        display, tools = self._firmware.display, modules["bitmaptools"]
        display.send = self.priced(display.send, self._send)  # type: ignore[method-assign]
        display.refresh = self.priced(display.refresh, lambda pixels: pixels and self._show(PIXEL_REFRESHED * pixels))  # type: ignore[method-assign]
        tools.blit = self.priced(tools.blit, lambda pixels: PIXEL_BLITTED * pixels)
        tools.arrayblit = self.priced(tools.arrayblit, lambda pixels: PIXEL_COPIED * pixels)
        tools.fill_region = self.priced(tools.fill_region, lambda pixels: PIXEL_COPIED * pixels)
        modules["gc"] = Module(collect=self.priced(gc.collect, lambda freed: COLLECTION))
        flash = type(self._firmware.flash)
        flash.__setitem__ = self._priced_write(flash.__setitem__)  # type: ignore[method-assign]
        real_open, self._import = open, __import__
        builtins.open = self.priced(lambda path, mode="r": _File(real_open(path, mode), self), lambda file: OPEN)
        builtins.__import__ = self._priced_import  # type: ignore[assignment]

    def _time_a_call(self) -> float:
        """Return what `priced` itself adds to a call, which is no part of the game's time."""
        nothing, least = self.priced(lambda: None, lambda result: 0), 1e9
        for _ in range(20):
            self.start()
            for _ in range(50):
                nothing()
            least = min(least, self._now / 50)
        return least

    def priced(self, call: "Callable[..., Any]", price: "Callable[[Any], float]") -> "Callable[..., Any]":
        """Return the call with its own time left out, and the price of its result charged."""

        def charged(*arguments: object, **options: object) -> object:
            self._catch_up()
            result = call(*arguments, **options)
            cost = price(result)
            self._now += cost
            self._since = time.time_ns()
            return result

        return charged

    def _catch_up(self) -> None:
        spent = (time.time_ns() - self._since) * self._scale - self._overhead
        self._now += spent
        self._python += spent

    def _drawing_now(self) -> float:
        return self._now - (1 - DRAWING) * self._python

    def _send(self, pixels: int) -> float:
        return self._show(COMMAND + 2 * BYTE_SENT * pixels) if pixels else COMMAND

    def _show(self, cost: float) -> float:
        if self._first < 0:
            self._first = self._drawing_now()
        self._last = self._drawing_now() + cost
        return cost

    def listen(self) -> None:
        firmware: Any = self._firmware
        firmware.modules["supervisor"].ticks_ms = self.priced(lambda: int(self._clock()) // 1000, lambda ticks: 0)
        firmware.hear = self.priced(self._hear, lambda result: 0)
        firmware.ticks = 0

    def _clock(self) -> float:
        return 1000 * self._firmware.ticks + self._worked + (self._now if self._last < 0 else self._drawing_now())

    def _hear(self, pitch: int) -> None:
        if self._pitch:
            print("@note", self._pitch, round(self._clock() - self._began))
        self._pitch, self._began = pitch, self._clock()

    def _priced_write(self, write: "Callable[..., None]") -> "Callable[..., None]":
        def price(flash: "Any", where: slice, value: bytes) -> int:
            erases = flash.erases
            write(flash, where, value)
            written = len(flash) if flash.erases > erases else len(value) + 255
            return (flash.erases - erases) * ERASE + written // 256 * PAGE_PROGRAMMED

        return self.priced(price, lambda cost: cost)

    def _priced_import(self, name: str, *arguments: "Any") -> object:
        """A new module is priced by its size, which covers running it too."""
        if name in sys.modules or not name.startswith("oware_"):
            return self._import(name, *arguments)
        self._catch_up()
        before, python, known = self._now, self._python, list(sys.modules)
        module = self._import(name, *arguments)
        for new in sys.modules:
            if new not in known and new.startswith("oware_") and hasattr(sys.modules[new], "__file__"):
                size = os.stat(sys.modules[new].__file__)[6]  # type: ignore[arg-type]
                before += MODULE + size * MODULE_BYTE if self._steps else MODULE_AT_BOOT + size * MODULE_BYTE_AT_BOOT
        self._now, self._python, self._since = before, python, time.time_ns()
        return module

    def start(self) -> None:
        self._now = self._python = 0.0
        self._first = self._last = -1.0
        self._since = time.time_ns()

    def stop(self) -> None:
        self._catch_up()
        if self._last >= 0:
            self._now = self._drawing_now()
        self._worked += self._now
        print("@step", *[round(us) for us in (self._now, self._first, self._last)])
        self._steps += 1
        if self._last >= 0 or not self._steps % 64:
            gc.collect()  # the stopwatch's own litter, which would otherwise be collected in the game's time
