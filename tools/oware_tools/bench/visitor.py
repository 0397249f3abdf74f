"""Someone who uses a simulated board by its buttons alone."""

import random
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from oware_core.game import Game
from oware_core.notation import parse_move
from oware_handheld.devices.roles import BOTTOM_ROW, DOWN, LEFT, RIGHT, START, TOP_ROW, UP, A, B
from oware_handheld.display.asset_files import language
from oware_handheld.model.profile import MOST_LETTERS
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.base.page import Page
from oware_handheld.screens.base.text_entry import wheel
from oware_handheld.screens.learn.puzzle_progress import PER_GRADE
from oware_tools.assets import catalogue, course
from oware_tools.assets.lessons import lessons
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.languages import ENGLISH
from oware_tools.puzzles import listing

if False:  # for the type checker alone
    from oware_handheld.display.words import Text

PUZZLES = listing.read(course.PUZZLES)[0]


def _forms(name: str, code: str) -> list[str]:
    """Return a message's whole form, and any short one."""
    return [
        texts[0] for each in (catalogue.messages(True, code), catalogue.short_forms(code)) if (texts := each.get(name))
    ]


@cache
def _patterns(code: str) -> list[tuple[str, re.Pattern]]:
    return [
        (name, re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.{1,8})", re.escape(text.replace("\xa0", " ")))))
        for name in catalogue.messages(True, code)
        for text in _forms(name, code)
        if text.count("{") < 3 and text.count("{count}") < 2
    ]


@cache
def in_english(text: str, code: str) -> list[str]:
    """Return each English message that a text in some language may be, with its values."""
    found, text = [], text.replace("\xa0", " ").removesuffix("✓").strip()
    for name, pattern in _patterns(code):
        if match := pattern.fullmatch(text):
            found += [form.format_map(defaultdict(str, match.groupdict())) for form in _forms(name, ENGLISH)]
    return [text, *found]


