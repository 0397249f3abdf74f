"""The file on the drive in which a board keeps its save's second copy. It is never listed as ours to replace."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from oware_handheld.devices.boards import Board
from oware_handheld.save.layout import FILE, PADDING, STRIDE
from oware_tools.errors import UsageError
from oware_tools.files import PARTIAL, sync_drives, write_atomically
from oware_tools.installing import drive

NAME = FILE.lstrip("/")
FOLDER = NAME.partition("/")[0]
_HEADING = b"Oware keeps a second copy of its save in this file. Do not move, edit or delete it.\n"
_MOST_TRIES = 8
_LATER = "The game does that itself, from its next power-on without a PC."


def blank(board: Board | None) -> bytes:
    """A SAMD51 writes to it at every turn, so there it has more slots to share the wear.

    With no `board` it has the fewest, since a bundle for any board must fit the smallest drive.
    """
    slots = 4 if board and board.chip == "samd51" else 2
    return _HEADING.ljust(PADDING + slots * STRIDE, b"\0")


def wanted(root: Path, board: Board | None) -> bytes | None:
    """Return what to write, if the drive has no such file or only part of one."""
    there = (root / NAME).read_bytes() if (root / NAME).is_file() else b""
    return None if len(there) >= len(blank(board)) else there + blank(board)[len(there) :]


@contextmanager
def looked_after(root: Path) -> Iterator[list[str]]:
    """Stop the game, which saves as it stops, before an install. Afterwards make the file usable and up to date.

    The list that it yields then has anything that the owner must be told. The install does not depend on the console.
    """
    from oware_tools.saves import console  # only now: they are slow to load
    from oware_tools.saves.board import Board

    said, board = list[str](), None
    with ExitStack() as stack:
        try:
            uids = set(drive.by_uid([root]))
            port = next((port for uid, port in console.ports(uids).items() if uid in uids), None)
            if not port:
                raise UsageError("the board's console was not found")
            board = stack.enter_context(closing(Board(stack.enter_context(console.opened(port)))))
        except UsageError as error:
            said.append(f"The save's second copy was not brought up to date: {error}. {_LATER}")
        yield said
        try:
            if board and not _join_up(root / NAME, board.is_in_one_piece):
                said.append(
                    f"The drive has no room for {NAME} in one piece, so the game will keep only one copy of its save. "
                    "Delete some files, and install again."
                )
            if board and (contents := board.open(root)).is_whole():
                board.update_file(contents)
        except (UsageError, OSError) as error:
            said.append(f"The save's second copy was not brought up to date: {error}. {_LATER}")


def _join_up(path: Path, is_in_one_piece: Callable[[str], bool]) -> bool:
    """Write the file again until it is in one piece. Each try stays until the end, to fill the gaps that it met."""
    if is_in_one_piece(FILE):
        return True
    tries = [path.with_name(f"{number}{PARTIAL}") for number in range(_MOST_TRIES)]
    try:
        for attempt in tries:
            write_atomically(attempt, path.read_bytes())
            sync_drives()
            if is_in_one_piece(f"/{FOLDER}/{attempt.name}"):
                attempt.replace(path)
                return True
    except OSError:  # the drive is full
        pass
    finally:
        for attempt in tries:
            attempt.unlink(missing_ok=True)
        sync_drives()
    return False
