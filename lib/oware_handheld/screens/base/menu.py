"""Menus and questions."""

from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display import widgets
from oware_handheld.display.style import BAR_ENDS, CHOSEN, DIM, FROM_RIGHT, GOLD, PLAIN, POINT_LEFT, POINT_RIGHT, TRACK
from oware_handheld.screens.base.screen import Screen

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action


class Item:
    """A row of a menu. A chooses it."""

    change: "Callable[[int], None] | None" = None  # see `Option`

    def __init__(self, label: "Text", action: "Action", value: "Text" = b"") -> None:
        self.name = self.label = label  # the name stays as it was given, and so finds the row in any language
        self.value = value  # shown at the right
        self.action = action

    def words(self, view: "View") -> tuple[bytes, bytes]:
        """Return the label and the value. They are looked up when first in sight, and kept for quick scrolling."""
        if not (isinstance(self.label, bytes) and isinstance(self.value, bytes)):
            self.label, self.value = view.say(self.label), view.say(self.value)
        return self.label, self.value


class Option(Item):
    """A row whose value changes."""

    def __init__(self, label: "Text", change: "Callable[[int], None]", value: "Text") -> None:
        """`change` is given -1 for left, and 1 for right or A."""
        super().__init__(label, lambda: change(1), value)
        self.change = change


def _draw_row(view: "View", y: int, label: bytes, value: bytes, chosen: bool) -> None:
    """Draw a row of a menu, with its top at `y`. The bar has a strip of its own, to stay put while a menu scrolls."""
    layout = view.layout
    barred = chosen and layout.bar > 0
    x, end, baseline = layout.margin, layout.width - layout.margin - layout.stroke, y + layout.row_drop
    moved = view.strip(-y, chosen)
    if moved and barred:
        view.pill(BAR_ENDS, x, y, end - x, 1)
    elif moved and chosen:
        view.text(POINT_RIGHT, x - 2, baseline)
    inset, covered = 4 * layout.stroke, moved and layout.bar > 0
    if view.strip(y, (label, barred), covered):
        view.text(label, x + inset + (0 if layout.bar else 1), baseline, CHOSEN if barred else PLAIN)
    if view.strip(y + 1, (value, barred), covered):
        end, face = end - (inset if layout.bar else 0), CHOSEN if barred else DIM
        if b"\t" in value:  # which makes two columns of it
            first, value = value.split(b"\t")
            view.text(first, end - view.art.width(b"00000", PLAIN), baseline, face, FROM_RIGHT)
        view.text(value, end, baseline, face, FROM_RIGHT)


