"""Writing the file of named records that `oware_handheld.display.shelf` reads."""

import struct
from zlib import crc32

from oware_core.datafile import HEADER_SIZE
from oware_handheld.display.asset_files import SHELF_KIND
from oware_handheld.display.shelf import LENGTH_BITS, SLOT, SLOT_SIZE
from oware_tools.files import framed


def shelf(records: dict[str, bytes], step: int = 1) -> bytes:
    """The last record starts at a multiple of `step` in the file."""
    slots = [bytes(SLOT_SIZE)] * (len(records) * 4 // 3 + 1)  # with gaps, so that a name is found in a try or two
    at = HEADER_SIZE + 2 + len(slots) * SLOT_SIZE
    gap = bytes(-(at + sum(map(len, [*records.values()][:-1]))) % step)
    at += len(gap)
    checks: dict[int, tuple[int, str]] = {}
    for name, record in records.items():
        hashed = crc32(name.encode())
        slot = (hashed & 0xFFFF) % len(slots)
        while any(slots[slot]):
            if checks[slot][0] == hashed >> 16:
                raise ValueError(f"'{name}' and '{checks[slot][1]}' hash alike: rename one")
            slot = (slot + 1) % len(slots)
        length = min(len(record), (1 << LENGTH_BITS) - 1)
        slots[slot] = struct.pack(SLOT, hashed >> 16, crc32(record) & 0xFFFF, at << LENGTH_BITS | length)
        checks[slot] = (hashed >> 16, name)
        at += len(record)
    return framed(SHELF_KIND, struct.pack("<H", len(slots)) + b"".join(slots) + gap + b"".join(records.values()))
