"""The page in real Chromium, worked as a person would work it: for the bench and the tests."""

import math
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import Thread
from typing import Any

from oware_core.game import Game
from oware_core.rules import LETTERS
from oware_handheld.model.match import Match
from oware_host.pointer import DOUBLE_TAP_MS
from oware_host.saves.reading import read
from oware_tools.errors import UsageError, need_extra
from oware_tools.hosts.web.server import server

PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_LOOKS = 3000  # for the player's turn, which is a minute's worth or more
_QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"


@contextmanager
def chromium() -> Iterator[Any]:
    try:
        from playwright.sync_api import sync_playwright
    except ImportError as error:
        raise need_extra("test", error)
    with sync_playwright() as playwright:
        names = [os.environ.get("OWARE_CHROMIUM"), "chromium", "chromium-browser", playwright.chromium.executable_path]
        path = next(filter(None, (shutil.which(name) for name in names if name)), None)
        if not path:
            raise UsageError("no Chromium: run `playwright install chromium`, or name yours in OWARE_CHROMIUM")
        yield playwright.chromium.launch(executable_path=path, args=_QUIET.split())


@contextmanager
def served(files: Mapping[str, bytes]) -> Iterator[str]:
    """Yield the address of those files."""
    with server(files, 0) as serving:
        Thread(target=serving.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://localhost:{serving.server_port}/"
        serving.shutdown()


def _is_same_screen(label: str, last: str) -> bool:
    """A house's label ends in a comma. Neither that nor a step through a game leaves the screen."""
    return all(each.endswith(",") or each == "Previous" for each in (label, last))


class Tab:
    def __init__(self, context: Any, address: str, finger: bool, between_ms: int = 0) -> None:
        self.page = page = context.new_page()
        self.finger = finger
        self._between_ms = between_ms  # the pause between two taps
        self._last_tap = "", (-99.0, -99.0)  # its label and place
        self.errors: list[str] = []
        self.asked: list[str] = []  # every address
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.asked.append(request.url))
        page.goto(address)

    def _note(self, message: Any) -> None:
        if message.type in ("error", "warning") or "Error" in message.text:  # Python prints its own as plain lines
            self.errors.append(message.text)

    def mark(self, name: str) -> float:
        """Wait for the "title" or the "tables", and return the milliseconds that they took."""
        return self.until(f"performance.getEntriesByName('{name}')[0]?.startTime")

    def until(self, expression: str) -> Any:
        return self.page.wait_for_function(f"() => {expression}", polling=10).json_value()

    def tap(self, *labels: str) -> None:
        """Tap or click, in turn, whatever starts with each label."""
        for label in labels:
            target = self.page.locator("#targets button", has_text=re.compile("^" + re.escape(label))).first
            target.wait_for(state="attached")
            self.until("targets.ariaBusy !== 'true'")
            box = target.bounding_box()
            place = (box["x"] + box["width"] / 3, box["y"] + box["height"] / 2)
            if math.dist(place, self._last_tap[1]) < 60 and not _is_same_screen(label, self._last_tap[0]):
                self.page.wait_for_timeout(DOUBLE_TAP_MS)  # or it could pass for the second of a double tap
            self._last_tap = label, place
            (self.page.touchscreen.tap if self.finger else self.page.mouse.click)(*place)
            if self._between_ms:
                self.page.wait_for_timeout(self._between_ms)
            if label == "New game":
                self._answer_any_welcome()

    def _answer_any_welcome(self) -> None:
        answer = "I know the rules"
        self.page.locator("#targets button", has_text=re.compile(f"^(Start|{answer})")).first.wait_for(state="attached")
        if answer in self.labels():
            self.tap(answer)

    def labels(self) -> list[str]:
        return self.page.locator("#targets button").all_text_contents()

    def heard(self) -> list[str]:
        return self.page.locator("#speech p").all_text_contents()

    def hear(self, words: str) -> None:
        self.page.locator("#speech p", has_text=words).first.wait_for(state="attached")

    def save(self) -> bytes:
        return bytes.fromhex(
            self.page.evaluate("(localStorage['oware.save'] ?? '') + (localStorage['oware.save.last'] ?? '')")
        )

    def match(self) -> Match:
        match = read(self.save()).match
        assert match
        return match

    def turn(self) -> Game | None:
        """Wait for the player's turn, playing on through any offer, and return the game; or None once it is over."""
        for _ in range(_LOOKS):
            labels = self.labels()
            if "Play on" in labels:
                self.tap("Play on")
            elif "Title" in labels:
                return None
            elif "Sow" in labels:
                self.page.evaluate("new Promise((done) => setTimeout(done, window.guard ?? 300))")
                if "Sow" in self.labels():
                    return self.match().game
            else:
                self.page.wait_for_timeout(20)
        raise TimeoutError(f"the player's turn never came, and the page offers {labels}")

    def sow(self, house: int) -> None:
        self.tap(*[LETTERS[house] + ","] * (1 + self.finger))
