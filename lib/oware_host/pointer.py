"""A mouse or a finger. It moves a screen's cursor and presses its buttons, so no screen need know of it."""

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, UP, A
from oware_handheld.screens.base.board_editor import BoardEditor
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.menu import Menu
from oware_host import targets

if False:  # for the type checker alone
    from collections.abc import Callable, Sequence
    from typing import Any

    from oware_handheld.kernel.app import App
    from oware_host.large.view import Box
    from oware_host.targets import Target


class Pointer:
    """A layout's subclass says where its houses and prompts are. Places are in the layout's own units."""

    def __init__(self, app: "App", press: "Callable[[str], None]") -> None:
        self.app = app
        self.press = press
        self.x = self.y = -1.0
        self._armed: tuple = ()  # the screen and the box that a finger has tapped once
        self._held_y: float | None = None  # where a drag last scrolled from
        self._dragged = False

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

    def is_armed(self, target: "Target") -> bool:
        return target.previews and target.pointed and self._armed == (self.app.screen, target.box)

    def hover(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        target = self.under(self.targets())
        if target and target.point:
            target.point()

    def hold(self, y: float) -> None:
        self._held_y, self._dragged = y, False

    def drag(self, y: float) -> None:
        pitch = self.app.view.layout.row_pitch
        if self._held_y is not None and isinstance(self.app.screen, Menu) and (rows := int((self._held_y - y) / pitch)):
            self._held_y, self._dragged = self._held_y - rows * pitch, True
            self.scroll(rows)

    def tap(self, x: float, y: float, finger: bool) -> None:
        """A finger cannot hover, so its first tap on something that has a preview only points at it."""
        dragged, self.x, self.y, self._held_y, self._dragged = self._dragged, x, y, None, False
        target, screen = self.under(self.targets()), self.app.screen
        if dragged:
            return
        if not target:
            if isinstance(screen, BoardScreen) and screen.moving:
                self.press(A)
            return
        previewing = finger and target.previews and not self.is_armed(target)
        if target.point:
            target.point()
        self._armed = (screen, target.box) if previewing or (target.previews and screen.task) else ()
        if not previewing:
            target.choose()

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
