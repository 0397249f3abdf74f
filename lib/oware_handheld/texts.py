"""Lessons, puzzles and pages: text files in sections headed `# Title`, read from flash as needed.

Reading line by line would be slow, since a board's `readline` goes to the drive for every byte.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = __file__.rsplit("texts", 1)[0] + "data/"
_LONGEST_HEADING = 24


def _starts(file: "Any") -> list[int]:
    """Return where each section starts, then where the file ends."""
    starts, piece, at = [], bytearray(256), 0
    while length := file.readinto(piece):
        found = piece.find(b"#", 0, length)
        while found >= 0:
            starts.append(at + found)
            found = piece.find(b"#", found + 1, length)
        at += length
    return starts + [at]


def titles(name: str) -> list[str]:
    found = []
    with open(FOLDER + name + ".txt", "rb") as file:
        for start in _starts(file)[:-1]:
            file.seek(start + 1)
            found.append(file.read(_LONGEST_HEADING).split(b"\n")[0].strip().decode())
    return found


def section(name: str, number: int) -> bytes:
    """Return a section less its heading. It stays bytes, since a board is slow to make strings."""
    with open(FOLDER + name + ".txt", "rb") as file:
        start, end = _starts(file)[number : number + 2]
        file.seek(start)
        start += file.read(_LONGEST_HEADING).index(b"\n") + 1
        file.seek(start)
        return file.read(end - start - 1)