class Visitor:
    """They go by the English words, whatever language the game is in."""

    def __init__(self, simulator: Simulator, patient: bool = False) -> None:
        """Unless `patient`, they skip the sowing, and seldom stop between presses."""
        self.simulator = simulator
        self.app = simulator.app
        self.dice = random.Random(simulator.seed)
        self.patient = patient
        self.knows_oware = True  # and says so when asked
        self._whim = random.Random(0)
        self.press()

    @property
    def screen(self) -> str:
        return type(self.app.screen).__name__

    @property
    def board_screen(self) -> BoardScreen:
        screen = self.app.screen
        assert isinstance(screen, BoardScreen) and screen.takes_moves(), f"on {self.screen}, not at a board"
        return screen

    def press(self, *roles: str) -> None:
        for role in roles:
            self.simulator.tap(role)
            while self.app.busy and not self.patient:
                if getattr(self.app.screen, "moving", None):
                    self.simulator.tap(A)
                elif (
                    self.simulator.steps % 4 == 0 and not self.app.screen.wait_ms
                ):  # the engine is at its largest while it searches
                    self.simulator.do("weigh")
                self.simulator.step()
            self._wait()
            self.simulator.do("weigh")
        if not roles:
            self._wait()

    def _wait(self) -> None:
        self.simulator.settle()
        if self.patient or self._whim.random() < 0.2:  # long enough for the game to load the next screen's code
            for _ in list(self.app.loader.ahead):
                self.simulator.step()

    def wait(self, ms: int) -> None:
        """Leave the board alone."""
        self.simulator.do("wait", ms)
        self.press()

    def hurry(self, *roles: str) -> None:
        """Press each the moment that the last has been answered."""
        for role in roles:
            self.simulator.tap(role)
            while self.app.busy:
                self.simulator.step()

    def words(self, text: "Text") -> str:
        return catalogue.decode(self.app.say(text))

    def meanings(self, text: "Text") -> list[str]:
        return in_english(self.words(text), language(self.app.handheld, self.app.profile))

    def item(self) -> Item:
        menu = self.app.screen
        assert isinstance(menu, Menu), f"on {self.screen}, not in a menu"
        return menu.items()[menu.chosen]

    def point_at(self, label: str) -> None:
        for _ in range(30):
            if any(label in meaning for meaning in self.meanings(self.item().words(self.app.view)[0])):
                return
            self.press(DOWN)
        raise AssertionError(f"no '{label}' on {self.screen}")

    def choose(self, *labels: str) -> None:
        """Pick each from a menu. The result's menu is one press further on."""
        for label in labels:
            if self.screen == "Result":
                self.press(A)
            self.point_at(label)
            self.press(A)
            if self.screen == "Welcome" and self.knows_oware:
                self.choose("I know the rules")

    def set(self, label: str, value: str) -> None:
        self.point_at(label)
        if label == "Level":
            return self.choose(label, value)
        if label == "Clock" and self.screen != "OwnClock":
            self.press(A)
            self.set(label, value)
            return self.press(B)
        for _ in range(15):
            if value in self.meanings(self.item().value):
                return
            self.press(A)
        raise AssertionError(f"{label} cannot be {value}")

    def read(self) -> None:
        """Turn every page."""
        page = self.app.screen
        assert isinstance(page, Page), f"on {self.screen}, not on a page"
        while self.app.screen is page:
            self.press(A)

    def move_to(self, house: int) -> None:
        for _ in range(6):
            if self.board_screen.cursors[self.board_screen.seat] != house:
                self.press(RIGHT)

    def sow(self, house: int) -> None:
        if BOTTOM_ROW[0] in self.simulator.board.roles:
            place = (house + 6 * self.board_screen.turned) % 12
            self.press(BOTTOM_ROW[place] if place < 6 else TOP_ROW[11 - place])
        else:
            self.move_to(house)
            self.press(A)

    def sow_and_fidget(self, house: int) -> None:
        """Move the cursor while the computer thinks of its reply, and then pause."""
        simulator = self.simulator
        self.move_to(house)
        simulator.tap(A)
        while self.app.busy and not getattr(self.app.screen, "thinking", 0):
            simulator.step()
        for role in (LEFT, RIGHT, A, START):
            for _ in range(3):
                simulator.step()
            simulator.tap(role)
        self.press()
        if self.screen == "Play":  # it was done thinking too soon
            self.press(START)

    def play(self, moves: int = 9999, choose: Callable[[Game], int] | None = None) -> None:
        """Play on through any offer."""
        for _ in range(moves):
            if self.screen == "Offer":
                self.press(A)
            if self.screen == "Play":
                game = self.board_screen.game
                self.sow(choose(game) if choose else self.dice.choice(game.legal_moves()))

    def accept_offer(self) -> None:
        self.press(RIGHT, A)
        if self.screen == "Ask":
            self.press(DOWN, A)

    def new_game(self, **options: str) -> None:
        self.choose("New game")
        for label, value in options.items():
            self.set(label, value)
        self.choose("Start")
        if self.screen == "Ask":
            self.choose("Yes")

    def sign_up(self, name: str) -> None:
        self.choose("Players", "New player")
        self.write(name)

    def write(self, name: str) -> None:
        """Turn the wheel to each letter of a new name, which starts as an A."""
        letters = wheel(self.app.view.art)
        for at, letter in enumerate(catalogue.encode(name)):
            turns = letters.index(letter) - (at == 0)
            self.press(*[DOWN] * turns if 2 * turns < len(letters) else [UP] * (len(letters) - turns), A)
        if len(name) < MOST_LETTERS:
            self.press(A)

    def change_name(self, keep: bool) -> None:
        self.press(DOWN, A, UP)
        while self.screen == "NameEntry":
            self.press(A if keep else B)

    def take_lesson(self, name: str) -> None:
        """Answer each task wrongly if that can be done, then rightly."""
        self.choose(catalogue.messages()[f"{name}.title"][0])
        for step in lessons()[name]:
            if not step.task:
                self.press(A)
                continue
            right = list(map(parse_move, step.right))
            for house in [house for house in self.board_screen.game.legal_moves() if house not in right][:1]:
                self.sow(house)
                self.press(A)
            self.sow(right[0])

    def open_puzzle(self, place: int) -> None:
        self.choose(f"Grade {place // PER_GRADE + 1}", f"Puzzle {place + 1}")

    def solve(self, place: int) -> None:
        for letter in PUZZLES[place].solution[::2]:
            self.sow(parse_move(letter))

    def fail(self, place: int) -> None:
        self.sow(
            next(
                move for move in self.board_screen.game.legal_moves() if move != parse_move(PUZZLES[place].solution[0])
            )
        )
