"""What every stored thing is made of: tagged fields, in a frame with a checksum. docs/formats.md has the layout."""

import struct
from binascii import crc32

from micropython import const

if False:  # for the type checker alone
    from collections.abc import Iterator

MAGIC = const(b"OWAR")
VERSION = const(2)  # of a snapshot
HEAD = const("<4sBH")  # the magic, the version and the body's length: every version keeps this frame
HEAD_SIZE = const(7)
CHECK_SIZE = const(4)
FIELD = const("<BH")  # a tag and a length
FIELD_SIZE = const(3)


def checksum(record: bytes | bytearray | memoryview) -> bytes:
    return struct.pack("<I", crc32(record))


def field(tag: int, value: bytes | bytearray) -> bytes:
    return struct.pack(FIELD, tag, len(value)) + value


def fields(body: bytes) -> "Iterator[tuple[int, bytes]]":
    at = 0
    while at < len(body):
        start = at + FIELD_SIZE
        tag, length = struct.unpack_from(FIELD, body, at) if start <= len(body) else (0, 0)
        at = start + length
        if at > len(body):
            raise ValueError("a field is cut short")
        yield tag, body[start:at]
