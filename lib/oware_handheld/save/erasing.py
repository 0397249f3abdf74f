"""Starting the log in nvm again, when it is full."""

from oware_handheld.save.storage import BLANK, CHUNK

if False:  # for the type checker alone
    from typing import Any


def start_over(nvm: "Any", used: int, record: bytes | bytearray) -> None:
    """Replace the whole log. Each assignment is an erase, so make one, or as few as the heap allows."""
    blank, cells = BLANK * CHUNK, None
    chunks, fewest = (used + CHUNK - 1) // CHUNK, (len(record) + CHUNK - 1) // CHUNK
    while cells is None:
        try:
            cells = bytearray(chunks * CHUNK)
        except MemoryError:
            if chunks == fewest:
                raise
            chunks = max(fewest, (chunks + 1) // 2)
    for at in range(0, used, len(cells)):
        for start in range(0, len(cells), CHUNK):
            cells[start : start + CHUNK] = blank
        if not at:
            cells[: len(record)] = record
        end = min(used, at + len(cells))
        nvm[at:end] = memoryview(cells)[: end - at]
