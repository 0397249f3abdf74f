"""What every screen has.

A screen says what kind it is by its base class: `Menu`, `Page`, `BoardScreen` or `BoardEditor`. A window
or a browser points and chooses through the methods of those.
"""

from micropython import const

from oware_handheld.devices.roles import LIST, START, B

if False:  # for the type checker alone
    from collections.abc import Callable, Iterable, Iterator

    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link

    Action = Link | Callable[[], object]

GUARD_MS = const(250)  # after seeds stop moving, a press meant to hurry them must do nothing else


class Screen:
    mode = LIST  # how it listens to the buttons
    portrait: int | None = None  # the level whose face a large screen may show beside the board
    has_board = False  # whether it is a `BoardScreen`, which a board's lights can show
    narrated = True  # whether a screen reader is told of its changes, and not only of its opening

    def __init__(self, app: "App") -> None:
        self.app = app
        self.stale = True  # it must be drawn again
        self.task: Iterator[int] | None = None  # long work in short steps; it yields milliseconds to wait
        self.wait_ms = 0

    def press(self, key: str) -> None:
        """A button was pressed."""

    def draw(self) -> None:
        """Tell the view all that should be on show."""

    def leave(self) -> None:
        """Another screen is about to be shown."""

    def make_room(self) -> None:
        """Free any heap that the screen can do without, since a save or other slow work has run out."""

    def has_idle_work(self) -> bool:
        """Whether it has work that can wait, which is done only in the time that the loop would rest."""
        return False

    def do_idle_work(self) -> None:
        """Do a few milliseconds of that."""

    def is_timed(self) -> bool:
        """Whether a player's clock is running."""
        return False

    def pass_time(self, elapsed_ms: int) -> None:
        """So much has passed with the screen up, and the machine awake."""

    def redraw(self) -> None:
        self.stale = True

    def begin(self, task: "Iterator[int] | None") -> None:
        self.task, self.wait_ms, self.stale = task, 0, True

    def advance(self, elapsed_ms: int) -> None:
        task = self.task
        self.wait_ms = max(0, self.wait_ms - elapsed_ms)
        if task and not self.wait_ms:
            try:
                self.wait_ms = next(task)
            except StopIteration:
                if task is self.task:
                    self.task = None

    def back_button(self) -> str:
        """Return B, or START where B is a house's key. Both go back."""
        return B if self.app.buttons.name(B, self.mode) else START

    def prompts(self, *pairs: tuple[str, str]) -> None:
        """Show (button, what it does) pairs."""
        self.app.view.prompts(self.named(pairs))

    def named(self, pairs: "Iterable[tuple[str, str]]") -> "list[tuple[Text, Text]]":
        """Return the pairs for the buttons that this board has, with its names for those."""
        named: list[tuple[Text, Text]] = []
        for role, action in pairs:
            if name := self.app.buttons.name(role, self.mode):
                named.append((name, action))
        return named
