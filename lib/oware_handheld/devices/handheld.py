"""All that the game needs from a machine."""

from micropython import const

from oware_handheld import ASSETS
from oware_handheld.buttons import Buttons

if False:  # for the type checker alone
    from collections.abc import Callable, Iterable
    from typing import Any

    from busdisplay import BusDisplay

    from oware_core.game import Game
    from oware_handheld.devices.battery import Battery
    from oware_handheld.devices.lights import Lights
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text, Words
    from oware_handheld.kernel.loader import Link
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player
    from oware_handheld.save.storage import Storage

MOST_PLIES = const(3000)  # that a board's game keeps, at a byte each
_ROOMY_PLIES = const(500)


class Handheld:
    """`hardware` makes one for a board; the simulator, a window and a browser make their own."""

    def __init__(self, display: "BusDisplay", buttons: Buttons, ticks_ms: "Callable[[], int]", seed: int) -> None:
        self.display = display
        self.buttons = buttons
        self.ticks_ms = ticks_ms  # wraps at 2**29
        self.seed = seed
        self.assets = ASSETS
        self.languages: list[str] = []  # the one to start in first. With none, the installer's list is read
        self.mono = False
        self.has_bus = False  # whether pixels can be sent straight to the display
        self.dims = False  # whether its light has levels: one that is only on or off goes out below 100%
        self.sleeps = True  # whether its screen goes off when it is left alone
        self.battery: Battery | None = None
        self.lights: Lights | None = None
        self.machine: tuple[Text, Text] = (b"?", b"?")  # what to call its board and its firmware
        self.nvm: Any = None
        self.nvm_appends = False  # whether blank bytes of the nvm can be written without an erase
        self.drive: Any = None  # a `devices.drive.Drive`, for the save's second copy
        self.storage: Storage | None = None  # for a host that has its own, in place of those
        self.today: Callable[[], tuple[int, ...]] | None = None  # the year, month and day, where there is a clock
        self.unloads = False  # whether its heap is too small for all of the code: see `kernel.loader`
        self.roomy = True  # whether start-up left it plenty of heap
        self.most_plies = MOST_PLIES
        self.effort = 1  # how many times as many nodes as a board it can spend on a review or an analysis
        self.tone: Callable[..., None] | None = None  # starts a pitch in hertz; 0 stops it
        self.has_volume = False  # whether that also takes a volume, from 0 to 2
        # Sends a game's record somewhere, and returns the words that say where. With none, it goes to the `console`.
        self.export: Callable[[Match], bytes] | None = None
        self.export_file: Callable[[str, Iterable[str]], bytes] | None = None  # likewise, given a name and the lines
        self.console: Callable[[str], object] = print
        self.open_view: Callable[[Words], View] | None = None  # for a host that does its own drawing
        self.extras: tuple = ()  # more rows for the title's menu: each one's label and action
        self.study: Callable[[Match | Game, Link], None] | None = None  # opens a study board, with a way back
        self.ask_name: Callable[[Player | None], None] | None = None  # for a host that has a keyboard

    def has_room(self, plies: int) -> bool:
        """Whether, beside a game of so many plies, it has the heap to load code ahead and to ponder."""
        return self.roomy and plies <= _ROOMY_PLIES
