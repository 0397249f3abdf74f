"""A menu with a line above its rows, which says what the chosen one does."""

from micropython import const

from oware_handheld.display.style import DIM
from oware_handheld.screens.base.menu import Menu

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.display.words import Text

_REST_MS = const(150)  # the line waits for the cursor to rest, so that the rows scroll quickly


class DescribedMenu(Menu):
    def point_at(self, row: int) -> None:
        self.chosen = row
        self.begin(self._describe_at_rest())

    def _describe_at_rest(self) -> "Iterator[int]":
        yield _REST_MS
        self.describe(self.row())

    def describe(self, row: "Text") -> None:
        """The line's id is the row's, with `.line` after it."""
        assert isinstance(row, str)
        self.notes, self.stale = [(self.app.say(row + ".line"), DIM)], True
