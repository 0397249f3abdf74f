"""All that the game needs from a machine."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from busdisplay import BusDisplay

    from oware_handheld.devices.buttons import Buttons


class Handheld:
    """`hardware` makes one for a board; the simulator and the tests make their own."""

    def __init__(self, display: "BusDisplay", buttons: "Buttons", ticks_ms: "Callable[[], int]", seed: int) -> None:
        self.display = display
        self.buttons = buttons
        self.ticks_ms = ticks_ms  # wraps at 2**29
        self.seed = seed
        self.mono = False
        self.nvm: Any = None
        self.nvm_appends = False  # whether blank bytes of the nvm can be written without an erase
        self.tone: Callable[[int], None] | None = None  # starts a pitch in hertz; 0 stops it
        self.export: Callable[[Iterator[str]], str] = _print_record  # returns where the record went


def _print_record(lines: "Iterator[str]") -> str:
    for line in lines:
        print(line)
    return "The game is printed on the USB console."
