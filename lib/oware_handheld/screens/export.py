"""Sending the current or last game out as an OGN record."""

from oware_core.levels import LEVELS
from oware_core.notation import SIDE_NAMES
from oware_core.ogn import record
from oware_core.rules import NORTH, SOUTH
from oware_handheld.screens.page import Page

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.routes import Route
    from oware_handheld.save.match import Match


def _name(match: "Match", side: int) -> str:
    """A record is for other programs too, so its names do not come from the catalogue."""
    player = match.players[side]
    if player:
        return (player.full_name or player.name).decode()
    if match.level is None:
        return SIDE_NAMES[side]
    return LEVELS[match.level].name if match.is_computer(side) else "Guest"


def _print(lines: "Iterator[str]") -> tuple[str, bytes]:
    for line in lines:
        print(line)
    return "export.printed", b""


class Export(Page):
    def __init__(self, app: "App", back: "Route", chosen: int) -> None:
        """`chosen` is the item to return to, in the menu at `back`."""
        assert app.match
        lines = record(app.match.game, (_name(app.match, SOUTH), _name(app.match, NORTH)))
        message, name = (app.handheld.export or _print)(lines)
        super().__init__(app, "export.heading", app.say(message, file=name), lambda: app.go(back, chosen))
