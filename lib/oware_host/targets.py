"""What there is to point at on a screen, in any layout."""

from oware_core.rules import LETTERS
from oware_handheld.devices.roles import LEFT, RIGHT, A
from oware_handheld.display.style import CHOSEN, LOSS, POINT_LEFT, POINT_RIGHT
from oware_handheld.model.settings import PREVIEW
from oware_handheld.screens.base.board_editor import BoardEditor
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.menu import Menu

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_host.large.view import Box
    from oware_host.pointer import Pointer


class Target:
    works = True  # a button that does not work is shown faintly
    pointed = False  # the screen's own cursor is on it
    previews = False  # a finger's first tap only points at it

    def __init__(
        self, label: bytes, box: "Box", choose: "Callable[..., object]", point: "Callable[[], None] | None" = None
    ) -> None:
        self.label = label  # for a screen reader
        self.box = box
        self.choose = choose
        self.point = point

    def holds(self, x: float, y: float) -> bool:
        return holds(self.box, x, y)


def holds(box: "Box", x: float, y: float) -> bool:
    left, top, width, height = box
    return left <= x < left + width and top <= y < top + height


def on_screen(pointer: "Pointer") -> list[Target]:
    """Where two overlap, the first counts."""
    screen = pointer.app.screen
    if isinstance(screen, Menu):
        rows = range(screen.first, min(screen.first + screen.rows, len(screen.items())))
        found = [target for row in rows for target in _row(pointer, screen, row)]
        return found + [_graph(pointer, screen)] if screen.has_graph else found
    if isinstance(screen, BoardEditor):
        return [_slot(pointer, screen, slot) for slot in range(14)]
    if isinstance(screen, BoardScreen) and screen.takes_moves():
        return [_house(pointer, screen, house) for house in range(12)]
    return []


def _row(pointer: "Pointer", menu: Menu, row: int) -> list[Target]:
    view, layout, item = pointer.app.view, pointer.app.view.layout, menu.items()[row]
    (label, value), pitch = item.words(view), layout.row_pitch
    y = menu.top + (row - menu.first) * pitch + layout.row_drop - (pitch + view.art.above[CHOSEN]) // 2
    end = layout.width - layout.margin

    def point() -> None:
        if menu.chosen != row:
            menu.point_at(row)

    words = label + b", " + value.replace(b"\t", b", ") if value else label
    whole = Target(words, (layout.margin, y, end - layout.margin, pitch), pointer.presser(A), point)
    whole.pointed = menu.chosen == row
    if not (whole.pointed and item.change):
        return [whole]
    # Its value now has an arrow at each end, and each arrow has its half.
    half = view.art.width(POINT_LEFT + value + POINT_RIGHT, CHOSEN) // 2
    middle = end - 5 * layout.stroke - half
    reach = max(pitch, half + 5 * layout.stroke)
    return [
        Target(pointer.spoken("spoken.lower", label=label), (middle - reach, y, reach, pitch), pointer.presser(LEFT)),
        Target(pointer.spoken("spoken.higher", label=label), (middle, y, reach, pitch), pointer.presser(RIGHT)),
        whole,
    ]


def _graph(pointer: "Pointer", menu: Menu) -> Target:
    layout = pointer.app.view.layout
    width = layout.width - 2 * layout.margin
    box = (layout.margin, layout.body_y, width, menu.top - layout.body_y)

    def choose() -> None:
        menu.choose_on_graph((pointer.x - layout.margin) / width)

    return Target(pointer.spoken("spoken.graph"), box, choose)


def _slot(pointer: "Pointer", editor: BoardEditor, slot: int) -> Target:
    target = Target(editor.described(slot), pointer.house_box(slot), lambda: editor.point_at(slot))
    target.pointed = editor.slot == slot
    return target


def _house(pointer: "Pointer", screen: BoardScreen, house: int) -> Target:
    own = house // 6 == screen.seat

    def point() -> None:
        if own and not screen.moving and screen.cursors[screen.seat] != house:
            screen.point_at(house)

    def choose() -> None:
        if own or screen.moving:
            pointer.choose_house()
        else:
            screen.tell("no.theirs", LOSS)

    label = pointer.spoken("spoken.house", house=LETTERS[house].encode(), count=screen.game.board[house])
    target = Target(label, pointer.house_box(house), choose, point)
    target.pointed = screen.cursors[screen.seat] == house
    can_be_sown = own and not screen.moving and house in screen.game.legal_moves()
    target.previews = can_be_sown and bool(pointer.app.profile.settings[PREVIEW])
    return target
