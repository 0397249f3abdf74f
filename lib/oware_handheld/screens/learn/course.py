"""The records of the lessons and the puzzles. Their file is opened for each, since they are seldom wanted."""

from oware_handheld.display.shelf import Damaged, Shelf
from oware_handheld.display.words import INSTALL_AGAIN

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


def look_up(app: "App", name: str) -> bytes:
    """If the record is damaged, tell the player and return nothing."""
    try:
        with open(app.handheld.assets + "/course.bin", "rb") as file:
            return Shelf(file).read(name)
    except (Damaged, OSError):
        app.notice = INSTALL_AGAIN
        return b""
