"""Menus and questions."""

from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display.colours import DIM, GOLD, PLAIN
from oware_handheld.display.text import POINT_DOWN, POINT_LEFT, POINT_RIGHT, POINT_UP
from oware_handheld.screens.page import wrap
from oware_handheld.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from oware_handheld.kernel.app import App
    from oware_handheld.screens.screen import Action

    # (label, action), or for an option (label, change by +1 or -1, value)
    Item = tuple


class Menu(Screen):
    size = 1  # of the heading
    picture: "Group | None" = None

    def __init__(self, app: "App", heading: str, back: "Action | None", items: "list[Item] | None" = None) -> None:
        super().__init__(app)
        self.heading = heading
        self.corner = ""
        self.notes: list[tuple[str | bytes, int]] = []  # lines of (text, ink) above the items
        self.chosen = 0
        self._back = back
        self._items = items or []
        self._top = 0

    def items(self) -> "list[Item]":
        return self._items

    def explain(self, text: str) -> None:
        """Put two lines at most above the items."""
        self.notes = [(line, DIM) for line in wrap(text, self.app.view.layout.columns)]

    def option(self, label: str, setting: int, values: tuple[str, ...]) -> "Item":
        settings = self.app.profile.settings

        def change(step: int) -> None:
            settings[setting] = (settings[setting] + step) % len(values)
            self.app.light()

        return label, change, values[settings[setting]]

    def press(self, key: str) -> None:
        item = self.items()[self.chosen]
        self.stale = True
        if key in (UP, DOWN):
            self.chosen = (self.chosen + (1 if key == DOWN else -1)) % len(self.items())
        elif key in (B, START) and self._back:
            self._back()
        elif len(item) == 3 and key in (LEFT, RIGHT, A):
            item[1](-1 if key == LEFT else 1)
        elif key == A:
            item[1]()

    def draw(self) -> None:
        view, items = self.app.view, self.items()
        self.chosen = min(self.chosen, len(items) - 1)
        lines = list(self.notes)
        lines[:0] = [("", PLAIN)] * (self.size - 1)
        room = view.layout.lines - len(lines)
        if self.notes and room > len(items):
            lines.append(("", PLAIN))
        self._top = top = max(0, self.chosen - room + 1, min(self._top, self.chosen, len(items) - room))
        for at in range(top, min(len(items), top + room)):
            item, chosen = items[at], at == self.chosen
            text = (POINT_RIGHT if chosen else " ").encode() + item[0].encode()
            if len(item) == 3:
                text += b"\t" + (POINT_LEFT + item[2] + POINT_RIGHT if chosen else item[2] + " ").encode()
            lines.append((text, GOLD if chosen else PLAIN))
        more = (POINT_UP if top else " ") + (POINT_DOWN if top + room < len(items) else " ")
        corner = self.corner + more if len(items) > room else self.corner
        view.heading(self.heading, corner, self.size)
        view.page(lines, self.picture)
        does = "set" if len(items[self.chosen]) == 3 else "ok"
        view.footer(self.prompts((A, does), (B, "back")) if self._back else self.prompts((A, does)))


class Ask(Menu):
    """A question whose safe answer comes first, so that a press too many does no harm."""

    def __init__(self, app: "App", heading: str, text: str, yes: str, action: "Action") -> None:
        screen = app.screen

        def back() -> None:
            app.show(screen)

        super().__init__(app, heading, back, [("No, go back", back), (yes, action)])
        self.explain(text)
