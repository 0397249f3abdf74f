"""The header of a data file, by which it is known to be whole."""

import struct
from binascii import crc32

from oware_core.constant import const

if False:  # for the type checker alone
    from typing import BinaryIO

HEADER = const("<4sII")  # the kind of file, then the length and the CRC-32 of what follows
HEADER_SIZE = const(12)


def open_data(path: str, kind: bytes, verify: bool = True) -> "BinaryIO | None":
    """Open a data file just past its header, or return None if it is missing or not whole."""
    try:
        file = open(path, "rb")
    except OSError:
        return None
    try:
        header = file.read(HEADER_SIZE)
        if len(header) == HEADER_SIZE:
            found, length, checksum = struct.unpack(HEADER, header)
            whole = found == kind and file.seek(0, 2) == HEADER_SIZE + length
            if whole and (not verify or _checksum(file, length) == checksum):
                file.seek(HEADER_SIZE)
                return file
    except OSError:
        pass
    file.close()
    return None


def _checksum(file: "BinaryIO", length: int) -> int:
    file.seek(HEADER_SIZE)
    checksum = 0
    for _ in range(0, length, 256):
        checksum = crc32(file.read(256), checksum)
    return checksum
