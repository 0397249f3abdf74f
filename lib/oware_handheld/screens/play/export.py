"""Sending a game out as an OGN record."""

import struct

from oware_core.engine.levels import LEVELS
from oware_core.ogn import record
from oware_core.rules import NORTH, SIDE_NAMES, SOUTH
from oware_handheld.model.match import DATE
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link
    from oware_handheld.model.match import Match


def _name(match: "Match", side: int) -> str:
    """A record is for other programs too, so its names do not come from the catalogue."""
    player = match.seats[side].player
    if player:
        return (player.full_name or player.name).decode()
    if not match.computer:
        return SIDE_NAMES[side]
    return LEVELS[match.computer.level].name if match.is_computer(side) else "Guest"


def heading_of(match: "Match") -> tuple[tuple[str, str], tuple[int, ...] | None]:
    """Return the names and the date for its record."""
    return (_name(match, SOUTH), _name(match, NORTH)), struct.unpack(DATE, match.date) if match.date else None


def _print(app: "App", match: "Match") -> None:
    for line in record(match.game, *heading_of(match)):
        app.handheld.console(line)


class Export(Page):
    def __init__(self, app: "App", match: "Match", back: "Link") -> None:
        export = app.handheld.export
        super().__init__(app, "export.heading", export(match) if export else "export.printed", back)
        if not export:
            app.soon(lambda: _print(app, match))  # a board's console is slow
