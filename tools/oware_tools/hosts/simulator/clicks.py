"""Clicking on a handheld's own screen, in the simulator's window."""

from typing import Any

from oware_handheld.devices.button_names import ACTIONS
from oware_handheld.devices.handheld import Handheld
from oware_handheld.devices.panel_choice import open_panel
from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, ROW, UP, A
from oware_handheld.display.board import BoardView, turn
from oware_handheld.display.style import KEY_ENDS
from oware_handheld.display.view import View
from oware_handheld.display.words import Words
from oware_handheld.kernel.app import App
from oware_handheld.screens.base.board_editor import BoardEditor
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.text_entry import TextEntry
from oware_host.pointer import Pointer
from oware_host.targets import Target


class _NotedBoard(BoardView):
    def __init__(self, view: "ClickableView", y: int, house_counts: bool, bowl_counts: bool) -> None:
        super().__init__(view, y, house_counts, bowl_counts)
        view.board_y = y


class ClickableView(View):
    """It notes where it has drawn each prompt, and the board."""

    own_board = _NotedBoard
    board_y = 0

    def __init__(self, handheld: Handheld, words: Words) -> None:
        super().__init__(*open_panel(handheld), words, lambda: None)
        self.pairs: Any = []
        self.starts: list[int] = []

    def strip(self, key: int, content: object, covered: bool = False) -> bool:
        changed = super().strip(key, content, covered)
        if changed and key == self.layout.prompts_y:
            self.pairs, self.starts = [], []
        return changed

    def prompts(self, pairs: Any, inset: int = 0, from_the_end: bool = False) -> None:
        super().prompts(pairs, inset, from_the_end)
        self.pairs = pairs[len(pairs) - len(self.starts) :] if from_the_end else pairs

    def pill(self, ends: int, x: int, y: int, width: int, edge: int) -> None:
        super().pill(ends, x, y, width, edge)
        if ends == KEY_ENDS:
            self.starts.append(x)

    def clear(self) -> None:
        super().clear()
        self.starts = []


class Clicks(Pointer):
    """Its presses go straight to the game, since some boards have no button for them."""

    def __init__(self, app: App) -> None:
        waiting, poll = list[str](), app.buttons.poll
        app.buttons.poll = lambda *arguments: waiting.pop(0) if waiting else poll(*arguments)  # type: ignore[method-assign]
        super().__init__(app, waiting.append)

    def house_box(self, house: int) -> tuple[int, int, int, int]:
        screen = self.app.screen
        turned = isinstance(screen, BoardScreen) and screen.turned
        layout, place = self.app.view.layout, turn(house) if turned else house
        x, y = layout.tile_width * (1 + min(place, 11 - place)), self.app.view.board_y + layout.rim  # type: ignore[attr-defined]
        if place > 11:
            return layout.tile_width * 7 * (place == 12), y, layout.tile_width, 2 * layout.tile_height
        return x, y + layout.tile_height * (place < 6), layout.tile_width, layout.tile_height

    def buttons(self) -> list[Target]:
        view: Any = self.app.view
        screen, layout, found = self.app.screen, view.layout, []
        roles = {self.app.buttons.name(role, screen.mode): role for role in (*ACTIONS, LEFT, RIGHT)}
        top = layout.prompts_y - layout.line_pitch + layout.stroke
        for (name, label), left, right in zip(view.pairs, view.starts, [*view.starts[1:], layout.width]):
            found.append(
                Target(view.say(label), (left, top, right - left, layout.height - top), self.presser(roles[name]))
            )
        width, height = layout.width, top - layout.body_y
        if screen.mode == ROW and not isinstance(screen, BoardEditor):  # each side steps its way, and the middle is A
            areas = {role: (at * width / 3, 0, width / 3, top) for at, role in enumerate((LEFT, A, RIGHT))}
        elif isinstance(screen, TextEntry):  # the arrows over and under a letter
            middle = (layout.body_y + layout.message_y) / 2
            areas = {UP: (0, 0, width, middle), DOWN: (0, middle, width, layout.body_y + height - middle)}
        else:
            areas = {}
        return found + [Target(role.encode(), box, self.presser(role)) for role, box in areas.items()]
