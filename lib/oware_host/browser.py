"""The game in a browser. `page` is the JavaScript around it, which is in `oware_tools/hosts/web/page`.

Only strings and numbers cross between the two, so bytes go as hex.
"""

import json
import sys
import time

import page

from oware_core.coaching.verdicts import BROWSER_EFFORT
from oware_core.engine.engine import Engine
from oware_core.records.reading import MOST_BYTES
from oware_core.records.remarks import Remark
from oware_handheld.screens.home.title import Title
from oware_host.exporting import Outlet
from oware_host.going_back import go_back, return_to
from oware_host.more import show_more
from oware_host.opening import open_record, tell
from oware_host.saves.keeper import BROKEN, Keeper, Place
from oware_host.saves.restoring import offer_to_restore, undoing
from oware_host.session import Session, machine

if False:  # for the type checker alone
    from collections.abc import Callable


class _Stores(Place):
    """Local storage has the first copy, and is slow to reach the disk. IndexedDB has the second."""

    first_may_lag = True

    def __init__(self) -> None:
        self._base = b""  # as the page has it

    def read(self) -> list[bytes | None]:
        first = self._copy(0)
        return [first, first if page.copiesAgree() else self._copy(1)]

    def _copy(self, number: int) -> bytes | None:
        text = page.readCopy(number)
        return bytes.fromhex(text) if text else None

    def write(self, base: bytes, last: bytes) -> None:
        new, self._base = "" if base is self._base else base.hex(), base
        page.writeCopies(new, last.hex())

    def names(self) -> list[str]:
        return page.asideNames().split()

    def get(self, name: str) -> bytes:
        return bytes.fromhex(page.getAside(name))

    def put(self, name: str, content: bytes) -> None:
        page.putAside(name, content.hex())


def _today() -> tuple[int, ...]:
    return tuple(map(int, page.today().split()))


class _Downloads(Outlet):
    then: "Callable[[str, bool], None]"  # what waits to hear of the clipboard

    def save(self, name: str, text: str) -> tuple[str, str]:
        page.download(name, text.encode().hex())
        return "export.downloaded", name

    def copy(self, fragment: str, then: "Callable[[str, bool], None]") -> None:
        self.then = then
        page.copy(fragment)


class Browser:
    def __init__(self, seed: int, width: int, height: int, typing: bool, languages: str) -> None:
        self._keeper, self._outlet, self._new_tables = Keeper(_Stores()), _Downloads(), False
        handheld = machine("/assets", time.ticks_ms, seed, self._keeper)  # type: ignore[attr-defined]
        handheld.languages, handheld.effort, handheld.today = languages.split(), BROWSER_EFFORT, _today
        handheld.machine = ("about.browser", b"MicroPython %d.%d" % sys.implementation.version[:2])
        handheld.tone, handheld.extras = page.tone, (("more.heading", self._more),)
        self.session = Session(handheld, (width, height), self._outlet)
        self.session.view.has_own_field = True
        self.session.typing = typing
        self.session.answer()

    def _more(self) -> None:
        app, keeper = self.session.app, self._keeper
        rows = [("more.open", page.pick), ("more.download", self._download), ("more.restore", page.pick)]
        rows += undoing(app, keeper) + [("more.download_damaged", self._download_damaged)] * bool(
            keeper.set_aside(BROKEN)
        )
        rows += [
            ("more.install", lambda: tell(app, "more.install", [Remark("more.install.text")]))
        ] * page.installsByHand
        show_more(app, self._outlet, *rows + [("more.full_screen", page.fullScreen)] * page.hasFullScreen)

    def resize(self, width: int, height: int) -> None:
        self.session.resize(width, height)

    def keep_still(self, still: bool) -> None:
        self.session.view.still = still

    def resume(self, place: str, link: str, unsaved: bool) -> None:
        """Go to the link that the page was opened with, or to where the player was before a reload."""
        if link:
            self.open_link(link, unsaved)
        elif isinstance(self.session.app.screen, Title):  # and so there is nothing to be told or asked first
            return_to(self.session.app, place)
            self.session.answer()

    def open_link(self, link: str, unsaved: bool) -> None:
        open_record(self.session.app, self._outlet, link, self.session.whereabouts.make_way, unsaved)
        self.session.attend()

    def go_back(self) -> None:
        go_back(self.session.app, self.session.press)
        self.session.answer()

    def set_text(self, text: str) -> None:
        if field := self.session.field():
            field.set_text(text)
        self.session.answer()

    def copied(self, link: str, worked: bool) -> None:
        self._outlet.then(link, worked)
        self.session.answer()

    def apologise(self, error: str) -> None:
        self.session.apologise(RuntimeError(error))

    def written(self, copies: int) -> None:
        """The page has heard how its last write went."""
        self._keeper.written(copies)
        self.session.answer()

    def whole_tables(self) -> None:
        """The engine's whole data has taken the place of the little that came first."""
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
        app = self.session.app
        page.download("oware.save", self._keeper.file_of(app.profile, app.match).hex())

    def _download_damaged(self) -> None:
        for name in self._keeper.set_aside(BROKEN):
            page.download(name, page.getAside(name))

    def open_save(self, content_in_hex: "str | None") -> None:
        """It is None if the file is too large."""
        if content_in_hex is None:
            tell(self.session.app, "opening.failed", [Remark("restore.too_large")])
        else:
            content = bytes.fromhex(content_in_hex)
            offer_to_restore(self.session.app, self._keeper, content, self.session.whereabouts.make_way)
        self.session.attend()

    def open_record(self, name: str, size: int, text: "str | None") -> None:
        """`text` is None if it is too large or could not be decoded."""
        app = self.session.app
        if size > MOST_BYTES:
            tell(app, "opening.failed", [Remark("reader.too_large")])
        elif text is None:
            tell(app, "opening.failed", [Remark("opening.unreadable", file=name)])
        else:
            open_record(app, self._outlet, text, self.session.whereabouts.make_way)
        self.session.attend()
