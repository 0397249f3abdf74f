"""Reading a save's file in any format, whole or damaged."""

from oware_handheld.save.flash import FlashStorage
from oware_handheld.save.framing import MAGIC
from oware_handheld.save.layout import BLANK, NVM_BYTES
from oware_handheld.save.storage import DAMAGED, LATEST_LOST
from oware_host.saves import archive, salvage
from oware_host.saves.archive import FORMAT, Contents

MOST_BYTES = 10_000_000  # of a file that is offered. The page's main.js has the same limit


def is_a_save(name: str, start: bytes) -> bool:
    """Tell one from a record, which may begin with "OWARE". The page's files.js has the same test."""
    return name.lower().endswith(".save") or (start.startswith(MAGIC) and start[len(MAGIC) :] < b"\t")


def read(content: bytes) -> Contents:
    contents = archive.unpack(content) or _read_other(content)
    if contents.is_whole() or contents.newer:
        return contents
    mended = salvage.mended(content)
    if mended != content:
        contents = archive.unpack(mended) or _read_other(mended)
        contents.damage = contents.damage or "damage.mended"
    return contents


def _read_other(content: bytes) -> Contents:
    version = salvage.latest_version(content)
    if version > FORMAT:
        contents = Contents()
        contents.newer = True
        return contents
    if version == FORMAT:
        return salvage.from_frames(content)
    log = (content + BLANK * NVM_BYTES)[:NVM_BYTES]
    return _read_log(log) or salvage.from_fields(log)


def _read_log(log: bytes) -> Contents | None:
    """Formats 1 and 2 are a board's nvm."""
    contents, storage = Contents(), FlashStorage(log, True)
    contents.profile, contents.match = storage.open()
    if not storage.in_nvm or DAMAGED in storage.notices:
        return None
    contents.found = True
    for notice in storage.notices:
        if notice == LATEST_LOST:
            contents.damage = "damage.latest"
        else:
            contents.notice = notice
    return contents
