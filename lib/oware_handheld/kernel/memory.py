"""Giving back the heap that a module's code takes, once it is no longer needed.

A board keeps all that it imports in the heap, and the whole game's code would not fit. So start-up's modules are
forgotten once they have run, and a screen's are only borrowed. `routes` says which those are.
"""

import gc
import sys

from oware_handheld.kernel.routes import in_full

if False:  # for the type checker alone
    from typing import Any

# Each of these is imported inside the function that needs it, and forgotten at the next tidying.
ON_DEMAND = (
    "oware_core.book",
    "oware_core.hint",
    "oware_core.notation",
    "oware_core.prospects",
    "oware_core.styles",
    "oware_handheld.display.loading",
    "oware_handheld.kernel.mishaps",
    "oware_handheld.save.encoding",
    "oware_handheld.save.keeping",
    "oware_handheld.save.rating",
    "oware_handheld.save.records",
    "oware_handheld.save.scoring",
    "oware_handheld.save.snapshots",
    "oware_handheld.screens.musing",
    "oware_handheld.screens.sowing",
)

_borrowed: list[str] = []


def forget(name: str) -> None:
    """The code goes when nothing else refers to it, and is read again if it is imported again."""
    if name in sys.modules:
        package, _, short = name.rpartition(".")
        if hasattr(sys.modules.get(package), short):
            delattr(sys.modules[package], short)
        del sys.modules[name]


def tidy(*done_with: str) -> None:
    """Collect the litter. Left until the heap was full, it would scatter what lasts and leave no room in one piece."""
    for names in (done_with, ON_DEMAND):
        for name in names:
            forget(name)
    gc.collect()


def borrow(*modules: str) -> "Any":
    """Load modules by their names in `routes`, and return the last."""
    for module in modules:
        if module not in _borrowed:
            __import__(in_full(module))
            _borrowed.append(module)
    return sys.modules[in_full(module)]


def borrow_one(modules: list[str]) -> bool:
    """Load the first of them that is not loaded yet, and return whether there was one."""
    for module in modules:
        if module not in _borrowed:
            borrow(module)
            tidy()
            return True
    return False


def give_back(keeping: list[str]) -> None:
    """One at a time, so that this works even in a heap that is all but full."""
    for at in range(len(_borrowed) - 1, -1, -1):
        if _borrowed[at] not in keeping:
            forget(in_full(_borrowed[at]))
            _borrowed.pop(at)
    tidy()
