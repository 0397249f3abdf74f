"""The game's own App, given a Blinka display and controls that we work."""

import gc
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from PIL import Image

from oware_core.game import Game
from oware_core.records.reading import Record
from oware_handheld.buttons import Buttons
from oware_handheld.devices.battery import Battery
from oware_handheld.devices.boards import BOARDS, Board, describe
from oware_handheld.devices.handheld import Handheld
from oware_handheld.devices.lights import Lights
from oware_handheld.devices.roles import DIRECTIONS, DOWN, HOUSES, LEFT, RIGHT, START, TOP_ROW, UP, A, B
from oware_handheld.display.art import Art
from oware_handheld.kernel.app import App
from oware_handheld.kernel.boot import start
from oware_handheld.kernel.sound import TICKS_MASK
from oware_host.exporting import export_file, export_match
from oware_host.opening import open_game
from oware_host.saves.keeper import Keeper
from oware_tools.assets import store
from oware_tools.errors import UsageError
from oware_tools.hosts import today
from oware_tools.hosts.simulator.clicks import ClickableView
from oware_tools.hosts.simulator.drive import SimulatedDrive
from oware_tools.hosts.simulator.panel import Panel
from oware_tools.installing.drive import board_named
from oware_tools.languages import ENGLISH, led_by
from oware_tools.records.files import CurrentFolder
from oware_tools.rig.cell import Cell
from oware_tools.rig.controls import Controls
from oware_tools.rig.flash import Flash

Action = tuple[str, int, int]  # as `Controls.work` takes it
_CENTRE = 32768
_LEANS = {UP: (_CENTRE, 0), DOWN: (_CENTRE, 65535), LEFT: (0, _CENTRE), RIGHT: (65535, _CENTRE)}


def parse_keys(text: str, board: Board) -> list[str]:
    known = dict.fromkeys((*DIRECTIONS, A, B, START, *board.roles))
    keys = text.lower().replace(",", " ").split()
    for key in keys:
        if key not in known:
            raise UsageError(f"there is no key '{key}'; this board's keys are {', '.join(known)}")
    return keys


def board_flash(board_id: str) -> Flash:
    return Flash(BOARDS[board_id].chip)


class _BlindPanel:
    """For long runs that nobody watches, where drawing would be most of the time taken."""

    def __init__(self, art: Art) -> None:
        self.text = lambda text, face, x, y: x + art.width(text, face)
        self.fill = self.picture = self.tile = self.show = self.light = lambda *arguments: None


class Simulator:
    """The clock moves only as the game rests, so a run repeats exactly. A window sets it to real time."""

    def __init__(
        self,
        board_id: str = "pybadge",
        seed: int = 0,
        flash: Flash | None = None,
        tone: Callable[..., None] | None = None,
        draws: bool = True,
        most_plies: int | None = None,
        clickable: bool = False,
        language: str = ENGLISH,
        keeper: Keeper | None = None,
    ) -> None:
        """It saves to the `flash` as a board does, unless it is given the window's `keeper`."""
        gc.freeze()  # reading a save collects the garbage, and need not look through all of CPython's objects
        self.board_id, self.seed = board_id, seed
        self.board = board = board_named(board_id)
        self.panel = Panel(board.size)
        self.controls = controls = Controls()
        self.clock_ms = 0
        self.steps = 0
        self.after_step: Callable[[int], None] | None = None
        self.script: list[tuple[int, str, int, int]] = []  # all that was done, to replay on a small interpreter
        stick: Any = controls.stick if board.extra == "stick" else None
        knob: Any = controls if board.extra == "knob" else None

        buttons = Buttons(controls, board.roles, board.names, stick, knob)
        handheld = Handheld(self.panel.display, buttons, lambda: self.clock_ms & TICKS_MASK, seed)
        describe(handheld, board)
        handheld.assets = str(store.folder(store.look_for(board)))
        handheld.languages = led_by(language)
        handheld.tone, handheld.has_volume = tone, True
        handheld.machine = (board_id.encode(), b"Simulated")
        self.cell = Cell(board_id)
        if board.battery:
            handheld.battery = Battery(self.cell, SimpleNamespace(usb_connected=False), board.battery[1:])
        self.colours = b""  # of its lights, as they were last sent
        if board.lights:
            handheld.lights = Lights(lambda pin, colours: setattr(self, "colours", colours), None, board.lights)
        handheld.export_file = lambda name, lines: export_file(self.app, CurrentFolder(), name, lines)
        handheld.export = lambda match: export_match(self.app, CurrentFolder(), match)
        self.flash = flash = flash or board_flash(board_id)
        self.first_flash = flash.copy()
        handheld.nvm, handheld.nvm_appends, handheld.drive = flash, flash.appends, SimulatedDrive(flash)
        handheld.most_plies = most_plies or handheld.most_plies
        if keeper:
            handheld.storage, handheld.most_plies, handheld.today = keeper, keeper.most_kept_plies, today
        handheld.open_view = partial(ClickableView, handheld) if clickable else None
        self.app: App = start(handheld)
        if not draws:
            self.app.view.panel = _BlindPanel(self.app.view.art)  # type: ignore[assignment]

    def open(self, game: Game, level: int | None) -> None:
        """Start on a given game, in place of the title."""
        open_game(self.app, Record(game), level)

    def picture(self) -> Image.Image:
        return self.panel.image

    def step(self) -> int:
        rest_ms = self.app.step()
        self.clock_ms += rest_ms
        self.steps += 1
        if self.after_step:
            self.after_step(rest_ms)
        return rest_ms

    def settle(self) -> None:
        """Run until the game waits for a press."""
        self.step()
        while self.app.busy or self.controls.events.waiting:
            self.step()

    def do(self, action: str, first: int = 0, second: int = 0) -> None:
        self.script.append((self.steps, action, first, second))
        if action == "wait":
            self.clock_ms += first
        elif action == "charge":
            self.cell.millivolts = first
        elif action == "plug":
            self.flash.drive.pc = True
        elif action in ("key", "lean", "turn"):
            self.controls.work(action, first, second)

    def actions(self, role: str) -> tuple[Action | None, Action | None]:
        """Return what a finger does on this board to press a role, and to let it go."""
        roles = self.board.roles
        if role == B and B not in roles and self.app.screen.mode != HOUSES:
            role = TOP_ROW[0]
        if role in roles:
            return ("key", roles.index(role), 1), ("key", roles.index(role), 0)
        if role in DIRECTIONS and self.board.extra == "stick":
            return ("lean", *_LEANS[role]), ("lean", _CENTRE, _CENTRE)
        if role in DIRECTIONS:
            return ("turn", 1 if role in (DOWN, RIGHT) else -1, 0), None
        return None, None

    def tap(self, role: str) -> None:
        """Press and let go, now, and stop as soon as the game has had the press."""
        down, up = self.actions(role)
        held_steps = 1
        if not down and role in (START, B):
            (down, up), held_steps = self.actions(A), 7
        assert down, role
        self.do(*down)
        for _ in range(held_steps):
            if held_steps > 1:
                self.do("wait", 120)
            self.step()
        if up:
            self.do(*up)
            self.step()

    def press(self, *roles: str) -> None:
        """Press each in turn, once the game waits for it."""
        self.settle()
        for role in roles:
            self.tap(role)
            self.settle()
