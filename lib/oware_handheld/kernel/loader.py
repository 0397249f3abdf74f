"""Loading a screen's code on the way in and, on a board, unloading the code that is no longer needed.

A board keeps all that it imports in its heap, and the whole game would not fit. So there, a module stays loaded only

- for good, if `kernel.app` imports it at the top, directly or not. Such a module is resident;
- or while the screen that is up imports it at the top, or one that may soon follow does.

Any other module, such as one that a function imports, is unloaded after the next frame. `oware_tools.assets.routes`
works the lists out from the imports. A window and a browser have room for everything, and unload nothing.
"""

import gc
import sys

from micropython import const

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.display.shelf import Shelf
    from oware_handheld.screens.base.screen import Screen

_PACKAGES = const(("oware_core", "oware_handheld", "oware"))  # the installer puts most modules in the last

# `main_loop` makes a board's collector start from this list, and so meet the modules a package at a time.
# If it met them all at once in `sys.modules`, its queue would overflow and it would scan the heap twice.
# It takes a list from the end, and there is the largest module, which it must meet while its queue is still short.
met_first: list = []

_SLOW_WORK_BYTES = const(22 * 1024)  # a save takes 6 KB, and the budget leaves 15 KB of a PyBadge's heap unused


class Link:
    """The way to a screen whose code need not be loaded yet: its name, and its arguments. `screens.to` makes these."""

    def __init__(self, name: str, arguments: tuple, options: dict) -> None:
        self.name, self.arguments, self.options = name, arguments, options


class Loader:
    def __init__(self, routes: "Shelf", handheld: "Handheld") -> None:
        self._routes = routes
        self._handheld = handheld
        resident = routes.read("resident").split()
        self._resident = {name for name in sys.modules if name.encode() in resident}
        met_first[:] = [sys.modules.get(name) for name in _PACKAGES + (resident[0].decode(),)]
        self._kept: dict[int, str] = {}  # the modules that have been loaded for screens, by their numbers
        self._needed: list[int] = []  # by the screen that is up
        self._next: list[int] = []  # what the next screens need,
        self.ahead: list[int] = []  # and those of them that are yet to be loaded

    def open(self, link: Link, roomy: bool) -> "Callable[..., Screen]":
        """Return a screen's class. Modules that its route does not list are unloaded first.

        Unless the heap is `roomy`, nothing is loaded ahead or kept for later.
        """
        self._needed, ahead, spared = self._route(link)
        if not roomy:
            ahead = spared = []
        self._keep_only(self._needed + ahead + spared)
        self._next, self.ahead = ahead, [number for number in ahead if number not in self._kept]
        for number in self._needed:
            self._load(number)
        return getattr(sys.modules[self._kept[self._needed[-1]]], link.name)

    def prepare(self, link: Link) -> "Iterator[int]":
        """Load a screen's code as part of a task, a module in each step, so that it will open at once."""
        needed = self._route(link)[0]
        self.ahead.clear()
        self._next = []  # so that `step_aside` leaves it alone
        self._keep_only(self._needed + needed)
        for number in needed:
            self._load(number)
            yield 0

    def load_ahead(self) -> None:
        """Load one more module for the next screens, if any is left."""
        if self.ahead:
            try:
                self._load(self.ahead.pop(0))
            except (MemoryError, ImportError):  # it can wait until it is needed, and the player is told then
                self.make_room()

    def step_aside(self) -> None:
        """If the heap is too full for slow work, unload what was loaded ahead, and load it again afterwards."""
        if self._next and self._handheld.unloads and gc.mem_free() < _SLOW_WORK_BYTES:  # type: ignore[attr-defined]
            self._keep_only(self._needed)
            self.ahead = list(self._next)

    def make_room(self, screen_too: bool = False) -> None:
        """Unload what was loaded ahead, and perhaps the screen's own code."""
        self.ahead.clear()
        self._keep_only(self.ahead if screen_too else self._needed)

    def tidy(self) -> None:
        """Unload what is neither resident nor kept, and collect the garbage.

        If garbage were left until the heap was full, lasting objects would be scattered, with no large gap between.
        """
        if self._handheld.unloads:
            resident, kept = self._resident, self._kept.values()
            for name in [name for name in sys.modules if name not in resident and name not in kept and is_ours(name)]:
                unload(name)
            gc.collect()

    def _route(self, link: Link) -> tuple[list[int], list[int], list[int]]:
        """Return the modules that a screen needs, with its own last; those to load ahead; and others that may stay."""
        needed, ahead, *numbers = self._routes.read(link.name)
        return numbers[:needed], numbers[needed : needed + ahead], numbers[needed + ahead :]

    def _load(self, number: int) -> None:
        if number not in self._kept:
            name = self._routes.read("module %d" % number).decode()
            __import__(name)
            self._kept[number] = name

    def _keep_only(self, numbers: list[int]) -> None:
        """This makes no list of what is to go, since the heap may be all but full."""
        for number in range(max(self._kept) + 1 if self._kept else 0):
            if number in self._kept and number not in numbers:
                name = self._kept.pop(number)
                if self._handheld.unloads and name not in self._resident:
                    unload(name)
        self.tidy()


def is_ours(name: str) -> bool:
    """Whether a loaded module is the game's own, and not a package."""
    return not hasattr(sys.modules[name], "__path__") and name.split(".")[0] in _PACKAGES


def unload(name: str) -> None:
    """Drop a module. Its code goes when nothing refers to it, and a later import runs it afresh."""
    package, _, short = name.rpartition(".")
    if hasattr(sys.modules[package], short):
        delattr(sys.modules[package], short)
    del sys.modules[name]
