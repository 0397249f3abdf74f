"""The game in a browser. `page` is the JavaScript around it, which is in `oware_tools/hosts/web/page`.

Only strings and numbers cross between the two, so bytes go as hex.
"""

import json
import sys
import time

import page

from oware_core.engine.engine import Engine
from oware_handheld.save.encoding import MAGIC, snapshot
from oware_handheld.save.restore import restore
from oware_handheld.save.storage import BLANK, CANNOT_SAVE, Storage
from oware_handheld.screens.base.menu import Ask
from oware_handheld.screens.base.page import Page
from oware_host.more import show_more
from oware_host.opening import open_record, tell
from oware_host.records.reading import MOST_BYTES
from oware_host.records.remarks import Remark
from oware_host.session import Session, machine

if False:  # for the type checker alone
    from collections.abc import Iterator

_SAVE_SIZE = 4096
_EFFORT = 4

sys.modules["traceback"] = sys  # the game only uses `print_exception`, which MicroPython has in `sys`


def _padded(content: bytes) -> bytes:
    return (content + BLANK * _SAVE_SIZE)[:_SAVE_SIZE]


class _Kept:
    """A board's nvm, which the page keeps."""

    def __init__(self, content: bytes) -> None:
        self.cells = bytearray(_padded(content))

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, where: slice) -> bytearray:
        return self.cells[where]

    def __setitem__(self, where: slice, value: bytes) -> None:
        self.cells[where] = value
        if not self.keep():
            raise OSError("the browser did not keep it")

    def keep(self) -> bool:
        return page.keep(bytes(self.cells).rstrip(BLANK).hex())


def _export(lines: "Iterator[str]") -> tuple[str, bytes]:
    page.download("oware-game.ogn", ("\n".join(lines) + "\n").encode().hex())
    return "export.downloaded", b"oware-game.ogn"


class Browser:
    def __init__(self, seed: int, width: int, height: int, typing: bool, saved: str, languages: str) -> None:
        self._seed, self._size, self._still = seed, (width, height), False
        self._languages, self._new_tables = languages.split(), False
        self._start(bytes.fromhex(saved), typing)

    def _start(self, save: bytes, typing: bool) -> None:
        handheld = machine("/assets", time.ticks_ms, self._seed)  # type: ignore[attr-defined]
        handheld.languages, handheld.effort = self._languages, _EFFORT
        handheld.nvm = self._kept = _Kept(save)
        handheld.tone, handheld.export, handheld.extras = page.tone, _export, (("more.heading", self._more),)
        self.session = Session(handheld, self._size)
        self.session.view.still, self.session.typing = self._still, typing
        self.session.answer()

    def _more(self) -> None:
        rows = [("more.open", page.pick), ("more.download", self._download), ("more.restore", page.pick)]
        show_more(self.session.app, *rows + [("more.full_screen", page.fullScreen)] * page.hasFullScreen)

    def resize(self, width: int, height: int) -> None:
        self._size = (width, height)
        self.session.resize(width, height)

    def keep_still(self, still: bool) -> None:
        self._still = self.session.view.still = still

    def put_down(self) -> None:
        """The tab is hidden, and may never be shown again."""
        self.session.app.save()

    def whole_tables(self) -> None:
        """The whole endgame tables have taken the place of the short ones that came first."""
        self._new_tables = True

    def advance(self) -> int:
        app = self.session.app
        if self._new_tables and not (app.screen.task or app.screen.has_idle_work()):
            app.engine, self._new_tables = Engine(), False
        return self.session.advance()

    def frame(self) -> str:
        frame = self.session.frame()
        return json.dumps(frame) if frame else ""

    def _download(self) -> None:
        """Download a fresh snapshot, so that the file is up to date even in a browser with no storage."""
        app, room = self.session.app, memoryview(bytearray(_SAVE_SIZE))
        length = snapshot(app.profile, app.match, room) or snapshot(app.profile, None, room)
        page.download("oware.save", _padded(bytes(self._kept.cells if app.storage.newer else room[:length])).hex())

    def open_file(self, name: str, size: int, start_in_hex: str, text: "str | None") -> None:
        """A file that was picked or dropped may be a save or a record, whatever it is called.

        `start_in_hex` is its first 4 KB, the size of a save. `text` is None if it is too large or could not be decoded.
        """
        content, app = bytes.fromhex(start_in_hex), self.session.app
        if name.lower().endswith(".save") or (content.startswith(MAGIC) and BLANK in content):
            self._offer_to_restore(content)
        elif size > MOST_BYTES:
            tell(app, "opening.failed", [Remark("reader.too_large")])
        elif text is None:
            tell(app, "opening.failed", [Remark("opening.unreadable", file=name)])
        else:
            open_record(app, text)
        self.session.answer()

    def _offer_to_restore(self, content: bytes) -> None:
        app, screen, storage = self.session.app, self.session.app.screen, Storage(_padded(content), True)
        profile, match = restore(storage)
        if storage.newer or not (storage.chain or profile.players or match):
            problem = "restore.newer" if storage.newer else "restore.no_save"
            app.show(Page(app, "opening.failed", problem, lambda: app.show(screen)))
            return
        text = app.say("restore.text", count=len(profile.players))
        app.show(Ask(app, "restore.heading", text, "restore.agree", lambda: self._restore(content)))

    def _restore(self, content: bytes) -> None:
        self._start(content, self.session.typing)
        storage = self.session.app.storage
        if not self._kept.keep():
            storage.nvm, storage.notice = None, CANNOT_SAVE
