"""The positions of the lessons and the puzzles. Their words are in the catalogue."""

import tomllib
from pathlib import Path

from oware_tools.assets.shelves import shelf

LESSONS = Path(__file__).with_name("lessons.toml")
PUZZLES = Path(__file__).with_name("puzzles")  # a file for each grade, which `oware puzzles` writes


def lessons() -> dict[str, list[dict[str, str]]]:
    """Return each lesson's steps, by the name that its messages start with."""
    steps = tomllib.loads(LESSONS.read_text("utf-8-sig"))
    return {f"lesson.{name}": steps[name] for name in steps}


def puzzles() -> list[str]:
    """Return each puzzle's position, goal and number of moves, grade after grade."""
    texts = [path.read_text("utf-8-sig") for path in sorted(PUZZLES.glob("[0-9]*.txt"))]
    return [line.strip() for text in texts for line in text.splitlines() if line.strip()]


def build() -> bytes:
    records = {}
    for name, steps in lessons().items():
        records[name] = "\n".join(f"{step['board']} {step['right']} {step.get('reply', '')}" for step in steps)
    records |= {f"puzzle {number}": puzzle for number, puzzle in enumerate(puzzles())}
    return shelf({name: record.encode() for name, record in records.items()})
