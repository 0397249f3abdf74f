"""Sending a game out as an OGN record."""

import struct

from oware_core.engine.levels import LEVELS
from oware_core.ogn import record
from oware_core.rules import NORTH, SIDE_NAMES, SOUTH
from oware_handheld.model.match import DATE
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from collections.abc import Iterable

    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player


def written_name(player: "Player") -> str:
    return (player.full_name or player.name).decode()


def _name(match: "Match", side: int) -> str:
    """A record is for other programs too, so its names do not come from the catalogue."""
    player = match.seats[side].player
    if player:
        return written_name(player)
    if not match.computer:
        return SIDE_NAMES[side]
    return LEVELS[match.computer.level].name if match.is_computer(side) else "Guest"


def clock_tags(clock: bytes) -> list[tuple[str, str]]:
    """Each side's time and what a move adds are in seconds, as chess records have them."""
    times = ["%d+%d" % (60 * clock[at], clock[at + 1]) for at in range(0, len(clock), 2)]
    if clock[:2] == clock[2:]:
        return [("TimeControl", time) for time in times[:1]]
    return [(side + "TimeControl", time) for side, time in zip(SIDE_NAMES, times)]


def heading_of(match: "Match") -> tuple[tuple[str, str], tuple[int, ...] | None, list[tuple[str, str]]]:
    """Return the names, the date and any other tags for its record."""
    date = struct.unpack(DATE, match.date) if match.date else None
    return (_name(match, SOUTH), _name(match, NORTH)), date, clock_tags(match.clock)


def print_lines(app: "App", lines: "Iterable[str]") -> None:
    for line in lines:
        app.handheld.console(line)


class Export(Page):
    def __init__(self, app: "App", match: "Match", back: "Link") -> None:
        export = app.handheld.export
        super().__init__(app, "export.heading", export(match) if export else "export.printed", back)
        if not export:
            app.soon(lambda: print_lines(app, record(match.game, *heading_of(match))))  # a board's console is slow
