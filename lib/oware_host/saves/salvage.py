"""Getting what can be got from a damaged save."""

import struct
from binascii import crc32

from oware_handheld.kernel.faults import MOST_BYTES
from oware_handheld.model.profile import KEPT_SIZE, Profile
from oware_handheld.save import tags
from oware_handheld.save.decoding import is_tournament, read_match, read_player
from oware_handheld.save.framing import CHECK_SIZE, FIELD, FIELD_SIZE, HEAD, HEAD_SIZE, MAGIC, checksum, fields
from oware_host.saves.archive import FORMAT, Contents, assemble

if False:  # for the type checker alone
    from collections.abc import Iterator

_POLYNOMIAL = 0xEDB88320  # of CRC-32
_LONGEST_OTHER = 48  # bytes, of a field that is neither a player nor a game
_MOST_TO_MEND = 8  # frames: more than that is not the work of a stray bit


def _places(content: bytes, text: bytes) -> "Iterator[int]":
    at = content.find(text)
    while at >= 0:
        yield at
        at = content.find(text, at + 1)


def _frame_at(content: bytes | bytearray, at: int) -> bytes:
    """Return the frame that seems to start here, or b"" if it would run past the end."""
    head = content[at : at + HEAD_SIZE]
    size = HEAD_SIZE + struct.unpack(HEAD, head)[2] + CHECK_SIZE if len(head) == HEAD_SIZE else 0
    return bytes(content[at : at + size]) if at + size <= len(content) else b""


def _is_whole(frame: bytes) -> bool:
    return bool(frame) and frame[-CHECK_SIZE:] == checksum(frame[:-CHECK_SIZE])


def latest_version(content: bytes) -> int:
    """Return that of any whole frame, or 0 if there is none."""
    frames = (_frame_at(content, at) for at in _places(content, MAGIC))
    return max([0] + [frame[len(MAGIC)] for frame in frames if _is_whole(frame)])


def mended(content: bytes) -> bytes:
    """Put right each frame that has one bad bit. One half of its magic is then still there to be found."""
    starts = set(_places(content, MAGIC[:2])) | {at - 2 for at in _places(content, MAGIC[2:]) if at >= 2}
    starts = {at for at in starts if at + HEAD_SIZE <= len(content)}
    starts = {at for at in starts if sum([a != b for a, b in zip(content[at : at + len(MAGIC)], MAGIC)]) < 2}
    cells = bytearray(content)
    for at in [at for at in sorted(starts) if not _is_whole(_frame_at(content, at))][:_MOST_TO_MEND]:
        bits = [_bad_bit(_frame_at(content, at))] + list(range(8 * (HEAD_SIZE - 2), 8 * HEAD_SIZE))  # or the length's
        for bit in bits:
            cells[at + bit // 8] ^= 1 << bit % 8
            if _is_whole(_frame_at(cells, at)):
                break
            cells[at + bit // 8] ^= 1 << bit % 8
    return bytes(cells)


def _bad_bit(frame: bytes) -> int:
    """Return the one bit that would explain a frame's failed CRC, or else 0. Each bit changes it in its own way."""
    if not frame:
        return 0
    difference = crc32(frame[:-CHECK_SIZE]) ^ struct.unpack("<I", frame[-CHECK_SIZE:])[0]
    caused = 1 << 31
    for bit in range(8 * len(frame) - 1, -1, -1):
        if caused == difference:
            return bit
        caused = caused >> 1 ^ _POLYNOMIAL * (caused & 1)
    return 0


def from_frames(content: bytes) -> Contents:
    """Return what the whole frames of a file in format 3 hold, and whatever still decodes in a damaged last one."""
    base, last, end = [], [], 0
    for at in _places(content, MAGIC + bytes([FORMAT])):
        frame = _frame_at(content, at)
        try:
            found = list(fields(frame[HEAD_SIZE:-CHECK_SIZE])) if _is_whole(frame) else None
        except ValueError:
            continue
        if found and found[0][0] == tags.BODY_END:
            last = found
        elif found is not None:
            base += found
            end = at + len(frame)
    rest = content[end:]
    starts_well = MAGIC.startswith(rest[: len(MAGIC)])
    contents = assemble(base, last or _sound_fields(rest, starts_well))
    contents.damage = "damage.cut_short" if starts_well and not _frame_at(rest, 0) else "damage.parts"
    return contents


def from_fields(log: bytes) -> Contents:
    """Return whatever still decodes in a snapshot of format 2 whose checksum fails."""
    contents = assemble([], _sound_fields(log, log.startswith(MAGIC + b"\2")))
    contents.damage = "damage.parts"
    return contents


def _sound_fields(frame: bytes, in_step: bool) -> list[tuple[int, bytes]]:
    """A player or a game is known by its shape. Any other field counts only if all is in step up to it."""
    at, found = HEAD_SIZE, []
    while at + FIELD_SIZE <= len(frame):
        tag, length = struct.unpack_from(FIELD, frame, at)
        fits = tags.BODY_SETTING <= tag <= tags.BODY_TOURNAMENT_GAMES and at + FIELD_SIZE + length <= len(frame)
        value = frame[at + FIELD_SIZE : at + FIELD_SIZE + length] if fits else b""
        in_step = bool(value) and _makes_sense(tag, value, in_step)
        found += [(tag, value)] * in_step
        at += FIELD_SIZE + length if in_step else 1
    return found


def _makes_sense(tag: int, value: bytes, in_step: bool) -> bool:
    try:
        if tag == tags.BODY_PLAYER:
            read_player(value)
        elif tag in (tags.BODY_MATCH, tags.BODY_KEPT):
            read_match(value[KEPT_SIZE * (tag == tags.BODY_KEPT) :], Profile())
        elif tag == tags.BODY_TOURNAMENT:
            return in_step and is_tournament(value)
        elif tag == tags.BODY_TOURNAMENT_GAMES:
            return in_step and bool(list(fields(value)))
        elif tag == tags.BODY_FAULT:
            return in_step and len(value) <= 2 * MOST_BYTES
        else:
            return in_step and len(value) <= _LONGEST_OTHER
    except (ValueError, LookupError):
        return False
    return True
