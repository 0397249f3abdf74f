"""Sending a game out as an OGN record."""

import struct

from oware_core.engine.levels import LEVELS
from oware_core.ogn import record
from oware_core.rules import NORTH, SIDE_NAMES, SOUTH
from oware_handheld.model.match import DATE
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from collections.abc import Iterator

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


def record_of(match: "Match") -> "Iterator[str]":
    date = struct.unpack(DATE, match.date) if match.date else None
    return record(match.game, (_name(match, SOUTH), _name(match, NORTH)), date)


def _print(app: "App", match: "Match") -> None:
    for line in record_of(match):
        app.handheld.console(line)


class Export(Page):
    def __init__(self, app: "App", match: "Match", back: "Link") -> None:
        if app.handheld.export:
            message, name = app.handheld.export(record_of(match))
        else:
            message, name = "export.printed", b""
            app.soon(lambda: _print(app, match))  # a board's console is slow
        super().__init__(app, "export.heading", app.say(message, file=name), back)
