"""`oware install`: what to put where, and what to tell the owner."""

from argparse import Namespace

from oware_core.engine.endgame import MOST_SEEDS
from oware_handheld.devices.boards import BOARDS
from oware_tools import languages
from oware_tools.errors import UsageError
from oware_tools.files import write_atomically
from oware_tools.installing import bundle, cutting, drive, second_copy
from oware_tools.installing import install as installer

_NEXT = "copy one of the examples that docs/boards.md names to the drive as code.py, and change its pins"


def _check(options: Namespace) -> None:
    if options.zip and options.drive:
        raise UsageError("give a drive or --zip, not both")
    if options.board and not options.zip:
        raise UsageError("--board goes with --zip; a drive says for itself which board it is")
    if options.source and options.mpy_cross:
        raise UsageError("--source compiles nothing, so it takes no --mpy-cross")


def _files(options: Namespace, found: drive.Drive | None) -> dict[str, bytes]:
    board = BOARDS.get(found.board_id) if found else drive.board_named(options.board) if options.board else None
    spoken = bundle.languages_for(board, options.home_built, options.language or languages.users())
    files = bundle.bundle(bundle.looks_for(board, options.home_built), options.source, options.mpy_cross, spoken)
    if len(spoken) == 1:
        print(f"There is room for one language, which is '{spoken[0]}'. --language chooses another.")
    if options.home_built:
        del files["code.py"]

    def fits(files: dict[str, bytes]) -> bool:
        boards = [board] if board else [] if options.home_built else BOARDS.values()
        return all(bundle.fits_board(files, each, not board) for each in boards) and (
            not found or installer.has_room(found, files)
        )

    files, seeds = cutting.cut_to_fit(files, fits)
    if seeds < MOST_SEEDS:
        print(f"To fit {'the' if found or board else 'the smallest'} drive, the endgame table stops at {seeds} seeds.")
    return files


def install(options: Namespace) -> None:
    _check(options)
    if options.zip:
        files = bundle.whole_drive(_files(options, None), BOARDS.get(options.board))
        write_atomically(options.zip, bundle.zipped(files))
        steps = f"copy lib to the drive. Then {_NEXT}"
        if not options.home_built:
            steps = (
                "keep a copy of the drive's own code.py, then copy lib and code.py over. Any main.py then stops running"
            )
        print(f"Wrote {options.zip}. Unpack it, {steps}.")
        print(f"Last, copy {second_copy.FOLDER}, unless the drive has that folder already: it holds part of the save.")
        return
    found = drive.find_drive(options.drive)
    if found.board_id not in BOARDS and not options.home_built:
        raise UsageError(
            f"Oware does not know the board '{found.board_id}'. It knows {', '.join(BOARDS)}. "
            "For another, use --home-built and see docs/boards.md"
        )
    files = _files(options, found)
    with second_copy.looked_after(found.path) as said:
        for backup in installer.install(found, files):
            print(f"Kept your file as {backup}")
    for line in said:
        print(line)
    where = f"{found.path} ({found.board_id}, CircuitPython {found.version})"
    if not options.home_built:
        for name in ("main.py", "main.txt"):
            if (found.path / name).exists():
                print(f"Your {name} is untouched, but Oware's code.py runs in its place until you run oware uninstall.")
        print(f"Oware is on {where}. Eject it, then reset the board.")
    elif (code := found.path / "code.py").is_file() and b"oware_handheld" in code.read_bytes():
        print(f"Oware's libraries are on {where}, and its code.py starts them. Eject it, then reset the board.")
    else:
        print(
            f"Oware's libraries are on {where}, but nothing starts them yet. Next, keep a copy of any code.py, {_NEXT}."
        )
