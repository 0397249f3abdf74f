"""The large layout on a PC, with or without a window."""

import gc
import os
import platform
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from anyascii import anyascii
from PIL import Image

from oware_core.coaching.verdicts import WINDOW_EFFORT
from oware_core.records.remarks import Remark, one_line
from oware_handheld.screens.base.menu import Choice, Item
from oware_handheld.screens.base.screen import Screen
from oware_host.more import show_more
from oware_host.opening import open_record, tell
from oware_host.saves.keeper import Keeper
from oware_host.saves.reading import MOST_BYTES, is_a_save
from oware_host.saves.restoring import offer_to_restore, undoing
from oware_host.session import Session, machine
from oware_tools.assets import store
from oware_tools.files import unused, write_atomically
from oware_tools.hosts import today
from oware_tools.hosts.desktop.painter import paint
from oware_tools.hosts.web.server import PORT
from oware_tools.languages import ENGLISH, led_by
from oware_tools.records.files import CurrentFolder, text_of

_WIDEST_NAME = 310  # of a file, in a menu


def _name(text: str) -> str:
    """A file's name need not be valid text."""
    return one_line(text.encode(errors="replace").decode())


class _FolderAndClipboard(CurrentFolder):
    def copy(self, fragment: str, then: Callable[[str, bool], None]) -> None:
        """A window has no address of its own, so its links lead to where the page is kept, or else to `oware web`."""
        link = os.environ.get("OWARE_SITE", f"http://localhost:{PORT}/") + fragment
        try:
            pygame.scrap.put_text(link)
        except pygame.error:
            print(link)
            then(link, False)
        else:
            then(link, True)


class Desktop:
    def __init__(
        self,
        keeper: Keeper,
        seed: int,
        size: tuple[int, int],
        tone: Callable[..., None] | None,
        language: str = ENGLISH,
    ) -> None:
        gc.freeze()  # reading a save collects the garbage, and need not look through all of CPython's objects
        self.folder = store.large_folder()
        self.size, self._keeper = size, keeper
        self.full_screen = self.closing = False  # what the player has asked of the window
        self._warned: Screen | None = None  # the question that closing it has raised
        self.frame: dict[str, Any] = {}
        self._skipped_ms = 0
        self._outlet = _FolderAndClipboard()
        handheld = machine(str(self.folder), lambda: time.monotonic_ns() // 1_000_000 + self._skipped_ms, seed, keeper)
        handheld.today, handheld.tone = today, tone
        handheld.machine = ("about.window", b"Python " + platform.python_version().encode())
        handheld.languages, handheld.effort = led_by(language), WINDOW_EFFORT
        handheld.extras = (("more.heading", self._more), ("more.quit", self.close))
        self.session = Session(handheld, size, self._outlet)
        self.session.view.art.romanise = anyascii
        self.app = self.session.app

    def close(self) -> None:
        """Work that is not saved is asked about, once."""
        if self._warned is self.app.screen:
            self._close()
        else:
            self.session.whereabouts.make_way(self._close)
            self._warned = self.app.screen

    def _close(self) -> None:
        self.closing = True

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen

    def open_file(self, path: str) -> None:
        """It may be a record or a save, whatever it is called."""
        make_way = self.session.whereabouts.make_way
        try:
            with open(path, "rb") as file:
                content = file.read(MOST_BYTES + 1)
            if not is_a_save(path, content):
                open_record(self.app, self._outlet, text_of(content), make_way)
            elif len(content) > MOST_BYTES:
                raise Remark("restore.too_large")
            else:
                offer_to_restore(self.app, self._keeper, content, make_way)
        except Remark as fault:
            tell(self.app, "opening.failed", [fault])
        except OSError:
            tell(self.app, "opening.failed", [Remark("opening.unreadable", file=_name(Path(path).name))])

    def settle(self) -> None:
        """Run until the game waits for the player, without resting."""
        while self.app.busy:
            self._skipped_ms += max(0, self.session.advance())

    def press(self, *roles: str) -> None:
        self.session.answer()
        self.settle()
        for role in roles:
            self.session.press(role)
            self.session.answer()
            self.settle()

    def changed(self) -> bool:
        """Bring `frame` up to date, and return whether that has changed it."""
        frame = self.session.frame()
        self.frame = frame or self.frame
        return bool(frame)

    def paint(self, surface: pygame.Surface) -> None:
        """The surface may have more pixels than the window's size says, on a dense screen."""
        paint(surface, self.frame["scene"], self.frame["scale"] * surface.get_width() / self.size[0], self.folder)

    def picture(self) -> Image.Image:
        surface = pygame.Surface(self.size)
        self.changed()
        self.paint(surface)
        return Image.frombytes("RGB", self.size, pygame.image.tobytes(surface, "RGB"))

    def _more(self) -> None:
        show_more(
            self.app,
            self._outlet,
            ("more.open", lambda: self._list_files(".ogn", "more.open", "opening.where", "opening.none")),
            ("more.back_up", self._back_up),
            ("more.restore", lambda: self._list_files(".save", "more.restore", "restore.where", "restore.none")),
            *undoing(self.app, self._keeper),
            ("more.full_screen", self.toggle_full_screen),
        )

    def _back_up(self) -> None:
        path = unused(Path("oware.save"))
        try:
            write_atomically(path, self._keeper.file_of(self.app.profile, self.app.match))
            message = "backup.written"
            print(f"Saved {path.resolve()}")
        except OSError as error:
            message = "backup.not_written"
            print(f"Cannot write {path.resolve()}: {error.strerror}")
        tell(self.app, "more.back_up", [Remark(message, file=path.name)])

    def _list_files(self, suffix: str, heading: str, where: str, none: str) -> None:
        """List those in the current folder, which is where an export or a backup goes."""
        app, view = self.app, self.session.view
        more: Screen = app.screen
        paths = sorted(path for path in Path().glob("*") if path.suffix.lower() == suffix)
        items = [
            Item(
                view.clipped(_name(path.stem).removeprefix("oware-").encode(), _WIDEST_NAME),
                partial(self.open_file, str(path)),
            )
            for path in paths
        ]

        def back() -> None:
            app.show(more)

        app.show(Choice(app, heading, where if items else none, back, *items or [Item("do.back", back)]))
