"""A mouse or a finger. It moves a screen's cursor and presses its buttons, so no screen need know of it."""

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, UP, A
from oware_handheld.kernel.sound import TICKS_MASK
from oware_handheld.screens.base.board_editor import BoardEditor
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.menu import Menu
from oware_host import targets

if False:  # for the type checker alone
    from collections.abc import Callable, Sequence
    from typing import Any

    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Screen
    from oware_host.large.view import Box
    from oware_host.targets import Target

DOUBLE_TAP_MS = 400


class Pointer:
    """A layout's subclass says where its houses and prompts are. Places are in the layout's own units."""

    def __init__(self, app: "App", press: "Callable[[str], None]") -> None:
        self.app = app
        self.press = press
        self.x = self.y = -1.0
        self._armed: tuple = ()  # what a finger has tapped once: see `_arming`
        self._held: tuple[Screen | None, float, float] | None = None  # the screen that it went down on, and where
        self._dragged: int | None = None  # the rows that it has scrolled since, or None if it has not
        self._last_tap: tuple[Screen | None, float, float, int] = (None, 0, 0, 0)  # its screen, place and time

    def house_box(self, house: int) -> "Box":
        raise NotImplementedError

    def buttons(self) -> "Sequence[Target]":
        raise NotImplementedError

    def spoken(self, message: str, **values: "Any") -> bytes:
        """Return a target's label. Only the large layout has a screen reader, and the words for one."""
        return b""

    def presser(self, role: str) -> "Callable[[], None]":
        return lambda: self.press(role)

    def targets(self) -> "list[Target]":
        return [button for button in self.buttons() if button.works] + targets.on_screen(self)

    def under(self, found: "list[Target]") -> "Target | None":
        for target in found:
            if target.holds(self.x, self.y):
                return target
        return None

    def choose_house(self) -> None:
        """Sow the house that is pointed at."""
        self.press(A)

    def since(self, ticks: int) -> int:
        return (self.app.handheld.ticks_ms() - ticks) & TICKS_MASK

    def _arming(self, target: "Target") -> tuple:
        """A first tap counts for one house, in one position."""
        screen = self.app.screen
        return screen, target.box, bytes(screen.game.board) if isinstance(screen, BoardScreen) else b""

    def is_armed(self, target: "Target") -> bool:
        return target.previews and target.pointed and self._armed == self._arming(target)

    def hover(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        target = self.under(self.targets())
        if target and target.point:
            target.point()

    def hold(self, x: float, y: float) -> None:
        self._held, self._dragged = (None if self.app.guard_ms else self.app.screen, x, y), None

    def drag(self, y: float) -> None:
        if self._held:
            _, x, start = self._held
            rows = int((start - y) / self.app.view.layout.row_pitch)
            if rows != (self._dragged or 0) and self.scroll_list(x, start, rows - (self._dragged or 0)):
                self._dragged = rows

    def _is_meant(self, x: float, y: float) -> bool:
        """A tap is not for this screen if it began on the last, or came too soon, or is the second of a double tap."""
        screen, (last, last_x, last_y, ticks) = self.app.screen, self._last_tap
        near = max(abs(x - last_x), abs(y - last_y)) < self.app.view.layout.row_pitch
        if last and last is not screen and near and self.since(ticks) < DOUBLE_TAP_MS:
            return False
        self._last_tap = (screen, x, y, self.app.handheld.ticks_ms())
        return not (self.app.guard_ms or (self._held and self._held[0] is not screen)) and self._dragged is None

    def tap(self, x: float, y: float, finger: bool) -> None:
        """A finger cannot hover, so its first tap on a house only points at it."""
        meant, self.x, self.y, self._held, self._dragged = self._is_meant(x, y), x, y, None, None
        target, screen = self.under(self.targets()), self.app.screen
        if not meant:
            return
        if not target:
            if isinstance(screen, BoardScreen) and screen.moving:
                self.press(A)
            return
        previewing = finger and target.previews and not self.is_armed(target)
        if target.point:
            target.point()
        self._armed = self._arming(target) if previewing or (finger and target.previews and screen.task) else ()
        if not previewing:
            target.choose()

    def scroll_list(self, x: float, y: float, rows: int) -> bool:
        """Scroll the list that is at a place, and return whether there is one."""
        screen = self.app.screen
        if isinstance(screen, Menu):
            screen.scroll(rows)
        return isinstance(screen, Menu)

    def scroll(self, rows: int) -> None:
        """Move a menu by so many rows, or turn a page, step through a game, or change a count."""
        screen = self.app.screen
        if isinstance(screen, Menu):
            screen.scroll(rows)
        elif isinstance(screen, BoardEditor):
            self.press(DOWN if rows > 0 else UP)
        elif not (isinstance(screen, BoardScreen) and screen.takes_moves()):
            self.press(RIGHT if rows > 0 else LEFT)

    def turn_page(self) -> None:
        """Show a menu's next rows, or its first again."""
        menu = self.app.screen
        if isinstance(menu, Menu):
            menu.scroll(menu.rows if menu.first + menu.rows < len(menu.items()) else -menu.first)
