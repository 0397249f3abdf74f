"""Giving back the heap that a module's code takes, once it is no longer needed.

A board keeps all that it imports in the heap, and the whole game's code would not fit. So a module of the game's only
stays if it was there when start-up ended, or while a screen has borrowed it. Any other is forgotten at the next
tidying, which is why code that is seldom needed is imported inside the function that needs it.
"""

import gc
import sys

if False:  # for the type checker alone
    from typing import Any

_resident: set[str] = set()
_borrowed: list[str] = []


def forget(name: str) -> None:
    """The code goes when nothing else refers to it, and is read again if it is imported again."""
    if name in sys.modules:
        package, _, short = name.rpartition(".")
        if hasattr(sys.modules.get(package), short):
            delattr(sys.modules[package], short)
        del sys.modules[name]


def end_start_up() -> None:
    _resident.update(sys.modules)


def tidy(*done_with: str) -> None:
    """Collect the litter. Left until the heap was full, it would scatter what lasts and leave no room in one piece."""
    for name in done_with:
        forget(name)
    if _resident:
        for name in [name for name in sys.modules if name not in _resident and name not in _borrowed]:
            if name.startswith("oware_core.") or name.startswith("oware_handheld."):
                forget(name)
    gc.collect()


def borrow(*modules: str) -> "Any":
    """Load modules, keep them until they are given back, and return the last."""
    for module in modules:
        if module not in _borrowed:
            __import__(module)
            _borrowed.append(module)
    return sys.modules[module]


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
            name = _borrowed.pop(at)
            if name not in _resident:
                forget(name)
    tidy()
