"""The drive that an emulated board starts from."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from oware_tools.installing import bundle, cutting
from oware_tools.installing.drive import board_named
from oware_tools.languages import ENGLISH

SEED = 1

# These go just before the game starts. At the top of code.py they would give the firmware time to draw its console.
_MAIN = b'if __name__ == "__main__":'
_SEEDING = f"""import sys  # for the bench: the game's luck is fixed, so that a run repeats
class random:
    getrandbits = lambda bits: {SEED}
sys.modules["random"] = random

""".encode()


@cache
def drive(board_id: str) -> Path:
    """Return a scratch folder of what `oware install` writes, but for a few more lines in code.py."""
    board, folder = board_named(board_id), Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    files = bundle.bundle(bundle.looks_for(board, False), languages=bundle.languages_for(board, False, ENGLISH))
    files = bundle.whole_drive(cutting.cut_to_fit(files, lambda files: bundle.fits_board(files, board))[0], board)
    files["code.py"] = files["code.py"].replace(_MAIN, _SEEDING + _MAIN)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
