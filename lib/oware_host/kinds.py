"""Telling screens apart. It goes by what they have, since their classes are forgotten and loaded again."""

from oware_handheld.devices.roles import HOUSES


def is_menu(screen: object) -> bool:
    return hasattr(screen, "items")


def is_table(screen: object) -> bool:
    """Whether houses are being chosen, and not only watched."""
    return getattr(screen, "mode", None) == HOUSES


def is_editor(screen: object) -> bool:
    return hasattr(screen, "slot")


def is_page(screen: object) -> bool:
    return hasattr(screen, "lines")


def is_naming(screen: object) -> bool:
    return hasattr(screen, "write")


def has_graph(screen: object) -> bool:
    return hasattr(screen, "step_to")


def has_portraits(screen: object) -> bool:
    return hasattr(screen, "portrayed")
