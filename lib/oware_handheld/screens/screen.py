"""What every screen has."""

from oware_handheld.devices.buttons import LIST, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from oware_handheld.kernel.app import App

    Action = Callable[[], object]

GUARD_MS = 250  # after seeds stop moving, a press meant to hurry them must do nothing else


class Screen:
    mode = LIST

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

    def prompts(self, *pairs: tuple[str, str]) -> str:
        """Word (button, what it does) pairs for this board, leaving off the last ones that do not fit."""
        said = []  # as bytes, since a board is slow to make strings
        for role, action in pairs:
            name = self.app.buttons.name(role, self.mode)
            if not name and action == "back":
                name = self.app.buttons.name(START, self.mode)  # which goes back too
            if name:
                button, does = name.encode(), action.encode()
                said.append(button if button.lower() == does else button + b" " + does)
        spare = self.app.view.layout.columns + 1 - sum([len(words) + 1 for words in said])
        while spare < 0:
            spare += len(said.pop()) + 1
        return (b"  " if spare >= len(said) - 1 else b" ").join(said).decode()
