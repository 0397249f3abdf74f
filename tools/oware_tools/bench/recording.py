"""A visit to the simulator, noted down so that it can be made again in real time, on a board's own firmware."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from unittest.mock import patch

import numpy
from PIL import Image

from oware_core.engine.engine import Engine
from oware_handheld.devices.roles import DIRECTIONS
from oware_handheld.kernel import tunes
from oware_tools.bench.board import unseen
from oware_tools.bench.drives import SEED, drive
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Action, Simulator
from oware_tools.installing.bundle import languages_for
from oware_tools.languages import ENGLISH
from oware_tools.rig.flash import Flash

Round = Callable[[Visitor], None]

NODE_MS = 0.5  # roughly what a board takes over a node of a search

_NO_CURSOR = ("Page", "Stepper")  # where a direction changes what is shown, and moves no cursor
_OPENING_STEPS = 3  # a screen that comes later than this is not the press's answer
_SILENCE_MS = 50  # which is longer than any rest in a tune
_LATE_MS = 4  # the most by which the simulator overruns a note
_NOTES = {note for name, tune in vars(tunes).items() if name.isupper() for note in zip(tune[::2], tune[1::2])}


def checksum(picture: Image.Image) -> int:
    """Return the CRC-32 of its pixels as a screen's controller holds them: RGB565, high byte first."""
    red, green, blue = numpy.asarray(picture, "u2").transpose(2, 0, 1)
    return zlib.crc32((red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype(">u2").tobytes())


def count_nodes(simulator: Simulator) -> Iterator[int]:
    """Yield how many nodes the engine has searched since the last time."""
    before = 0
    while True:
        nodes = simulator.app.engine.nodes
        yield nodes - before if nodes >= before else nodes  # each search counts from nothing
        before = nodes


@dataclass
class Press:
    """A press and what came of it, up to the next. A visit's first stands for power-on, and has no role.

    Pictures are given by their checksums.
    """

    role: str
    screen: str  # that it was made on
    actions: list[Action] = field(default_factory=list)  # what the finger did, with any `wait` while it held on
    engine_busy: bool = False  # whether it was made while the engine thought or pondered
    hurries: bool = False  # or while seeds moved
    answer: int | None = None  # the picture that answers it, unless it changes nothing
    moves_cursor: bool = False
    opens: str = ""  # the screen that answers it, if that is another
    flight: list[int] = field(default_factory=list)  # the frames of the first seeds to fly
    notes: list[int | None] = field(default_factory=list)  # how long each is meant to be, or None if it is cut short
    rested_ms: int = 0  # the time that the game itself let pass, before the next press
    nodes: int = 0  # about how many the engine searched
    drawn_ms: list[float] = field(default_factory=list)  # when a board would draw, estimated from those two
    picture: int = 0  # the one that the next press is made on,
    picture_ms: int = 0  # when so much of that time has passed since it first showed,
    picture_nodes: int = 0  # and so many of those nodes
    cut_short: bool = False  # whether the game is still at work then
    thinks_ms: int = 0  # that a player then takes over their move, while the board runs on
    left_ms: int = 0  # for which the board is left alone after that


@dataclass
class Visit:
    name: str
    nvm: bytes  # at power-on,
    file: bytes  # and the save's file then
    presses: list[Press]


class _Recorder:
    """Switches a simulator on, and listens in."""

    def __init__(self, board_id: str, flash: Flash | None) -> None:
        self.presses = [Press("", "")]
        # A drive may have room for only part of the endgame tables, and then the engine plays differently.
        engine = partial(Engine, f"{drive(board_id)}/lib/oware_core/data/")
        with patch("oware_handheld.kernel.boot.Engine", engine):
            self.simulator = simulator = unseen(board_id, flash, SEED, draws=True, tone=self._hear_tone)
        self._app = simulator.app
        self._app.handheld.languages = languages_for(simulator.board, False, ENGLISH)  # a small drive has only one
        self._picture = self._pixels = self._steps = 0
        self._searched = count_nodes(simulator)
        self._shown: dict[int, tuple[int, int]] = {}  # each picture since the press, and the time and nodes before it
        self._pressed_on: object = None
        self._landed = self._tapping = False
        self._hertz = self._heard_ms = 0
        self._tap, self._do = simulator.tap, simulator.do
        simulator.tap, simulator.do = self._hear_tap, self._hear_action  # type: ignore[method-assign]
        simulator.after_step = self._stepped

    def finish(self) -> None:
        """Note what the next press is made on. A person would let a tune end first."""
        simulator, press = self.simulator, self.presses[-1]
        while not self._app.busy and press.notes and (self._hertz or simulator.clock_ms < self._heard_ms + _SILENCE_MS):
            simulator.step()
        press.picture, press.cut_short = self._picture, self._app.busy
        rested_ms, nodes = self._shown[self._picture]
        press.picture_ms, press.picture_nodes = press.rested_ms - rested_ms, press.nodes - nodes

    def _hear_tap(self, role: str) -> None:
        self.finish()
        screen = self._app.screen
        name, thinking = type(screen).__name__, bool(getattr(screen, "thinking", 0))
        moving = bool(getattr(screen, "moving", None))
        press = Press(role, name, engine_busy=thinking or screen.has_idle_work(), hurries=moving)
        # The dots that show a search keep their own time, so its pictures cannot say when a cursor has moved.
        press.moves_cursor = role in DIRECTIONS and name not in _NO_CURSOR and not (thinking or moving)
        self.presses.append(press)
        self._shown, self._steps, self._landed = {self._picture: (0, 0)}, 0, False
        self._pressed_on = None if moving else screen
        self._tapping = True
        self._tap(role)
        self._tapping = False

    def _hear_action(self, action: str, first: int = 0, second: int = 0) -> None:
        if self._tapping:
            self.presses[-1].actions.append((action, first, second))
            self._steps = min(self._steps, 1) * (action != "wait")  # a hold counts from its end
        elif action == "wait":
            self.presses[-1].left_ms += first
        elif action == "think":
            self.presses[-1].thinks_ms += first
        self._do(action, first, second)

    def _hear_tone(self, hertz: int, volume: int = 1) -> None:
        now = self.simulator.clock_ms
        if self._hertz:
            meant = [ms for pitch, ms in _NOTES if pitch == self._hertz and 0 <= now - self._heard_ms - ms <= _LATE_MS]
            if self.presses[-1].notes:  # or it began before the press
                self.presses[-1].notes[-1] = meant[0] if meant else None
        if hertz:
            self.presses[-1].notes.append(None)
        self._hertz, self._heard_ms = hertz, now

    def _stepped(self, rest_ms: int) -> None:
        press, panel = self.presses[-1], self.simulator.panel
        self._steps += 1
        press.nodes += next(self._searched)
        if panel.pixels_sent != self._pixels:
            self._pixels, before, self._picture = panel.pixels_sent, self._picture, checksum(panel.image)
            self._shown.setdefault(self._picture, (press.rested_ms, press.nodes))
            if self._picture != before:
                self._drawn(press)
        press.rested_ms += rest_ms

    def _drawn(self, press: Press) -> None:
        screen = self._app.screen
        press.drawn_ms.append(press.rested_ms + NODE_MS * press.nodes)
        if self._steps <= _OPENING_STEPS and not press.opens:
            if self._pressed_on and screen is not self._pressed_on:
                press.answer, press.opens, press.moves_cursor = self._picture, type(screen).__name__, False
            elif press.answer is None:
                press.answer = self._picture
        flying = getattr(screen, "moving", None) and getattr(screen, "hand", None)
        if flying and not self._landed:
            press.flight.append(self._picture)
        elif press.flight:
            self._landed = True


def record(
    name: str, board_id: str, flash: Flash | None, round_: Round, visitor: Callable[[Simulator], Visitor] = Visitor
) -> Visit:
    recorder = _Recorder(board_id, flash)
    round_(visitor(recorder.simulator))
    recorder.finish()
    first = recorder.simulator.first_flash
    return Visit(name, bytes(first.cells), bytes(first.drive.file), recorder.presses)
