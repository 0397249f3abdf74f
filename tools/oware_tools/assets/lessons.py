"""The lessons' steps: the houses to light, the numbers in their words, and each wrong move's fault."""

import struct
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from oware_core import rules
from oware_core.captures import capture, threats
from oware_core.coaching.reasons import in_hand
from oware_core.game import Game
from oware_core.rules import LETTERS, NORTH, SOUTH
from oware_handheld.display.style import CHOSEN, DIM, ENDANGERED, GAIN
from oware_handheld.screens.learn.lesson import A_GAME, MISTAKES, MORE, STEP, THE_LIST

SOURCE = Path(__file__).with_name("lessons.toml")


@dataclass
class Step:
    """The top of lessons.toml says what the fields mean."""

    name: str  # of its message, and of its record
    board: str = ""
    lit: str = ""
    claims: dict[str, dict[str, Any]] = field(default_factory=dict)
    facts: dict[str, int] = field(default_factory=dict)
    task: str = ""
    right: str = ""
    play: str = ""
    game: bool = False
    position: str = ""  # its board, or where the last step left off
    values: dict[str, Any] = field(default_factory=dict)  # for its words: all that was claimed since the board was set

    def mistake(self, house: int) -> tuple[str, int]:
        """Return what to say of a move, and its count. A task only speaks of the ideas that it needs itself."""
        game = Game(self.position)
        if LETTERS[house] in self.right or house not in game.legal_moves():
            return "", 0
        after, last = bytearray(game.board), rules.landing(house, game.board[house])
        taken = rules.play(after, house)
        if self.task == "keep most in hand":
            return "mistake.in_hand", in_hand(after, SOUTH)
        if self.task not in ("reach", "take most"):
            danger = threats(after, NORTH)[0] * (self.task != "build a kroo")
            return "mistake.danger" if danger else "mistake.plain", danger
        if rules.is_slam(game.board, house):
            return "mistake.slam", 0
        if last < 6:
            return "mistake.own_row", game.board[house]
        return ("mistake.captures", taken) if taken else ("mistake.makes", after[last])

    def marks(self) -> bytes:
        """A step that asks for a move does not light its claims, which would give the answer away."""
        marks, board = bytearray(GAIN * (letter in self.lit) for letter in LETTERS), Game(self.position).board
        for letter, claim in () if self.task else self.claims.items():
            house = LETTERS.index(letter)
            marks[house] = CHOSEN
            if "lands" in claim:
                marks[LETTERS.index(claim["lands"])] = DIM
            for taken in range(12):
                if claim.get("takes") and capture(board, house)[1] >> taken & 1:
                    marks[taken] = GAIN if house < 6 else ENDANGERED
        return bytes(marks)

    def record(self, last: bool) -> bytes:
        game = Game(self.position)
        board = bytes(game.board) if self.board or self.task else bytes(14)
        mistakes = [self.mistake(house) if self.task else ("", 0) for house in range(6)]
        kinds, counts = bytes(MISTAKES.index(name) for name, _ in mistakes), bytes(count for _, count in mistakes)
        then = A_GAME if self.game else THE_LIST if last else MORE
        moves = bytes(map(LETTERS.index, self.play))
        return struct.pack(STEP, board, game.side, self.marks(), then, bool(self.task), kinds, counts) + moves


@cache
def lessons() -> dict[str, list[Step]]:
    """Return each lesson's steps, by the name that its messages start with."""
    found = {}
    for name, tables in tomllib.loads(SOURCE.read_text("utf-8-sig")).items():
        found[f"lesson.{name}"] = steps = [Step(f"lesson.{name}.{at}", **each) for at, each in enumerate(tables, 1)]
        game, values = Game(), dict[str, Any]()
        for step in steps:
            if step.board:
                game, values = Game(step.board), {}
            values = values | step.facts | {letter: SimpleNamespace(**claim) for letter, claim in step.claims.items()}
            step.position, step.values = game.position(), values
            for letter in step.right[:1] + step.play:
                game.play(LETTERS.index(letter))
    return found
