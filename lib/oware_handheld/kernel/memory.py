"""Giving back the heap that a module's code takes, once it is no longer needed."""

import sys


def forget(*names: str) -> None:
    """The code goes when nothing else refers to it, and is read again if it is imported again."""
    for name in names:
        package, _, short = name.rpartition(".")
        if sys.modules.pop(name, None) and hasattr(sys.modules.get(package), short):
            delattr(sys.modules[package], short)
