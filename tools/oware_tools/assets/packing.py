"""Pixels that are deflated, for a small drive. An RP2040 unpacks a letter in 0.6 ms, and a portrait in 3."""

import zlib

from oware_handheld.display.art import PACKED, RAW_DEFLATE


def deflated(pixels: bytes) -> bytes:
    packer = zlib.compressobj(9, wbits=RAW_DEFLATE)
    return packer.compress(pixels) + packer.flush()


def gap(end: int, packed: bool) -> bytes:
    """Return what must follow `end`, so that the next place says whether its pixels are packed."""
    return bytes(bool(end & PACKED) != packed)