def _draw_scroll_bar(view: "View", y: int, rows: int, first: int, count: int) -> None:
    """Show which `rows` of `count` are in sight, if not all are."""
    layout = view.layout
    if view.strip(layout.height, (rows, first, count), covered=rows < count) and rows < count:
        x, height = layout.width - layout.margin, (rows - 1) * layout.row_pitch + view.art.above[PLAIN]
        y += layout.row_drop - view.art.above[PLAIN]
        view.fill(TRACK, x, y, layout.stroke, height)
        top = height * first // count
        view.panel.fill(GOLD, x, y + top, layout.stroke, height * (first + rows) // count - top)


class Menu(Screen):
    has_graph = False  # above the rows, for `choose_on_graph`

    def __init__(self, app: "App", heading: "Text", back: "Action | None", row: "Text" = "") -> None:
        """It opens at the `row` with that name, or else at the first."""
        super().__init__(app)
        self.heading = heading
        self.corner: Text = b""
        self.notes: list[tuple[bytes, int]] = []  # lines of text above the items, each with its face
        self.chosen = 0
        self._opens_at = row
        self._back = back
        self._items: list[Item] = []
        self.first = 0  # of the items in sight
        self.top = self.rows = 0  # where they were last drawn, and how many there was room for
        self._prompted: bool | None = None  # as last drawn

    def list_items(self) -> list[Item]:
        raise NotImplementedError

    def items(self) -> list[Item]:
        """Return the items, which are listed again only after `relist`."""
        self._items = self._items or self.list_items()
        if self._opens_at:
            self.chosen, self._opens_at = [item.name for item in self._items].index(self._opens_at), ""
        return self._items

    def row(self) -> "Text":
        """Return the name of the row that is pointed at."""
        return self.items()[self.chosen].name

    def relist(self) -> None:
        self._items, self.stale = [], True

    def explain(self, text: "Text", face: int = PLAIN) -> None:
        self.notes += [(line, face) for line in widgets.wrap(self.app.view, self.app.say(text))]

    def setting(self, label: str, setting: int, values: "tuple[Text, ...]") -> Option:
        settings = self.app.profile.settings

        def change(step: int) -> None:
            settings[setting] = (settings[setting] + step) % len(values)
            self.app.light()

        return Option(label, change, values[settings[setting]])

    def point_at(self, row: int) -> None:
        self.chosen, self.stale = row, True

    def scroll(self, rows: int) -> None:
        """Move the rows in sight, and take the cursor along if it would be left behind."""
        first = max(0, min(self.first + rows, len(self.items()) - self.rows))
        if first != self.first:
            self.first = first
            self.point_at(max(first, min(self.chosen, first + self.rows - 1)))

    def choose_on_graph(self, along: float) -> None:
        """A pointer has chosen the place so far along the graph, from 0 to 1."""

    def press(self, key: str) -> None:
        item = self.items()[self.chosen]
        if key in (UP, DOWN):
            self.point_at((self.chosen + (1 if key == DOWN else -1)) % len(self.items()))
        elif key in (B, START) and self._back:
            self.app.do(self._back)
        elif item.change and key in (LEFT, RIGHT):
            self.relist()
            item.change(-1 if key == LEFT else 1)
        elif key == A:
            self.relist()  # first, to free the items' heap for the next screen
            self.app.do(item.action)

    def draw_top(self) -> int:
        """Draw what is above the items, and return where they start."""
        view, layout = self.app.view, self.app.view.layout
        widgets.heading(view, self.heading, self.corner)
        for number, (text, face) in enumerate(self.notes):
            widgets.line(view, number, text, face)
        return layout.body_y + len(self.notes) * layout.line_pitch + (layout.stroke if self.notes else 0)

    def draw(self) -> None:
        view, layout = self.app.view, self.app.view.layout
        top, items = self.draw_top(), self.items()
        self.chosen = min(self.chosen, len(items) - 1)
        rows, most = (layout.body_end - top) // layout.row_pitch, (layout.height - top) // layout.row_pitch
        # The prompts give way if that spares scrolling, or if notes or a picture leave too little of the menu in sight.
        prompted = layout.buttons or len(items) <= rows or (len(items) > most and (top == layout.body_y or rows > 2))
        before, self._prompted = self._prompted, prompted
        if before is not None and before != prompted:  # the last row and the prompts share a place
            view.clear()
            self.draw_top()
        if not prompted:
            rows = most
            self.prompts()
        first = max(0, self.chosen - rows + 1, min(self.first, self.chosen, len(items) - rows))
        if scrolled := first - self.first:
            view.all_at_once()
        self.top, self.first, self.rows = top, first, rows
        for at in range(first, first + rows):
            label, value = items[at].words(view) if at < len(items) else (b"", b"")
            if at == self.chosen and items[at].change:
                value = POINT_LEFT + value + POINT_RIGHT
            # Wipe the row's old value first, since a long new label may overlap it.
            if scrolled and not (0 <= at - scrolled < len(items) and items[at - scrolled].value == value):
                view.strip(top + (at - first) * layout.row_pitch + 1, 0)
            _draw_row(view, top + (at - first) * layout.row_pitch, label, value, at == self.chosen)
        _draw_scroll_bar(view, top, rows, first, len(items))
        if prompted and self._back:
            self.prompts((A, "do.okay"), (B, "do.back"))
        elif prompted:
            self.prompts((A, "do.okay"))


class Choice(Menu):
    """A few lines of text, and a fixed list of answers."""

    def __init__(self, app: "App", heading: "Text", text: "Text", back: "Action", *answers: Item) -> None:
        super().__init__(app, heading, back)
        self._answers = answers
        if text:
            self.explain(text)

    def list_items(self) -> list[Item]:
        return list(self._answers)


class Ask(Choice):
    """A question whose safe answer comes first, so that a press too many does no harm."""

    def __init__(self, app: "App", heading: "Text", text: "Text", yes: str, action: "Action") -> None:
        screen = app.screen

        def back() -> None:
            app.show(screen)

        super().__init__(app, heading, text, back, Item("ask.go_back", back), Item(yes, action))
