"""Telling screens apart. It goes by what they have, since their classes are forgotten and loaded again."""


def is_menu(screen: object) -> bool:
    return hasattr(screen, "items")


def is_table(screen: object) -> bool:
    return hasattr(screen, "cursors")


def is_page(screen: object) -> bool:
    return hasattr(screen, "lines")


def is_naming(screen: object) -> bool:
    return hasattr(screen, "write")


def has_graph(screen: object) -> bool:
    return hasattr(screen, "step_to")


def has_portraits(screen: object) -> bool:
    return hasattr(screen, "portrayed")
