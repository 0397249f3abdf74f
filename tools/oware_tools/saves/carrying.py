"""`oware backup` and `oware restore`."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from oware_handheld.save.storage import NO_FILE
from oware_host.saves.archive import Contents, pack
from oware_tools.errors import UsageError
from oware_tools.files import unused, write_atomically, write_keeping
from oware_tools.installing import drive
from oware_tools.saves import console, folder
from oware_tools.saves.board import Board
from oware_tools.saves.fitting import confirm, fit
from oware_tools.saves.summary import counted, in_english, note, open_file, past_games


@contextmanager
def _board(options: Namespace) -> Iterator[tuple[Board, Contents]]:
    """Yield the board, stopped, and its save."""
    drives = drive.by_uid([options.drive] if options.drive else None)
    ports = [options.port] if options.port else list(console.ports(set(drives)).values())
    if not ports:
        raise UsageError("no board found; plug it in with a data cable and switch it on, or give its --port")
    if len(ports) > 1:
        raise UsageError(f"found {len(ports)} boards ({', '.join(ports)}); give the --port of the one that you mean")
    with console.opened(ports[0]) as link, closing(Board(link)) as board:
        if options.drive and board.uid not in drives:
            raise UsageError(f"{options.drive} is not the drive of the board on {ports[0]}")
        yield board, board.open(drives.get(board.uid))


def _described(contents: Contents) -> str:
    profile, match = contents.profile, contents.match
    game = " and a game in progress" if match and not match.game.outcome else ""
    games = counted(past_games(profile, match), "past game")
    return f"{counted(len(profile.players), 'player')}{',' if game else ' and'} {games}{game}"


def _note_one_copy(board: Board) -> None:
    if board.storage.slots < 2:
        note("the board's drive has no file for the save's second copy; oware install adds it")
    else:
        note("the board's drive is not mounted or cannot be written, so the second copy there is not up to date")


def _write_errors(board: Board, contents: Contents, save: Path) -> None:
    traceback, fault = board.last_words(), contents.profile.fault
    if traceback or fault:
        from oware_tools.saves import fault_report  # only now: it is slow to load

        reports = [fault_report.from_the_firmware(traceback)] if traceback else []
        reports += [fault_report.from_a_save(fault)] if fault else []
        path = save.with_name(f"{save.stem}-error.txt")
        write_keeping(path, "\n".join(reports).encode())
        print(f"Wrote the board's last error to {path}.", flush=True)


def backup(options: Namespace) -> None:
    with _board(options) as (board, contents):
        _write_errors(board, contents, options.file)
        if not contents.found:
            damaged = board.storage.used and set(board.storage.notices) - {NO_FILE}
            raise UsageError(
                "the board's save is too damaged to read" if damaged else "the board has no Oware save yet"
            )
        if contents.damage:
            note(f"the board's save is damaged. {in_english([contents.damage])}")
        elif notices := [notice for notice in board.storage.notices if notice != NO_FILE]:
            note(in_english(notices))
        if earlier := write_keeping(options.file, pack(contents.profile, contents.match)):
            print(f"The {options.file.name} that was there is now {earlier}.")
        print(f"Wrote {_described(contents)} to {options.file}.", flush=True)
        if not contents.damage and not board.update_file(contents):
            _note_one_copy(board)


def restore(options: Namespace) -> None:
    new = open_file(options.file)
    if new.damage:
        confirm(f"What can be read is {_described(new)}. Restore that?")
    with _board(options) as (board, old):
        fit(new, board.storage)
        if old.found:
            kept = unused(folder.default_folder() / "oware-board.save")
            write_atomically(kept, pack(old.profile, old.match))
            print(
                f"The board had {_described(old)}. To put that back, run:\n  oware restore {_quoted(kept)}", flush=True
            )
        if not board.write(new.profile, new.match):
            raise UsageError("the board's nvm did not keep the save; reset the board, and try again")
        print(f"The board now has {_described(new)}, from {options.file}.")
        if not board.storage.in_file:
            _note_one_copy(board)


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
