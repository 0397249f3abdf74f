"""Lessons, puzzles and pages, read from flash as needed: data/KIND/1.txt and so on, each with a title line."""

FOLDER = __file__.rsplit("texts", 1)[0] + "data/"
_PATH = "%s%s/%d.txt"
_LONGEST_TITLE = 24


def titles(kind: str) -> list[str]:
    found: list[str] = []
    while True:
        try:
            with open(_PATH % (FOLDER, kind, len(found) + 1), "rb") as file:
                found.append(file.read(_LONGEST_TITLE).split(b"\n")[0].decode())
        except OSError:
            return found


def section(kind: str, number: int) -> bytes:
    """Return a text less its title, counting from 0. It stays bytes, since a board is slow to make strings."""
    with open(_PATH % (FOLDER, kind, number + 1), "rb") as file:
        start = file.read(_LONGEST_TITLE).index(b"\n") + 1
        end = file.seek(0, 2)
        file.seek(start)
        return file.read(end - start - 1)
