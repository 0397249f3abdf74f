"""A board on the PC: the game's own code, drawing through Blinka."""

import contextlib
import io
import os

# Blinka looks for real pins when it is imported, and complains on standard output if there are none.
os.environ.setdefault("BLINKA_FORCECHIP", "GENERIC_X86")
os.environ.setdefault("BLINKA_FORCEBOARD", "GENERIC_LINUX_PC")
with contextlib.redirect_stdout(io.StringIO()):
    import busdisplay  # noqa: F401
    import keypad  # noqa: F401

    from oware_tools.hosts.simulator import bitmaps

bitmaps.mend()
