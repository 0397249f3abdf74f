"""Sending the current or last game out as an OGN record."""

from oware_core.ogn import record
from oware_handheld.screens.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App


class Export(Page):
    def __init__(self, app: "App", back: tuple) -> None:
        assert app.match
        south, north = app.match.name(0), app.match.name(1)
        where = app.handheld.export(record(app.match.game, ("Guest" if south == "You" else south, north)))
        super().__init__(app, "Export", where, lambda: app.go(*back))
