"""Lessons, puzzles and pages: text files in sections headed `# Title`, read from flash as needed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FOLDER = __file__.rsplit("texts", 1)[0] + "data/"


def titles(name: str) -> list[str]:
    with open(FOLDER + name + ".txt") as file:
        return [line[2:].strip() for line in file if line[0] == "#"]


def section(name: str, title: str) -> "Iterator[str]":
    """Yield a section's lines. Read to the end, so that the file is closed."""
    inside = False
    with open(FOLDER + name + ".txt") as file:
        for line in file:
            if line[0] == "#":
                if inside:
                    break
                inside = line[2:].strip() == title
            elif inside and line.strip():
                yield line.strip()
